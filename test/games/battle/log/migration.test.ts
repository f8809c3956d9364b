import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openArcade } from '../../../../src/arcade.ts';
import { MIGRATIONS } from '../../../../src/migrations/index.ts';
import { openDatabase } from '../../../../src/storage/open.ts';
import { tempFolder } from '../../../support/folder.ts';
import { recordingLogger } from '../../../support/logger.ts';
import { ANA } from '../../../support/store.ts';
import { ENCODINGS, LOSS } from './logs.ts';

const OWN = '03/04/2024;Bárbaro;GANHOU;Orc;3\n';
const MIRRORED = OWN.replace('03/04', '04/03');

/** Version 3 appended `OWN` at this position, and the file now holds these bytes. Returns what an erasure leaves. */
async function upgradeAndErase(position, bytes, { sql = '', addedSince = '' } = {}) {
  const { logger } = recordingLogger();
  const dataDir = tempFolder();
  const path = join(dataDir, 'ana.csv');
  const old = openDatabase(dataDir, MIGRATIONS.slice(0, 3), logger);
  old.exec(`INSERT INTO nicknames VALUES ('ana', 'ana', '${ANA.userId}');
    INSERT INTO log_rows VALUES (1, 'ana', '${OWN}', ${position}, '', 1); ${sql}`);
  old.close();
  writeFileSync(path, bytes);
  const arcade = openArcade({ dataDir, tickMs: 1000 }, logger);
  onTestFinished(() => arcade.close());
  appendFileSync(path, addedSince);
  expect(await (sql ? arcade.eraser.finish() : arcade.eraser.erase(ANA.userId))).toBe(true);
  expect(arcade.database.count('nicknames')).toBe(0);
  return existsSync(path) ? readFileSync(path) : undefined;
}

test('a log that an earlier version began is erased whole', async () => {
  expect(await upgradeAndErase(0, OWN + LOSS)).toBeUndefined();
});

test.each(Object.entries(ENCODINGS))(
  "one that it inherited in %s keeps every line that is not the bot's",
  async (_, encode) => {
    const saved = (text) => encode(text.replaceAll('\n', '\r\n'));
    expect(await upgradeAndErase(50, saved(`Turma\n${OWN}${OWN}${MIRRORED}`))).toEqual(
      saved(`Turma\n${OWN}${MIRRORED}`),
    );
  },
);

test.each(['4/3/2024', '45385'])(
  "the bot's row is found after a spreadsheet wrote its date as %s",
  async (date) => {
    expect(String(await upgradeAndErase(50, OWN.replace('03/04/2024', date) + LOSS))).toBe(LOSS);
  },
);

test('an erasure that an earlier version left unfinished is finished', async () => {
  const begun = `UPDATE nicknames SET user_id = ''; UPDATE log_rows SET written = 3;
    INSERT INTO settings VALUES ('erasureOwedToFiles', 'true')`;
  expect(String(await upgradeAndErase(50, LOSS + OWN, { sql: begun }))).toBe(LOSS);
});

test('a file that was never a log is given back to the host, whoever had claimed it', async () => {
  const marks = 'student,email,mark\nAna Silva,ana@school.example,4.5\n';
  const addedSince = 'Bia Melo,bia@school.example,9\n';
  expect(String(await upgradeAndErase(marks.length, marks + OWN, { addedSince }))).toBe(marks + addedSince);
});
