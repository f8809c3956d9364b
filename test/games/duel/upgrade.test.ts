import { expect, test } from 'vitest';
import { DUEL_BOARD } from '../../../src/games/duel/store.ts';
import { MIGRATIONS } from '../../../src/migrations/index.ts';
import { Documents } from '../../../src/storage/documents.ts';
import { openDatabase } from '../../../src/storage/open.ts';
import { tempFolder } from '../../support/folder.ts';
import { openStore } from '../../support/store.ts';

/** The storage after an upgrade from the third format, which `fill` writes. */
function upgraded(fill) {
  const folder = tempFolder();
  const old = openDatabase(folder, MIGRATIONS.slice(0, 3), console);
  fill(old);
  old.close();
  return openStore(folder).storage;
}

const duelsIn = (database) => new Documents(database, { name: 'duel' });
const upgradedDuel = (duel) => duelsIn(upgraded((old) => duelsIn(old).save('d', duel)).database).get('d');
const tally = { challenger: 1, rival: 0 };

test('a stored rating becomes the whole number that its board showed', () => {
  const { scores } = upgraded((old) =>
    old.exec(
      `INSERT INTO scores VALUES ('1', 'duel', '9', 1030.53, 1, 1, 0), ('2', 'duel', '9', 969.47, 2, 1, 0)`,
    ),
  );
  expect(scores.top(DUEL_BOARD, '', '9')).toMatchObject([{ score: 1031 }, { score: 969 }]);
  expect(scores.standing(DUEL_BOARD, '', '9', '2').place).toBe(2);
});

test("a finished duel's ratings become whole too", () => {
  const ratings = { challenger: { before: 998.4, after: 1014.8 }, rival: { before: 1007, after: 990.6 } };
  expect(upgradedDuel({ guildId: '9', settlement: { tally, ratings } }).settlement).toEqual({
    tally,
    ratings: { challenger: { before: 998, after: 1015 }, rival: { before: 1007, after: 991 } },
  });
});

test.each([
  ['outside a server', { guildId: null, settlement: { tally } }, 'noServer'],
  ['in a server', { guildId: '9', settlement: { tally } }, 'enoughToday'],
  ['that knew why', { guildId: '9', settlement: { tally, unrated: 'erased' } }, 'erased'],
  ['with the monsters', { guildId: '9', settlement: { recorded: {} } }, undefined],
])('an unrated duel %s gets the reason that its card gave', (_, duel, unrated) => {
  expect(upgradedDuel(duel).settlement).toEqual({ ...duel.settlement, unrated });
});
