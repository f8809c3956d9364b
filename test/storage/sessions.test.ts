import { describe, expect, test, vi } from 'vitest';
import { Battle } from '../../src/games/battle/rules/battle.ts';
import { SESSIONS_IN_MEMORY } from '../../src/storage/sessions.ts';
import { openArcade } from '../support/arcade.ts';
import { highest } from '../support/dice.ts';
import { ANA, openStore, petSession } from '../support/store.ts';

const { userId } = ANA;
const [REX, TOM] = [petSession('Rex'), petSession('Tom')];
const OPEN_BATTLE = { id: 'b', nickname: 'ana', battle: Battle.begin('barbarian', highest).state };
const OPEN = { pets: REX, battles: OPEN_BATTLE };
const FINISHED = {
  pets: { ...REX, pet: { ...REX.pet, death: 'oldAge' } },
  battles: { ...OPEN_BATTLE, battle: { ...OPEN_BATTLE.battle, hp: { hero: 1, monster: 0 } } },
};

/** How often the database is read while `work` runs. */
function readsOf({ database }, work) {
  const reads = vi.spyOn(database, 'all');
  work();
  const count = reads.mock.calls.length;
  reads.mockRestore();
  return count;
}

function rolledBack({ database }, work) {
  const attempt = () =>
    database.transaction(() => {
      work();
      throw new Error('Stopped.');
    });
  expect(attempt).toThrow('Stopped.');
}

describe.each(['pets', 'battles'])('among the %s', (game) => {
  test('an open session is read from memory', () => {
    const { storage } = openStore();
    storage.database.transaction(() => storage[game].save(userId, OPEN[game]));
    expect(readsOf(storage, () => storage[game].get(userId))).toBe(0);
    expect(storage[game].get(userId)).toEqual(OPEN[game]);
  });

  test('an open session is read from the database only once after a restart', () => {
    const store = openStore();
    store.storage[game].save(userId, OPEN[game]);
    store.restart();
    const { storage } = store;
    expect(readsOf(storage, () => [1, 2, 3].map(() => storage[game].get(userId)))).toBe(1);
  });

  test('a finished session leaves memory, and is still in the database', () => {
    const { storage } = openStore();
    storage[game].save(userId, OPEN[game]);
    storage[game].save(userId, FINISHED[game]);
    expect(readsOf(storage, () => storage[game].get(userId))).toBe(1);
    expect(storage[game].get(userId)).toEqual(FINISHED[game]);
  });
});

test('the session that was left alone for longest makes room, and is not lost', () => {
  const { storage } = openStore();
  storage.database.transaction(() => {
    storage.pets.save(userId, REX);
    for (let other = 0; other < SESSIONS_IN_MEMORY; other++) storage.pets.save(String(other), TOM);
  });
  expect(readsOf(storage, () => storage.pets.get(userId))).toBe(1);
  expect(storage.pets.get(userId)).toEqual(REX);
});

test('a session that is changed and not saved stays as it was', () => {
  const { pets } = openStore().storage;
  pets.save(userId, structuredClone(REX)).pet.name = 'Saved';
  pets.get(userId).pet.name = 'Read';
  expect(pets.get(userId)).toEqual(REX);
});

test('a save that fails leaves the session as it was', () => {
  const { pets, database } = openStore().storage;
  pets.save(userId, REX);
  database.exec('PRAGMA max_page_count = 1');
  expect(() => pets.save(userId, { ...TOM, id: 'x'.repeat(100_000) })).toThrow('disk is full');
  expect(pets.get(userId)).toEqual(REX);
});

test('a rollback takes back a save that had succeeded inside it', () => {
  const { storage } = openStore();
  rolledBack(storage, () => storage.database.transaction(() => storage.pets.save(userId, TOM)));
  expect(storage.pets.get(userId)).toBeUndefined();
});

test('a rollback brings back a session that it had deleted', () => {
  const { storage } = openStore();
  storage.pets.save(userId, REX);
  rolledBack(storage, () => storage.pets.delete(userId));
  expect(storage.pets.get(userId)).toEqual(REX);
});

test('a rollback forgets what was read between an inner rollback and its own', () => {
  const { storage } = openStore();
  rolledBack(storage, () => {
    storage.pets.save(userId, REX);
    rolledBack(storage, () => storage.pets.save(userId, TOM));
    expect(storage.pets.get(userId)).toEqual(REX);
  });
  expect(storage.pets.get(userId)).toBeUndefined();
});

test("an erasure takes a user's sessions out of memory", async () => {
  const { arcade } = (await openArcade()).bot;
  const { pet, battle } = arcade.games;
  pet.pets.latest.save(userId, REX);
  battle.battles.latest.save(userId, OPEN_BATTLE);
  await arcade.eraser.erase(userId);
  expect(pet.pets.latest.get(userId)).toBeUndefined();
  expect(battle.battles.latest.get(userId)).toBeUndefined();
});
