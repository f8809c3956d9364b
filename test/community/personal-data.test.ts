import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  eraseUser,
  exportUser,
  holdingsOf,
  holdsNothing,
} from '../../src/community/privacy/personal-data.ts';
import { DATABASE_FILE } from '../../src/storage/open.ts';
import { Database } from '../../src/storage/sqlite.ts';
import { ANA, BIA, filesWith, HOME, openStore, petSession, rowOf, win } from '../support/store.ts';

function play(storage, user, name) {
  storage.pets.save(user.userId, () => petSession(`${name} II`));
  storage.graveyard.bury(user.userId, petSession(`${name} I`));
  storage.races.store(user.userId, { id: 'r' });
  storage.scores.record('pet', user, 1200, 5);
  win(storage, user, name, 3);
  storage.journal.flush(name);
}

function played() {
  const store = openStore();
  play(store.storage, ANA, 'Anastasia');
  play(store.storage, BIA, 'Beatriz');
  return store;
}

test('what is held about a user is counted, and exported without anyone else', () => {
  const { storage } = played();
  expect(holdingsOf(storage, ANA.userId)).toEqual({
    games: 3,
    graves: 1,
    nicknames: ['Anastasia'],
    battles: 1,
    scores: 2,
  });
  const exported = exportUser(storage, ANA.userId);
  expect(exported).toMatchObject({
    pet: petSession('Anastasia II'),
    battle: { nickname: 'Anastasia' },
    race: { id: 'r' },
    graves: [petSession('Anastasia I')],
    nicknames: [{ nickname: 'Anastasia', guildId: HOME }],
    logRows: [{ text: rowOf(3) }],
    scores: [
      { board: 'battle', score: 1 },
      { board: 'pet', score: 1200 },
    ],
  });
  expect(JSON.stringify(exported)).not.toMatch(new RegExp(`Beatriz|${BIA.userId}`));
});

describe('erasing a user', () => {
  test('leaves none of their bytes in the folder, even among many others', () => {
    const { storage, folder } = played();
    storage.database.transaction(() => {
      for (let number = 0; number < 500; number++) {
        const user = number % 10 === 0 ? ANA : { userId: `${number}`.padEnd(18, '0'), guildId: HOME };
        storage.graveyard.bury(user.userId, petSession(`${user === ANA ? 'Anastasia' : 'Rex'} ${number}`));
        storage.scores.record(`daily:${number}`, user, number);
      }
    });
    const traces = () =>
      [ANA.userId, 'Anastasia', 'anastasia'].map((text) => filesWith(folder, text).length > 0);
    expect(traces()).toEqual([true, true, true]);
    eraseUser(storage, ANA.userId);
    expect(traces()).toEqual([false, false, false]);
  });

  test('ends their games, frees their nicknames and touches nobody else', () => {
    const { storage, folder } = played();
    const before = exportUser(storage, BIA.userId);
    eraseUser(storage, ANA.userId);
    expect(holdsNothing(holdingsOf(storage, ANA.userId))).toBe(true);
    expect([storage.pets.get(ANA.userId), storage.battles.get(ANA.userId)]).toEqual([undefined, undefined]);
    expect(exportUser(storage, BIA.userId)).toEqual(before);
    expect(readFileSync(join(folder, 'Beatriz.csv'), 'utf8')).toBe(rowOf(3));
    expect(storage.nicknames.claim(BIA, 'ANASTASIA')).toBe('ANASTASIA');
  });

  test('keeps the rows that the operator copied in, even equal ones', () => {
    const { storage, folder } = openStore();
    writeFileSync(join(folder, 'Old.csv'), rowOf(3));
    play(storage, ANA, 'Old');
    eraseUser(storage, ANA.userId);
    expect(readFileSync(join(folder, 'Old.csv'), 'utf8')).toBe(rowOf(3));
  });

  test('drops a row that was still owed', () => {
    const store = openStore();
    win(store.storage, ANA, 'Anastasia', 3);
    eraseUser(store.storage, ANA.userId);
    store.restart();
    expect(filesWith(store.folder, rowOf(3))).toEqual([]);
  });

  test('can be tried again if a log is out of reach', () => {
    const { storage, folder } = played();
    const path = join(folder, 'Anastasia.csv');
    renameSync(path, `${path}.away`);
    mkdirSync(path);
    expect(() => eraseUser(storage, ANA.userId)).toThrow('EISDIR');
    rmSync(path, { recursive: true });
    renameSync(`${path}.away`, path);
    eraseUser(storage, ANA.userId);
    expect(filesWith(folder, 'Anastasia')).toEqual([]);
  });

  test('does not claim success while a backup keeps the old pages alive', () => {
    const { storage, folder } = played();
    const backup = new Database(join(folder, DATABASE_FILE));
    backup.exec('BEGIN; SELECT count(*) FROM sessions');
    expect(() => eraseUser(storage, ANA.userId)).toThrow('Another program is reading');
    backup.close();
    eraseUser(storage, ANA.userId);
    expect(filesWith(folder, ANA.userId)).toEqual([]);
  });
});
