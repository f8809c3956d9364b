import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Race } from '../../src/games/f1/rules/race.ts';
import { IDLE_MS } from '../../src/storage/sessions.ts';
import { ANA, BIA, openStore, petSession } from '../support/store.ts';

const [REX, TOM] = [petSession('Rex'), petSession('Tom')];

describe('a session', () => {
  test("is its user's latest of that game, also after a restart", () => {
    const store = openStore();
    const race = { id: 'r', race: Race.begin('classic', 1).state };
    store.storage.pets.save(ANA.userId, () => TOM);
    store.storage.pets.save(ANA.userId, () => REX);
    store.storage.races.store(ANA.userId, race);
    store.restart();
    const { pets, battles, races } = store.storage;
    expect([pets.get(ANA.userId), races.load(ANA.userId)]).toEqual([REX, race]);
    expect([pets.get(BIA.userId), battles.get(ANA.userId)]).toEqual([undefined, undefined]);
  });

  test('stays in memory while in use, leaves when idle, and loads again', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const { pets } = openStore().storage;
    pets.save(ANA.userId, () => REX);
    vi.advanceTimersByTime(IDLE_MS - 1);
    expect(pets.get(ANA.userId)).toBe(REX);
    vi.advanceTimersByTime(IDLE_MS - 1);
    expect(pets.size).toBe(1);
    vi.advanceTimersByTime(1);
    expect([pets.size, vi.getTimerCount()]).toEqual([0, 0]);
    expect(pets.get(ANA.userId)).toEqual(REX);
  });

  test('is unchanged when the disk is full, as is all that was saved with it, and saves once there is room', () => {
    const { pets, scores, database } = openStore().storage;
    pets.save(ANA.userId, () => REX);
    const large = { ...TOM, id: 'x'.repeat(100_000) };
    const save = () =>
      pets.save(ANA.userId, () => {
        scores.record('pet', ANA, 900);
        return large;
      });
    database.exec('PRAGMA max_page_count = 1');
    expect(save).toThrow('disk is full');
    expect([pets.get(ANA.userId), scores.best('pet', ANA.userId)]).toEqual([REX, undefined]);
    database.exec('PRAGMA max_page_count = 1000');
    save();
    expect([pets.get(ANA.userId), scores.best('pet', ANA.userId)]).toEqual([large, 900]);
  });

  test('is unchanged when a statement beside it is refused', () => {
    const { pets, graveyard } = openStore().storage;
    const buryTwice = () => {
      for (const session of [REX, REX]) graveyard.bury(ANA.userId, session);
      return REX;
    };
    expect(() => pets.save(ANA.userId, buryTwice)).toThrow('UNIQUE');
    expect([pets.get(ANA.userId), graveyard.count(ANA.userId)]).toEqual([undefined, 0]);
  });
});

describe('the graveyard', () => {
  function buried() {
    const { graveyard } = openStore().storage;
    for (const name of ['Rex', 'Açaí', 'T-Rex', '100%']) graveyard.bury(ANA.userId, petSession(name));
    graveyard.bury(BIA.userId, REX);
    return graveyard;
  }
  const names = (sessions) => sessions.map(({ pet }) => pet.name);

  test("finds only the user's own pet, by its name in any case", () => {
    const graveyard = buried();
    expect(graveyard.find(ANA.userId, 'AÇAÍ')).toEqual(petSession('Açaí'));
    expect(graveyard.find(BIA.userId, 'Açaí')).toBeUndefined();
  });

  test('lists the latest first, in pages', () => {
    const graveyard = buried();
    expect(names(graveyard.list(ANA.userId))).toEqual(['100%', 'T-Rex', 'Açaí', 'Rex']);
    expect(names(graveyard.list(ANA.userId, 1, 2))).toEqual(['T-Rex', 'Açaí']);
  });

  test('searches for what was typed, with no wildcards', () => {
    const graveyard = buried();
    expect(names(graveyard.search(ANA.userId, 'REX', 25))).toEqual(['T-Rex', 'Rex']);
    expect(names(graveyard.search(ANA.userId, '%', 25))).toEqual(['100%']);
  });
});
