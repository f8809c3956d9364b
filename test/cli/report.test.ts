import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../src/cli/config.ts';
import { report } from '../../src/cli/report.ts';
import { HostError } from '../../src/errors.ts';
import { LOSS, WIN } from '../games/battle/log/logs.ts';
import { tempFolder } from '../support/folder.ts';

function folderWith(files) {
  const folder = tempFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

async function jsonFor(dataDir, target) {
  const log = vi.spyOn(console, 'log').mockReturnValue();
  vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());
  await report(readConfig({ DATA_DIR: dataDir }), [target], { json: true });
  return JSON.parse(log.mock.lastCall[0]);
}

function fliperama(cwd, args, { input = '', locale = 'en_US.UTF-8' } = {}) {
  const options = { cwd, input, encoding: 'utf8', env: { ...process.env, DATA_DIR: '', LC_ALL: locale } };
  return spawnSync(process.execPath, [resolve('bin/fliperama.js'), 'report', ...args], options);
}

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
    ['empty', /^empty: ./],
  ])('%j is refused with its cause', async (target, cause) => {
    const refusal = jsonFor(folderWith({ 'blocked.csv/file': '', 'empty.csv': '' }), target);
    await expect(refusal).rejects.toThrow(HostError);
    await expect(refusal).rejects.toThrow(cause);
  });
});

describe('fliperama report', () => {
  const LOGS = { 'temp/ana.csv': `${WIN}${WIN}oops\n${LOSS}` };

  test('asks for a nickname, and with --json prints nothing but the JSON', () => {
    const { status, stdout, stderr } = fliperama(folderWith(LOGS), ['--json'], { input: ' Ana \n' });
    expect([status, stderr]).toEqual([0, 'Nickname: ']);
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
      firstSkipped: [{ line: 3, reason: 'columns' }],
      warnings: 0,
      firstWarnings: [],
      columnsRead: [],
      rowsInOtherColumns: 0,
      offFormat: 0,
      impossible: 0,
      firstOffFormat: [],
      firstImpossible: [],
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

  test("a mistake is told in the system's language too", () => {
    const { stderr } = fliperama(folderWith(LOGS), ['anna'], { locale: 'pt_BR.UTF-8' });
    expect(stderr).toContain('"anna" não é um arquivo nem um apelido');
  });

  test('fails with one line that names the cause', () => {
    const { status, stdout, stderr } = fliperama(folderWith({ 'log.xlsx': 'PK\x03\x04' }), ['log.xlsx']);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^log\.xlsx: That file is not text.*\n$/);
  });
});

describe("a class's logs", () => {
  const CLASS = {
    'class/aluno10.csv': WIN,
    'class/aluno2.CSV': `${WIN.replace('12', '1')}${LOSS.replaceAll(';', ',')}`,
    'class/Érica.csv': 'Nothing yet.\n',
    'class/fabi.csv': WIN.replace('Bárbaro', '=1+1').replace('12', '120'),
    'wide.csv': `Data;Herói;Resultado;Monstro;Pontos;Turnos\n${WIN.replace('12', '88;12')}`,
    'class/notes.txt': WIN,
    'class/Gil Melo/Jogo/temp/ana.csv': WIN,
    'class/Gil Melo/Jogo/temp/playground/ana.csv': WIN,
    'class/Gil Melo/Jogo/node_modules/sample.csv': WIN,
    'class/Gil Melo/._ana.csv': WIN,
    'class/Hugo/Main.java': '',
  };

  async function printed(targets, flags = {}) {
    const folder = folderWith(CLASS);
    const log = vi.spyOn(console, 'log').mockReturnValue();
    const error = vi.spyOn(console, 'error').mockReturnValue();
    onTestFinished(() => {
      error.mockRestore();
      log.mockRestore();
      process.exitCode = undefined;
    });
    const paths = targets.map((target) => join(folder, target));
    await report(readConfig({ DATA_DIR: folder }), paths, flags);
    return log.mock.lastCall[0].replaceAll(join(folder, 'class/'), '');
  }

  test('are the .csv files at any depth, by path, and a bad one costs no other', async () => {
    expect(JSON.parse(await printed(['class'], { json: true }))).toMatchObject([
      { file: 'aluno2.CSV', battles: 2, offFormat: 1, impossible: 1 },
      { file: 'aluno10.csv', points: 88, offFormat: 0, impossible: 0 },
      { file: 'Érica.csv', error: expect.stringContaining('no battles') },
      { file: 'fabi.csv', expectedWins: 0, offFormat: 1 },
      { file: join('Gil Melo', 'Jogo', 'temp', 'ana.csv'), battles: 1 },
    ]);
    expect(process.exitCode).toBe(1);
  });

  test('come with the names of what was handed in and gives no log, which is no failure', () => {
    const folder = folderWith({ 'ana.csv': WIN, 'bia.xlsx': '', 'Caio/Main.java': '', '.DS_Store': '' });
    const { status, stderr } = fliperama(folder, ['.']);
    expect([status, stderr.match(/(?<=: ).+/g)]).toEqual([0, ['Caio', 'bia.xlsx']]);
  });

  test("give one student's bad lines in a report of their own", async () => {
    expect(await printed(['class/aluno2.CSV'])).toMatch(
      /1 row is not written.*\n {2}Line 2\n1 row ends in fewer.*\n {2}Line 1$/,
    );
  });

  test('may be several paths, each of which gives one row', async () => {
    const paths = ['class/notes.txt', 'class/missing.csv', 'class/fabi.csv', 'class/fabi.csv'];
    expect(JSON.parse(await printed(paths, { json: true }))).toMatchObject([
      { file: 'fabi.csv', battles: 1 },
      { file: 'missing.csv', error: expect.stringContaining('neither a file') },
      { file: 'notes.txt', battles: 1 },
    ]);
  });

  test('as CSV keep a formula as text and a negative total as a number', async () => {
    expect((await printed(['class/fabi.csv'], { csv: true })).split('\n')).toEqual([
      '\ufefffile,battles,wins,losses,expectedWins,points,mostPlayedHeroes,mostFacedMonsters,skipped,warnings,offFormat,impossible,error,columnsRead',
      "fabi.csv,1,1,0,0,-20,'=1+1,Morto Vivo,0,0,1,0,,",
    ]);
    expect(process.exitCode).toBeUndefined();
  });

  test.each([
    ['one report', ['wide.csv'], {}],
    ['the table', ['wide.csv', 'class/fabi.csv'], {}],
    ['the CSV', ['wide.csv'], { csv: true }],
  ])('say in %s which columns were read', async (_, targets, flags) => {
    expect(await printed(targets, flags)).toMatch(/: colu\w+ 6 \(Turnos\)/);
  });

  test('make a table whose columns line up', () => {
    const { stdout, status } = fliperama(join(folderWith(CLASS), 'class'), ['aluno10.csv', 'Érica.csv']);
    expect([status, ...stdout.split('\n', 3)]).toEqual([
      1,
      'File         Battles  Wins  Expected  Points  Hero       Monster  Skipped  Warnings  Off format  Impossible',
      'aluno10.csv        1     1       0.9      88  Barbarian  Undead         0         0           0           0',
      expect.stringMatching(/^Érica\.csv {4}That file has no battles/),
    ]);
  });
});
