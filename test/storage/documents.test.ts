import { describe, expect, test, vi } from 'vitest';
import { Documents, deleteExpiredDocuments } from '../../src/storage/documents.ts';
import { ANA, BIA, openStore, petSession } from '../support/store.ts';

const [REX, TOM] = [petSession('Rex'), petSession('Tom')];

describe('a document', () => {
  test('is the latest of its kind under its key, also after a restart', () => {
    const store = openStore();
    store.storage.pets.save(ANA.userId, TOM);
    store.storage.pets.save(ANA.userId, REX);
    store.restart();
    const { pets, battles } = store.storage;
    expect([pets.get(ANA.userId), pets.get(BIA.userId), battles.get(ANA.userId)]).toEqual([
      REX,
      undefined,
      undefined,
    ]);
  });

  test('is unchanged when the disk is full, as is all that was saved with it, and saves once there is room', () => {
    const { pets, graveyard, database } = openStore().storage;
    pets.save(ANA.userId, REX);
    const large = { ...TOM, id: 'x'.repeat(100_000) };
    const save = () =>
      database.transaction(() => {
        graveyard.bury(ANA.userId, REX);
        pets.save(ANA.userId, large);
      });
    database.exec('PRAGMA max_page_count = 1');
    expect(save).toThrow('disk is full');
    expect([pets.get(ANA.userId), graveyard.count(ANA.userId)]).toEqual([REX, 0]);
    database.exec('PRAGMA max_page_count = 1000');
    save();
    expect([pets.get(ANA.userId), graveyard.count(ANA.userId)]).toEqual([large, 1]);
  });

  test('is found by each of its present participants', () => {
    const matches = new Documents(openStore().storage.database, {
      name: 'match',
      participants: (match) => match.players,
    });
    matches.save('1', { players: ['ana', 'bia'] });
    matches.save('2', { players: ['ana'] });
    matches.save('1', { players: ['bia', 'caio'] });
    const keysOf = (userId) => matches.involving(userId).map(([key]) => key);
    expect(['ana', 'bia', 'caio'].map(keysOf)).toEqual([['2'], ['1'], ['1']]);
    matches.delete('1');
    expect(keysOf('bia')).toEqual([]);
  });

  test('that has expired can be read until housekeeping deletes it', () => {
    vi.setSystemTime(1000);
    const { database } = openStore().storage;
    const matches = new Documents(database, { name: 'match', expiresAt: (match) => match.until });
    matches.save('1', { until: 1000 });
    expect(matches.get('1')).toEqual({ until: 1000 });
    Array.from(deleteExpiredDocuments(database));
    expect(matches.get('1')).toBeUndefined();
  });
});

describe('a transaction', () => {
  const fail = () => {
    throw new Error('Stopped.');
  };

  test('that fails takes back the ones inside it', () => {
    const { pets, database } = openStore().storage;
    pets.save(ANA.userId, REX);
    expect(() => database.transaction(() => [pets.save(ANA.userId, TOM), fail()])).toThrow('Stopped.');
    expect(pets.get(ANA.userId)).toEqual(REX);
  });

  test('goes on without one inside it that failed', () => {
    const store = openStore();
    const { pets, database } = store.storage;
    database.transaction(() => {
      pets.save(ANA.userId, REX);
      expect(() => database.transaction(() => [pets.save(BIA.userId, TOM), fail()])).toThrow('Stopped.');
    });
    store.restart();
    expect([ANA, BIA].map(({ userId }) => store.storage.pets.get(userId))).toEqual([REX, undefined]);
  });
});
