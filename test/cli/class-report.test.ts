import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LOSS, WIN } from '../games/battle/log/logs.ts';
import { allowsAnyBytesInNames, readsLang } from '../support/system.ts';
import { fliperama, folderWith, printed } from './reports.ts';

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

const reportIn = (folder, targets, flags) =>
  printed(
    folder,
    targets.map((target) => join(folder, target)),
    flags,
  );

/** The rows and what was left out, each with its path from `folder` on, written with slashes on any system. */
async function readClass(folder, targets = ['class']) {
  const short = (path) => relative(folder, path).replaceAll('\\', '/');
  const { stdout, stderr } = await reportIn(folder, targets, { json: true });
  return {
    rows: JSON.parse(stdout).map((row) => ({ ...row, file: short(row.file) })),
    leftOut: stderr.map((line) => short(line.split(': ')[1])),
  };
}

describe("a class's logs", () => {
  test('are the .csv files at any depth, by path, and a bad one costs no other', async () => {
    expect((await readClass(folderWith(CLASS))).rows).toMatchObject([
      { file: 'class/aluno2.CSV', battles: 2, offFormat: 1, impossible: 1 },
      { file: 'class/aluno10.csv', points: 88, offFormat: 0, impossible: 0 },
      { file: 'class/Érica.csv', error: expect.stringContaining('no battles') },
      { file: 'class/fabi.csv', expectedWins: 0, offFormat: 1 },
      { file: 'class/Gil Melo/Jogo/temp/ana.csv', battles: 1 },
    ]);
    expect(process.exitCode).toBe(1);
  });

  test('come with the names of what was handed in and gives no log, which is no failure', async () => {
    const folder = folderWith({ 'class/ana.csv': WIN, 'class/bia.xlsx': '', 'class/Caio/Main.java': '' });
    expect((await readClass(folder)).leftOut).toEqual(['class/bia.xlsx', 'class/Caio']);
    expect(process.exitCode).toBeUndefined();
  });

  test('may be wrapped in folders that hold nothing else', async () => {
    const folder = folderWith({
      'class/__MACOSX/Entrega/._Ana': '',
      'class/Entrega/desktop.ini': '',
      'class/Entrega/Turma A/Ana/ana.csv': WIN,
      'class/Entrega/Turma A/Bia/projeto.zip': '',
    });
    expect((await readClass(folder)).leftOut).toEqual(['class/Entrega/Turma A/Bia']);
  });

  test.each([
    '.DS_Store',
    'desktop.ini',
    'Desktop.ini',
    'Thumbs.db',
    '~$bia.csv',
    'Bia/~$bia.csv',
    '__MACOSX/bia.csv',
  ])('are not disturbed by %s', async (name) => {
    const folder = folderWith({ 'class/ana.csv': WIN, 'class/Bia/bia.csv': WIN, [`class/${name}`]: '\x01' });
    expect(await readClass(folder)).toMatchObject({ rows: { length: 2 }, leftOut: [] });
  });

  test('may be several paths, each of which gives one row', async () => {
    const paths = ['class/notes.txt', 'class/missing.csv', 'class/fabi.csv', 'class/fabi.csv'];
    expect((await readClass(folderWith(CLASS), paths)).rows).toMatchObject([
      { file: 'class/fabi.csv', battles: 1 },
      { file: 'class/missing.csv', error: expect.stringContaining('neither a file') },
      { file: 'class/notes.txt', battles: 1 },
    ]);
  });

  test('may be several folders, of which an empty one is named', async () => {
    const folder = folderWith({ 'Ana/ana.csv': WIN, 'Bia/.DS_Store': '' });
    expect((await readClass(folder, ['Ana', 'Bia'])).leftOut).toEqual(['Bia']);
  });

  test.each([
    ['one report', ['wide.csv'], {}],
    ['the table', ['wide.csv', 'class/fabi.csv'], {}],
    ['the CSV', ['wide.csv'], { csv: true }],
  ])('say in %s which columns were read', async (_, targets, flags) => {
    expect((await reportIn(folderWith(CLASS), targets, flags)).stdout).toMatch(/: column 6 \(Turnos\)/);
  });
});

describe.runIf(allowsAnyBytesInNames)('a name that is not UTF-8', () => {
  /** José and Josê, as a zip from Windows spells them. */
  function classFromZip() {
    const folder = folderWith({ 'class/ana.csv': WIN });
    for (const [name, log] of [
      ['Jos\x82', WIN],
      ['Jos\x88', LOSS],
      ['Jo\xc6o', WIN + LOSS],
    ]) {
      const bytes = (path) =>
        Buffer.concat([Buffer.from(join(folder, 'class/')), Buffer.from(path, 'latin1')]);
      mkdirSync(bytes(name));
      writeFileSync(bytes(`${name}/${name}.csv`), log);
    }
    return folder;
  }

  test('is read like any other, also beside one that looks the same', async () => {
    const { rows } = await readClass(classFromZip());
    expect(rows.map(({ points }) => points).sort((a, b) => a - b)).toEqual([88, 88, 97, 185]);
  });

  test('may be given as a path', async () => {
    const { stdout } = await reportIn(classFromZip(), ['class/Jo\ufffdo/Jo\ufffdo.csv'], { json: true });
    expect(JSON.parse(stdout).points).toBe(185);
  });
});

describe("a class's table", () => {
  test('has columns that line up', async () => {
    const { stdout } = await reportIn(folderWith(CLASS), ['class/aluno10.csv', 'class/Érica.csv']);
    expect(stdout.split('\n')).toEqual([
      'File         Battles  Wins  Expected  Points  Hero       Monster  Skipped  Warnings  Off format  Impossible',
      'aluno10.csv        1     1       0.9      88  Barbarian  Undead         0         0           0           0',
      expect.stringMatching(/^Érica\.csv {4}That file has no battles/),
    ]);
  });

  test.each([[['class']], [['class/Entrega/Ana', 'class/Entrega/Bia']]])(
    "gives each path from the class's folder on, for %j",
    async (targets) => {
      const folder = folderWith({ 'class/Entrega/Ana/temp/a.csv': WIN, 'class/Entrega/Bia/temp/b.csv': WIN });
      const { stdout } = await reportIn(folder, targets);
      expect(stdout.match(/^\S+\.csv/gm)).toEqual([
        join('Ana', 'temp', 'a.csv'),
        join('Bia', 'temp', 'b.csv'),
      ]);
    },
  );
});

describe("a class's CSV", () => {
  async function csvIn(locale, log) {
    vi.stubEnv('LC_ALL', locale);
    onTestFinished(() => void vi.unstubAllEnvs());
    return (await printed(folderWith({ 'ana.csv': log }), ['ana'], { csv: true })).stdout;
  }

  test('begins with a byte order mark and a header', async () => {
    expect((await csvIn('en_US.UTF-8', WIN)).split('\n')[0]).toBe(
      '\ufefffile,battles,wins,losses,expectedWins,points,mostPlayedHeroes,mostFacedMonsters,skipped,warnings,offFormat,impossible,error,columnsRead',
    );
  });

  test.each(['pt_BR.UTF-8', 'pt-BR', 'de_DE@euro'])(
    'has semicolons and a decimal comma in %s',
    async (locale) => {
      expect(await csvIn(locale, WIN)).toContain('ana.csv;1;1;0;88;Bárbaro;Morto Vivo;0;0;0;0;0,87;;');
    },
  );

  test.each(['en_US.UTF-8', 'es_MX', 'C', 'C ', 'C.UTF-8', 'POSIX', 'xx'])(
    'has commas and a decimal point in %j',
    async (locale) => {
      expect(await csvIn(locale, WIN)).toContain('ana.csv,1,1,0,0.87,88,Bárbaro,Morto Vivo,0,0,0,0,,');
    },
  );

  test('keeps its commas on a Brazilian system under LC_ALL=C', () => {
    const options = { locale: 'C', env: { LANG: 'pt_BR.UTF-8' } };
    const { stdout } = fliperama(folderWith({ 'ana.csv': WIN }), ['.', '--csv'], options);
    expect(stdout).toContain('\nana.csv,1,1,0,0.87,88,');
  });

  test.runIf(readsLang)("follows the system's locale if nothing asks for another", () => {
    const options = { env: { LC_ALL: undefined, LC_MESSAGES: undefined, LANG: 'pt_BR.UTF-8' } };
    const { stdout } = fliperama(folderWith({ 'ana.csv': WIN }), ['.', '--csv'], options);
    expect(stdout).toContain('\nana.csv;1;1;0;88;');
  });

  test('keeps a negative total as a number', async () => {
    expect(await csvIn('C', WIN.replace('12', '120'))).toContain(',-20,');
  });

  test.each([
    ['C', '=1+1', ",'=1+1,"],
    ['C', '"a;=1+1"', `,"a;'=1+1",`],
    ['pt_BR', '=1+1', ";'=1+1;"],
    ['pt_BR', 'a,=1+1', `;"a,'=1+1";`],
  ])('in %s keeps the hero %s as text, at whichever separator it is split', async (locale, hero, cell) => {
    expect(await csvIn(locale, WIN.replace('Bárbaro', hero))).toContain(cell);
  });
});
