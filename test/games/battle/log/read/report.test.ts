import { describe, expect, test } from 'vitest';
import { NoBattlesError, readReport } from '../../../../../src/games/battle/log/read/report.ts';
import { LOSS, reportOf, row, WIN } from '../logs.ts';

test('a log from another program and a spreadsheet gives the points of its battles alone', async () => {
  const log = [
    'Batalhas da Ana,,,,,',
    'Date,Hero,Result,Monster,Points,Rounds',
    '2023-11-14,Fighter,won,orc,88,12.0',
    ',Barbaro,Derrota,Kobold,97,3',
    'Both days,Fighter,won,orc,185,15',
  ];
  expect(await reportOf(log.join('\n'))).toMatchObject({ battles: 2, points: 185, skipped: 1, warnings: 1 });
});

describe('the figures', () => {
  test('every battle is worth 100 less its rounds, won or lost', async () => {
    expect(await reportOf(WIN + WIN + LOSS + WIN.replace('05', '07'))).toMatchObject({
      battles: 4,
      wins: 3,
      losses: 1,
      points: 361,
      winRate: 0.75,
      meanRounds: 9.75,
      bestStreak: 2,
      mostPlayedHeroes: ['Bárbaro'],
      mostFacedMonsters: ['Morto Vivo'],
      matchups: [
        { hero: 'Bárbaro', monster: 'Morto Vivo', wins: 3, losses: 0 },
        { hero: 'Guerreiro', monster: 'Orc', wins: 0, losses: 1 },
      ],
      skipped: 0,
      warnings: 0,
    });
  });

  test('the expected wins add up the exact chances of the battles between known classes', async () => {
    const { expectedWins } = await reportOf(WIN + WIN + LOSS + row({ hero: 'Mago' }) + row({ hero: 'Orc' }));
    expect(expectedWins).toBeCloseTo(2 * 0.872 + 0.467, 3);
  });

  test('rounds run from 1 to 9,999, so points can be negative', async () => {
    expect((await reportOf(row({ rounds: '1' }) + row({ rounds: '9999' }))).points).toBe(99 - 9899);
  });

  test('a long log adds up, whether or not its first rows repeat', async () => {
    const unlike = Array.from({ length: 99 }, (_, index) => row({ rounds: `${index + 1}` })).join('');
    expect((await reportOf(unlike + unlike)).points).toBe(9900);
    expect((await reportOf(LOSS + LOSS + unlike)).points).toBe(194 + 4950);
  });

  test('a tie names all its leaders', async () => {
    expect(await reportOf(WIN + LOSS)).toMatchObject({
      mostPlayedHeroes: ['Bárbaro', 'Guerreiro'],
      mostFacedMonsters: ['Morto Vivo', 'Orc'],
    });
  });

  test('the first and last dates pass over those that cannot be read', async () => {
    const undated = row({ date: '' });
    expect(await reportOf(undated + WIN + LOSS + undated)).toMatchObject({
      firstDate: '2024-01-05',
      lastDate: '2024-01-06',
    });
  });

  test('results over time fit 24 periods, by joining them in pairs', async () => {
    expect((await reportOf(WIN.repeat(24))).periods).toHaveLength(24);
    expect((await reportOf((WIN + LOSS).repeat(12) + LOSS)).periods).toEqual([
      ...Array.from({ length: 12 }, () => ({ wins: 1, losses: 1 })),
      { wins: 0, losses: 1 },
    ]);
  });
});

describe('an unknown class', () => {
  const heroesOf = async (...heroes) => {
    const { matchups } = await reportOf(heroes.map((hero) => row({ hero })).join(''));
    return matchups.map(({ hero, wins }) => [hero, wins]);
  };
  const strangers = Array.from({ length: 20 }, (_, index) => `Mago ${index}`);

  test('counts under its first spelling', async () => {
    expect(await heroesOf('Ladrão', 'LADRAO', '忍者')).toEqual([
      ['Ladrão', 2],
      ['忍者', 1],
    ]);
  });

  test('is one class in a file of mixed encodings', async () => {
    const dragon = row({ hero: 'Dragão' });
    const { matchups } = await reportOf(Buffer.concat([Buffer.from(dragon, 'latin1'), Buffer.from(dragon)]));
    expect(matchups).toMatchObject([{ hero: 'Dragão', wins: 2 }]);
  });

  test('may hold a known one among the letters of another script', async () => {
    expect(await heroesOf('Paladino忍者')).toEqual([['Paladino忍者', 1]]);
  });

  test('is cut to 32 characters, never through one', async () => {
    expect(await heroesOf('𝔐'.repeat(33))).toEqual([['𝔐'.repeat(32), 1]]);
  });

  test('cannot steer a terminal or reorder a line', async () => {
    expect(await heroesOf('\x1b[2JMago\u202e\x07Azul')).toEqual([['Mago Azul', 1]]);
  });

  test('counts as "other" after the first 20, while known classes keep their names', async () => {
    expect((await heroesOf(...strangers, 'Bardo', 'Monge', 'Guerreiro')).slice(19)).toEqual([
      ['Mago 19', 1],
      ['other', 2],
      ['Guerreiro', 1],
    ]);
  });

  test('"other" and the unnamed lead only when nothing else does', async () => {
    const log = [...strangers, 'Bardo', 'Monge', 'Druida', 'Mago 3'].map((hero) =>
      row({ hero, monster: '' }),
    );
    expect(await reportOf(log.join(''))).toMatchObject({
      mostPlayedHeroes: ['Mago 3'],
      mostFacedMonsters: [''],
    });
  });
});

describe('a row that cannot count is skipped, with its line and reason', () => {
  test.each([
    ['columns', '05/01/2024;Paladino;GAN\n'],
    ['columns', '2 remarks\n'],
    ['notText', '\x01\x02\x03abc\n'],
    ...['', 'EMPATOU', 'null'].map((result) => ['result', row({ result })]),
    ...[
      '0',
      '10000',
      '-3',
      '2.5',
      '2,5',
      '1.000',
      '1e1',
      '1.2E+03',
      'NaN',
      '3 points',
      '−3',
      '3 of 4',
      'Rounds -3',
    ].map((rounds) => ['rounds', row({ rounds })]),
    ['rounds', row({ date: '', rounds: 'one round' })],
    ['noBattle', ';;GANHOU;;25\n'],
    ...['Total', '05/01/2024 Total', 'Total em 05/01/2024'].map((date) => ['noBattle', row({ date })]),
    ['noBattle', row({ hero: 'Total', monster: '' })],
  ])('%s: %j', async (reason, bad) => {
    expect(await reportOf(`${WIN}\n${bad}${LOSS}`)).toMatchObject({
      battles: 2,
      skipped: 1,
      firstSkipped: [{ line: 3, reason }],
    });
  });

  test('all are counted, and the first five are listed', async () => {
    expect(await reportOf(WIN + 'oops\r\n'.repeat(7))).toMatchObject({
      skipped: 7,
      firstSkipped: [2, 3, 4, 5, 6].map((line) => ({ line })),
    });
  });

  test('a stray quote costs no row, not even its own', async () => {
    const log = row({ hero: '"Paladino' }) + WIN + row({ monster: 'Ko"bold' }) + LOSS;
    expect(await reportOf(log)).toEqual(await reportOf(row({}) + WIN + row({}) + LOSS));
  });

  test.each([[65_536], [1000], [1]])(
    'a line may have 4,096 bytes and no more, in chunks of %i',
    async (size) => {
      const padded = (bytes) => `${' '.repeat(bytes + 1 - Buffer.byteLength(WIN))}${WIN}`;
      expect(await reportOf(padded(4096) + padded(4097) + LOSS, [size])).toMatchObject({
        battles: 2,
        firstSkipped: [{ line: 2, reason: 'tooLong' }],
      });
    },
  );

  test('a line longer than any string can be is passed over', async () => {
    async function* endless() {
      const mebibyte = Buffer.alloc(2 ** 20, 'x');
      for (let count = 0; count < 520; count++) yield mebibyte;
      yield Buffer.from(`\n${WIN}`);
    }
    expect(await readReport(endless())).toMatchObject({ battles: 1, skipped: 1 });
  });
});

describe('a title', () => {
  test('may have five lines, and a sixth is reported', async () => {
    expect((await reportOf('My battles\n'.repeat(5) + WIN)).skipped).toBe(0);
    expect((await reportOf('My battles\n'.repeat(6) + WIN)).firstSkipped).toEqual([
      { line: 6, reason: 'columns' },
    ]);
  });

  test.each([
    '05/01/2024;Palad\n',
    'ino;GANHOU;Orc\n',
    row({ result: '?' }),
    WIN.replaceAll(';', '#'),
    WIN.replaceAll(';', ' '),
  ])('does not hide the damaged first row %j', async (first) => {
    expect((await reportOf(first + WIN)).firstSkipped).toMatchObject([{ line: 1 }]);
  });
});

describe('a doubtful row counts, with its line and a warning', () => {
  test.each([
    ...['', '-', '30/02/2024', '13/13/2024', '105/01/2024', '05/01/20245'].map((date) => [
      'date',
      row({ date }),
    ]),
    ['name', row({ hero: '' })],
    ['name', row({ monster: ' ' })],
    ['extra', row({ rounds: '4;close' })],
    ['extra', row({ rounds: '4;;Total;96' })],
    ['extra', row({ rounds: '1;000' }).replaceAll(';', ',')],
  ])('%s: %j', async (reason, doubtful) => {
    expect(await reportOf(WIN + doubtful)).toMatchObject({
      battles: 2,
      warnings: 1,
      firstWarnings: [{ line: 2, reason }],
    });
  });
});

describe('a file with no battle names the cause', () => {
  test.each([
    ['nothing', '', undefined],
    ['a title and a header', 'Log\nData;Herói;Resultado;Monstro;Rodadas\n', undefined],
    ['another table', '05/01/2024;rent;paid;bank;900\n', { line: 1, reason: 'result' }],
    ['another separator', WIN.replaceAll(';', '#'), { line: 1, reason: 'columns' }],
    ['a picture with no line end', `BM6\0\0\x03${'\x7f\x01U'.repeat(2000)}`, { line: 1, reason: 'notText' }],
    [
      'a workbook',
      `PK\x03\x04\x14\0\x06\0[Content_Types].xml${'\x12\x07q'.repeat(40)}`,
      { line: 1, reason: 'notText' },
    ],
  ])('%s', async (_, log, first) => {
    const error = await reportOf(log).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(NoBattlesError);
    expect(error.first).toEqual(first);
  });
});

test('a source that fails gives no report of the part that came', async () => {
  async function* broken() {
    yield Buffer.from(WIN.repeat(100));
    throw new Error('The disk is gone.');
  }
  await expect(readReport(broken())).rejects.toThrow('The disk is gone.');
});

test('others are served while a file that came in one piece is read', async () => {
  const reading = reportOf(WIN.repeat(5000), [2 ** 20]).then(() => 'the report');
  expect(await Promise.race([reading, new Promise((done) => setImmediate(done, 'another'))])).toBe('another');
  await reading;
});
