import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../../src/migrations/index.ts';
import { Documents } from '../../../src/storage/documents.ts';
import { openDatabase } from '../../../src/storage/open.ts';
import { tempFolder } from '../../support/folder.ts';
import { openStore } from '../../support/store.ts';

/** Stores these documents as the fourth version of the database did, and returns a reader of what becomes of them. */
function upgraded(documents) {
  const folder = tempFolder();
  const old = openDatabase(folder, MIGRATIONS.slice(0, 4), console);
  for (const [name, state] of Object.entries(documents)) new Documents(old, { name }).save('7', state);
  old.close();
  const { database } = openStore(folder).storage;
  return (name) => new Documents(database, { name }).get('7');
}

const threeDays = [{ lastDay: '2026-03-01', length: 3 }];

test.each([
  ['daily', null, [{ lastDay: '2026-02-28', length: 2 }]],
  ['daily', 'finished', threeDays],
  ['dailyPractice', null, threeDays],
])('a %s of forty moves whose end is %s leaves the tries as %j', (kind, end, tried) => {
  const read = upgraded({
    'f1-daily': { kind, day: '2026-03-01', race: { end } },
    'f1-driver': { tried: threeDays },
  });
  expect(read('f1-daily')).toBeUndefined();
  expect(read('f1-driver')).toEqual({ tried });
});

test('a finish keeps its score and its streak, and loses its older strip', () => {
  const read = upgraded({ 'f1-driver': { finish: { score: 900, streak: 3, strip: ['fast'] } } });
  expect(read('f1-driver')).toEqual({ finish: { score: 900, streak: 3 } });
});

test.each([
  ['', {}],
  ['5', { openerId: '5' }],
])('a Grand Prix whose opener was "%s" becomes %j', (openerId, after) => {
  expect(upgraded({ 'f1-grand-prix': { openerId } })('f1-grand-prix')).toEqual(after);
});
