import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openArcade } from '../../../../src/arcade.ts';
import { MIGRATIONS } from '../../../../src/migrations/index.ts';
import { openDatabase } from '../../../../src/storage/open.ts';
import { copyFolder, tempFolder } from '../../../support/folder.ts';
import { recordingLogger } from '../../../support/logger.ts';
import { ANA, openStore, rowOf, win } from '../../../support/store.ts';
import { LOSS } from './logs.ts';
import { filesIn, MARKS } from './played.ts';

const OWN = rowOf(3);
const LONG_MARKS = MARKS.repeat(200);

/** That version of the database appended `OWN` to a file that held `before`. */
function upgraded(version, before, sql = '') {
  const { logger } = recordingLogger();
  const dataDir = tempFolder();
  const old = openDatabase(dataDir, MIGRATIONS.slice(0, version), logger);
  old.exec(`INSERT INTO nicknames VALUES ('ana', 'ana', '${ANA.userId}');
    INSERT INTO log_rows VALUES (1, 'ana', '${OWN}', ${Buffer.byteLength(before)}, hex('${OWN}'), 1); ${sql}`);
  old.close();
  writeFileSync(join(dataDir, 'ana.csv'), before + OWN);
  const arcade = openArcade({ dataDir, tickMs: 1000 }, logger);
  onTestFinished(() => arcade.close());
  const { latest, nicknames, logs, journal } = arcade.games.battle.battles;
  return { ...arcade, battles: latest, nicknames, logs, journal, files: () => filesIn(dataDir) };
}

describe.each([
  ['a log', LOSS],
  ['a title', 'Batalhas de março\n'],
  ['a header', 'data;heroi;resultado;monstro;numRodadas\n'],
  ['a long list of marks', LONG_MARKS],
])('a file that held %s before an earlier version added to it', (_, before) => {
  test('is not changed by the upgrade, and goes on as a log', () => {
    const arcade = upgraded(3, before);
    expect(arcade.files()).toEqual({ 'ana.csv': before + OWN });
    expect(arcade.logs.findReportable('ana')).toBeDefined();
    win(arcade, ANA, 'ana', 4);
    expect(arcade.journal.flush('ana')).toBe(true);
  });

  test('is as it was after an erasure', async () => {
    const { eraser, files } = upgraded(3, before);
    await eraser.erase(ANA.userId);
    expect(files()).toEqual({ 'ana.csv': before });
  });
});

test('a log that an earlier version began is erased whole', async () => {
  const { eraser, files } = upgraded(3, '');
  await eraser.erase(ANA.userId);
  expect(files()).toEqual({});
});

test.each([
  [
    3,
    "UPDATE nicknames SET user_id = ''; UPDATE log_rows SET written = 3; INSERT INTO settings VALUES ('erasureOwedToFiles', 'true')",
  ],
  [4, "UPDATE nicknames SET user_id = 'erased:1'; INSERT INTO erasures (user_id) VALUES ('1')"],
])('an erasure that version %i of the database left unfinished is finished', async (version, sql) => {
  const { eraser, files, database } = upgraded(version, LOSS, sql);
  await eraser.finish();
  expect(files()).toEqual({ 'ana.csv': LOSS });
  expect(database.count('nicknames')).toBe(0);
});

test.each(['1.0.0', '1.1.0', '1.2.0', '1.3.0'])(
  'the data of %s gets the tables of a new database',
  (release) => {
    const folder = tempFolder();
    copyFolder(join('test/releases', release, 'data'), folder);
    const schemaOf = ({ storage }) =>
      storage.database.all('SELECT name, sql FROM sqlite_schema ORDER BY name');
    expect(schemaOf(openStore(folder))).toEqual(schemaOf(openStore()));
  },
);
