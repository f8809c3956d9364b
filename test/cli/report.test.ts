import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { HostError } from '../../src/errors.ts';
import { heldByAnotherProgram, LOSS, WIN } from '../games/battle/log/logs.ts';
import { fliperama, folderWith, printed } from './reports.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, createReadStream: vi.fn(fs.createReadStream) };
});

const jsonFor = async (dataDir, target) =>
  JSON.parse((await printed(dataDir, [target], { json: true })).stdout);

describe('the log to report', () => {
  test('is found by its nickname in any case, or by its path', async () => {
    const folder = folderWith({ 'José.csv': WIN, 'elsewhere/log.txt': WIN + LOSS });
    expect((await jsonFor(folder, 'JOSE\u0301')).battles).toBe(1);
    expect((await jsonFor(folder, join(folder, 'elsewhere/log.txt'))).battles).toBe(2);
  });

  test("is the playground's only if the bot has none", async () => {
    const folder = folderWith({ 'ana.csv': WIN, 'playground/ana.csv': LOSS, 'playground/bia.csv': LOSS });
    expect((await jsonFor(folder, 'ana')).wins).toBe(1);
    expect((await jsonFor(folder, 'bia')).losses).toBe(1);
  });

  test.each([
    ['', 'Give a nickname'],
    ['nobody', 'neither a file nor a nickname'],
    ['bin', 'no .csv file anywhere in bin'],
    ['class/*.csv', 'Give the folder'],
    ['blocked', 'cannot be read'],
    ['empty', /empty\.csv: That file has no battles/],
  ])('%j is refused with its cause', async (target, cause) => {
    const refusal = jsonFor(folderWith({ 'blocked.csv/file': '', 'empty.csv': '' }), target);
    await expect(refusal).rejects.toThrow(HostError);
    await expect(refusal).rejects.toThrow(cause);
  });

  test('is refused with its cause if the data folder cannot be searched', async () => {
    const file = join(folderWith({ temp: '' }), 'temp');
    await expect(jsonFor(file, 'ana')).rejects.toThrow(HostError);
  });

  test('is refused with its cause while another program holds it', async () => {
    createReadStream.mockImplementationOnce(heldByAnotherProgram);
    await expect(jsonFor(folderWith({ 'ana.csv': WIN }), 'ana')).rejects.toThrow(/ana\.csv: Another program/);
  });
});

describe('fliperama report', () => {
  const LOGS = { 'temp/ana.csv': `${WIN}${WIN}oops\n${LOSS}` };

  test('asks for a nickname, and with --json prints nothing but the JSON', () => {
    const { status, stdout, stderr } = fliperama(folderWith(LOGS), ['--json'], { input: ' Ana \n' });
    expect(status).toBe(0);
    expect(stderr).toBe('Nickname: ');
    expect(JSON.parse(stdout)).toEqual({
      battles: 3,
      wins: 2,
      losses: 1,
      expectedWins: expect.closeTo(2.211, 3),
      points: 273,
      winRate: 2 / 3,
      meanRounds: 9,
      bestStreak: 2,
      mostPlayedHeroes: ['Bárbaro'],
      mostFacedMonsters: ['Morto Vivo'],
      matchups: [
        { hero: 'Bárbaro', monster: 'Morto Vivo', wins: 2, losses: 0 },
        { hero: 'Guerreiro', monster: 'Orc', wins: 0, losses: 1 },
      ],
      periods: [
        { wins: 1, losses: 0 },
        { wins: 1, losses: 0 },
        { wins: 0, losses: 1 },
      ],
      firstDate: '2024-01-05',
      lastDate: '2024-01-06',
      skipped: 1,
      firstSkipped: [{ line: 3, reason: 'noBattle' }],
      warnings: 0,
      firstWarnings: [],
      columnsRead: [],
      rowsInOtherColumns: 0,
      offFormat: 0,
      impossible: 0,
      firstOffFormat: [],
      firstImpossible: [],
      correction: null,
    });
  });

  test.each([
    [
      'en_US.UTF-8',
      /Most played hero +Barbarian\n.*Total points +273\n.*Expected wins +2\.2\n.*Undead 2–0.*Line 3: /s,
    ],
    ['pt_BR.UTF-8', /Bárbaro\n.*66,67%.*Morto.Vivo 2–0.*Linha 3: /is],
  ])('prints the figures, the table and the skipped rows in the language of %s', (locale, expected) => {
    expect(fliperama(folderWith(LOGS), ['temp/ana.csv'], { locale }).stdout).toMatch(expected);
  });

  test("gives a student's bad lines, and the first of them above its correction", async () => {
    const folder = folderWith({ 'ana.csv': WIN.replace('12', '1') + LOSS.replaceAll(';', '; ') });
    expect((await printed(folder, ['ana'])).stdout.split('\n').slice(-7)).toEqual([
      "1 row is not written as the assignment's example is",
      '  Line 2',
      '  Line 2 as it is, and then as it should be:',
      '    06/01/2024; Guerreiro; PERDEU; Orc; 3',
      '    06/01/2024;Guerreiro;PERDEU;Orc;3',
      '1 row ends in fewer rounds than the rules allow',
      '  Line 1',
    ]);
  });

  test("a mistake is told in the system's language too", () => {
    const { stderr } = fliperama(folderWith(LOGS), ['anna'], { locale: 'pt_BR.UTF-8' });
    expect(stderr).toContain('"anna" não é um arquivo nem um apelido');
  });

  test('fails with one line that names the cause', () => {
    const { status, stdout, stderr } = fliperama(folderWith({ 'log.xlsx': 'PK\x03\x04' }), ['log.xlsx']);
    expect(status).toBe(1);
    expect(stdout).toBe('');
    expect(stderr).toMatch(/^log\.xlsx: That file is not text.*\n$/);
  });
});
