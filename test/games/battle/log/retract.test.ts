import { appendFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { completeAppend, planAppend } from '../../../../src/games/battle/log/append.ts';
import { retract } from '../../../../src/games/battle/log/retract.ts';
import { ENCODINGS, LOSS, logFile, WIN } from './logs.ts';

/** A log that began as `before`, and what the bot wrote to it. */
function played(before, ...rows) {
  const path = logFile(before);
  const written = rows.map((row) => {
    const plan = planAppend(path, row);
    completeAppend(path, plan);
    return { ...plan, row, whole: true };
  });
  return { path, written };
}

describe('retracting', () => {
  test("removes a log that has only the bot's rows", () => {
    const { path, written } = played('', WIN, LOSS);
    retract(path, written);
    expect(readdirSync(dirname(path))).toEqual([]);
  });

  test.each(Object.entries(ENCODINGS))('leaves an inherited log in %s exactly as it was', (_, encode) => {
    const before = encode(WIN.trimEnd());
    const { path, written } = played(before, WIN, LOSS);
    retract(path, written);
    expect(readFileSync(path)).toEqual(before);
  });

  test('keeps rows that were added after its own', () => {
    const { path, written } = played(WIN, WIN, LOSS);
    appendFileSync(path, 'a note\n');
    retract(path, written);
    expect(readFileSync(path, 'utf8')).toBe(`${WIN}a note\n`);
    expect(readdirSync(dirname(path))).toEqual(['ana.csv']);
  });

  test.each(Object.entries(ENCODINGS))(
    'finds its rows after a spreadsheet sorts them and saves in %s',
    (_, encode) => {
      const saved = (text) =>
        encode(text.replaceAll(';', '\t').replaceAll('\n', '\r\n').replaceAll('/01/', '/1/'));
      const { path, written } = played(WIN, WIN, LOSS);
      writeFileSync(path, saved(LOSS + WIN + WIN));
      retract(path, written);
      expect(readFileSync(path)).toEqual(saved(WIN));
    },
  );

  test('finds a row that has moved up into the place of a deleted one', () => {
    const { path, written } = played(WIN + LOSS.replace('06', '07'), LOSS);
    writeFileSync(path, WIN + LOSS);
    retract(path, written);
    expect(readFileSync(path, 'utf8')).toBe(WIN);
  });

  test.each([0, 9])(
    'takes out the %i bytes of an unfinished append, and no equal row before it',
    (length) => {
      const { path, written } = played(WIN, WIN);
      truncateSync(path, written[0].offset + length);
      retract(path, [{ ...written[0], whole: false }]);
      expect(readFileSync(path, 'utf8')).toBe(WIN);
    },
  );
});
