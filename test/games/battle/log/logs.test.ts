import { truncateSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { NicknameTakenError } from '../../../../src/games/battle/nicknames.ts';
import { ANA, openStore, rowOf, win } from '../../../support/store.ts';
import { WIN } from './logs.ts';
import { filesIn, MARKS, OWN_ROWS, played } from './played.ts';

const WITH_ADDRESS = WIN.replace('\n', ';ana@school.example\n');

describe('an owner gets the rows that the bot wrote, and nothing else,', () => {
  const sent = ({ logs }) => text(logs.ownersPart('ana').read());

  test('from a log that was copied in', async () => {
    expect(await sent(played(WITH_ADDRESS))).toBe(OWN_ROWS);
  });

  test.each([WITH_ADDRESS, MARKS])('after the host has put %j over their log', async (content) => {
    const log = played();
    writeFileSync(log.path, content);
    expect(await sent(log)).toBe(OWN_ROWS);
  });

  test('after their log was deleted', async () => {
    const log = played();
    unlinkSync(log.path);
    expect(await sent(log)).toBe(OWN_ROWS);
  });
});

test.each(['', '\ufeff\r\n'])('a log goes on after the host has emptied it to %j', (content) => {
  const { path, play } = played();
  writeFileSync(path, content);
  expect(play(5)).toBe(true);
});

test('a log of any length can be claimed and continued', () => {
  const { folder, storage } = openStore();
  writeFileSync(join(folder, 'ana.csv'), WIN);
  truncateSync(join(folder, 'ana.csv'), 40 * 2 ** 20);
  win(storage, ANA, 'ana', 3);
  expect(storage.journal.flush('ana')).toBe(true);
});

describe("a file of the host's own", () => {
  test.each([MARKS, '', 'Data;Herói;Resultado;Monstro;Rodadas\n'])('cannot be claimed: %j', (content) => {
    const { folder, storage } = openStore();
    writeFileSync(join(folder, 'Marks.csv'), content);
    expect(() => storage.nicknames.claim(ANA, 'marks')).toThrow(NicknameTakenError);
  });

  test('that has replaced a log is neither reported nor added to', () => {
    const { path, logs, play, files } = played();
    writeFileSync(path, MARKS);
    expect(play(5)).toBe(false);
    expect(logs.findReportable('ana')).toBeUndefined();
    expect(files()).toEqual({ 'ana.csv': MARKS });
  });

  test('that is only a header is not added to, and the row waits until it is moved away', () => {
    const { path, play, journal, files } = played();
    writeFileSync(path, 'Data;Herói;Resultado;Monstro;Rodadas\n');
    expect(play(5)).toBe(false);
    unlinkSync(path);
    journal.flush('ana');
    expect(files()).toEqual({ 'ana.csv': rowOf(5) });
  });

  test('that comes after its name was claimed is not changed, sent or erased', async () => {
    const { folder, storage } = openStore();
    const { journal, logs } = storage;
    win(storage, ANA, 'marks', 3);
    writeFileSync(join(folder, 'marks.csv'), MARKS);
    expect(journal.flush('marks')).toBe(false);
    expect(logs.ownersPart('marks')).toBeUndefined();
    await logs.erase('marks', vi.fn());
    expect(filesIn(folder)).toEqual({ 'marks.csv': MARKS });
  });
});

test('a copied log whose rounds are in doubt reaches the report, which names the columns', () => {
  const { folder, storage } = openStore();
  writeFileSync(join(folder, 'ana.csv'), `Data;Herói;Resultado;Monstro;Lances\n${WIN}`.replaceAll(';', ','));
  expect(storage.logs.findReportable('ana')).toMatchObject({ nickname: 'ana' });
});
