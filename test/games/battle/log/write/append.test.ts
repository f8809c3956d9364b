import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LogEntry } from '../../../../../src/games/battle/log/entry.ts';
import { completeAppend, planAppend } from '../../../../../src/games/battle/log/write/append.ts';
import { Battle } from '../../../../../src/games/battle/rules/battle.ts';
import { tempFolder } from '../../../../support/folder.ts';
import { ENCODINGS, LOSS, logFile, reportOf, WIN } from '../logs.ts';

const append = (path, row) => completeAppend(path, planAppend(path, row));

describe('the row of a battle', () => {
  const ended = (hero, monster, hp, rounds) => new Battle({ hero, monster, hp, rounds: Array(rounds) });
  const won = ended('barbarian', 'undead', { hero: 1, monster: 0 }, 12);
  const lost = ended('warrior', 'orc', { hero: 0, monster: 1 }, 3);

  test('is in Portuguese, with no trailing separator', () => {
    expect(LogEntry.of(won, new Date(2024, 0, 5)).toCsv()).toBe(WIN);
    expect(LogEntry.of(lost, new Date(2024, 0, 6)).toCsv()).toBe(LOSS);
  });

  test.each([
    ['America/Sao_Paulo', '31/12/2023'],
    ['Asia/Tokyo', '01/01/2024'],
  ])("is dated in the host's time zone, %s", (zone, date) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(LogEntry.of(won, new Date('2024-01-01T01:00Z')).toCsv().split(';')[0]).toBe(date);
  });
});

describe('an append', () => {
  test('starts a new log in UTF-8, with no mark or header', () => {
    const path = join(tempFolder(), 'ana.csv');
    append(path, WIN);
    append(path, LOSS);
    expect(readFileSync(path, 'utf8')).toBe(WIN + LOSS);
  });

  test.each(Object.entries(ENCODINGS))(
    'to a log in %s keeps its bytes and its rows, however it ends',
    async (_, encode) => {
      for (const end of ['\n', '\r\n', '\r', '', ';', ' ', '\n\x1a', '\n\0\0', ';"']) {
        const before = encode(WIN.trimEnd() + end);
        const path = logFile(before);
        append(path, WIN);
        const after = readFileSync(path);
        expect(after.subarray(0, before.length)).toEqual(before);
        expect(await reportOf(after)).toEqual(await reportOf(WIN + WIN));
      }
    },
  );

  test.each(Object.entries(ENCODINGS))(
    'to a log in %s is readable wherever that was cut off',
    async (_, encode) => {
      const whole = encode(WIN);
      const path = logFile('');
      for (let length = 0; length <= whole.length; length++) {
        writeFileSync(path, whole.subarray(0, length));
        append(path, LOSS);
        expect(await reportOf(readFileSync(path)), `${length} bytes`).toMatchObject({ losses: 1 });
      }
    },
  );

  test.each(Object.entries(ENCODINGS))(
    'follows the encoding and the line ending of a log in %s',
    (_, encode) => {
      for (const newline of ['\n', '\r\n', '\r']) {
        const path = logFile(encode(WIN.replace('\n', newline)));
        append(path, WIN);
        expect(readFileSync(path)).toEqual(encode((WIN + WIN).replaceAll('\n', newline)));
      }
    },
  );

  test('to a log with no accent yet is UTF-8', () => {
    const path = logFile(LOSS);
    append(path, WIN);
    expect(readFileSync(path, 'utf8')).toBe(LOSS + WIN);
  });

  test.each([
    ['shorter', ''],
    ['longer', WIN + WIN],
  ])('writes nothing if the log has become %s since it was planned', (_, changed) => {
    const path = logFile(WIN);
    const plan = planAppend(path, LOSS);
    writeFileSync(path, changed);
    expect(completeAppend(path, plan)).toBe(false);
    expect(readFileSync(path, 'utf8')).toBe(changed);
  });
});
