import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ColumnInDoubtError, NoBattlesError } from '../../../../../src/games/battle/log/read/report.ts';
import { ENCODINGS, reportOf, totalsOf, WIN } from '../logs.ts';

const oneOf = fc.constantFrom;
const chunkSizes = fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 1, maxLength: 5 });

/** Each field is its clean spelling and some other. */
const word = (...words) => oneOf(...words).chain((all) => fc.tuple(fc.constant(all[0]), oneOf(...all)));
const date = fc
  .date({ min: new Date('2000-01-01'), max: new Date('2099-12-31'), noInvalidDate: true })
  .chain((day) => {
    const [y, m, d] = day.toISOString().split(/[-T]/);
    return word([
      `${d}/${m}/${y}`,
      `${Number(d)}/${Number(m)}/${y.slice(2)}`,
      `${y}-${m}-${d}`,
      day.toISOString(),
    ]);
  });

const battle = fc.record({
  fields: fc.tuple(
    date,
    word(['Guerreiro', 'warrior'], ['Bárbaro', 'Ba\u0301rbaro', 'BARBARO'], ['Paladino', 'Paladin']),
    word(['GANHOU', 'Venceu', 'won'], ['PERDEU', 'perdeu', 'LOST']),
    word(['Morto Vivo', 'morto-vivo', 'Undead'], ['Orc', 'ORC'], ['Kobold']),
    fc.integer({ min: 1, max: 50 }).chain((rounds) => word([`${rounds}`, `${rounds}.0`, `${rounds},0`])),
  ),
  wrappers: fc.array(oneOf('$', '"$"', ' $ ', ' "$" ', '" $"'), { minLength: 5, maxLength: 5 }),
  separator: oneOf(';', ',', '\t'),
  trailing: fc.nat(2),
  end: oneOf('\n', '\r\n', '\r', '\n\n', '\r\n;;;;\r\n'),
  times: fc.integer({ min: 1, max: 3 }),
});

const clean = ({ fields, times }) => `${fields.map(([usual]) => usual).join(';')}\n`.repeat(times);

function spelt({ fields, wrappers, separator, trailing, end, times }) {
  const cells = fields.map(([, other], column) => wrappers[column].replace('$', other));
  return (cells.join(separator) + separator.repeat(trailing) + end).repeat(times);
}

test('any spelling, encoding and chunking of a log gives the same report', async () => {
  const battles = fc.array(battle, { minLength: 1, maxLength: 30, size: 'max' });
  const top = oneOf('', 'Batalhas\n', 'Data\tHerói\tResultado\tMonstro\tRodadas\r\n');
  await fc.assert(
    fc.asyncProperty(
      battles,
      top,
      oneOf(...Object.values(ENCODINGS)),
      chunkSizes,
      async (rows, title, encode, sizes) => {
        const expected = await totalsOf(rows.map(clean).join(''));
        expect(await totalsOf(encode(title + rows.map(spelt).join('')), sizes)).toEqual(expected);
      },
    ),
  );
});

describe('a clean log', () => {
  const header = oneOf(
    undefined,
    ['Data', 'Herói', 'Resultado', 'Monstro', 'Rodadas'],
    [
      'Data da batalha',
      'Herói escolhido',
      'Resultado da batalha',
      'Monstro enfrentado',
      'Quantidade de rodadas',
    ],
    ['Day', 'Hero class', 'Outcome', 'Enemy', 'Turns'],
  );
  const rows = fc.array(
    battle.map(({ fields }) => fields.map(([usual]) => usual)),
    { minLength: 1 },
  );
  const log = fc.record({ names: header, battles: rows, delimiter: oneOf(';', ',', '\t', '|') });
  const phrase = (...words) => fc.array(oneOf(...words), { maxLength: 3 }).map((all) => all.join(' '));
  const number = fc.integer({ min: 1, max: 9999 }).map(String);
  const worth = (battles) => battles.reduce((sum, fields) => sum + 100 - fields[4], 0);

  /** Undefined if the file is refused with its cause. */
  const reportOn = (table, delimiter) =>
    reportOf(stringify(table.filter(Boolean), { delimiter })).catch((error) => {
      if (!(error instanceof NoBattlesError || error instanceof ColumnInDoubtError)) throw error;
    });

  const cell = fc.oneof(
    oneOf(
      '',
      'PERDEU',
      'Kobold',
      'Paladino',
      '01/01/2020',
      'hit; miss; hit, miss, hit, miss, hit; miss; hit',
    ),
    number,
    fc.string(),
  );
  const columnCalled = (name) => fc.record({ name, cells: fc.array(cell, { minLength: 1 }), at: fc.nat(5) });
  const withColumn = ({ names, battles }, { name, cells, at }) => [
    names?.toSpliced(at, 0, name),
    ...battles.map((row, line) => row.toSpliced(at, 0, cells[line % cells.length])),
  ];

  test('with any added column gives the same points, or is refused with the cause', async () => {
    const name = fc.oneof(
      phrase('Rodadas', 'Round', 'Duração', '(ms)', '100 -', 'Hero', 'Monstro', 'Pontos', 'Orc', '959', 'de'),
      fc.string(),
    );
    await fc.assert(
      fc.asyncProperty(log, columnCalled(name), async (clean, column) => {
        const report = await reportOn(withColumn(clean, column), clean.delimiter);
        expect(report?.points).toBeOneOf([worth(clean.battles), undefined]);
      }),
      { numRuns: 1000 },
    );
  });

  test('with a second column of dates or results loses no battle without saying why', async () => {
    await fc.assert(
      fc.asyncProperty(log, columnCalled(oneOf('Data', 'Resultado')), async (clean, column) => {
        const report = await reportOn(withColumn(clean, column), clean.delimiter);
        fc.pre(report !== undefined && report.skipped === report.firstSkipped.length);
        const firstLine = clean.names ? 2 : 1;
        const isSkipped = (at) => report.firstSkipped.some(({ line }) => line === firstLine + at);
        expect(report.points).toBe(worth(clean.battles.filter((_, at) => !isSkipped(at))));
      }),
      { numRuns: 300 },
    );
  });

  test('under a name for its rounds that is not known is refused, whatever column is added', async () => {
    const names = ['Data', 'Herói', 'Resultado', 'Monstro', 'Rodadas da luta'];
    const column = columnCalled(oneOf('Duração', 'Duração (ms)', 'Round', 'Turno', 'Total de rodadas'));
    await fc.assert(
      fc.asyncProperty(rows, column, async (battles, added) => {
        expect(await reportOn(withColumn({ names, battles }, added), ';')).toBeUndefined();
      }),
    );
  });

  const sums = fc.tuple(
    oneOf('', 'Paladino', 'Todos'),
    fc.oneof(oneOf('', 'GANHOU', 'PERDEU', 'Rodadas'), number),
    oneOf('', 'Orc'),
    number,
    fc.oneof(oneOf(''), number),
  );

  test('with a line of totals anywhere gives the same points', async () => {
    const label = oneOf('Total', 'TOTAIS', 'Soma', 'Média', 'Subtotal 2024', '05/01/2024 Total');
    await fc.assert(
      fc.asyncProperty(log, label, sums, fc.nat(), async ({ names, battles, delimiter }, first, rest, at) => {
        const table = [names, ...battles.toSpliced(at % (battles.length + 1), 0, [first, ...rest])];
        expect((await reportOn(table, delimiter))?.points).toBe(worth(battles));
      }),
      { numRuns: 300 },
    );
  });

  test('with any summary under it gives the same points', async () => {
    const label = fc.stringMatching(/^[A-Za-zçãé][A-Za-zçãé :]{0,15}$/);
    const top = fc.oneof(
      fc.tuple(label),
      fc.tuple(label, sums).map((cells) => cells.flat()),
      fc.shuffledSubarray(['', 'Herói', 'Resultado', 'Monstro', 'Batalhas', 'Rodadas', 'Pontos'], {
        minLength: 6,
      }),
    );
    const line = fc.tuple(fc.oneof(oneOf('', 'Guerreiro', '2024'), label), sums).map((cells) => cells.flat());
    await fc.assert(
      fc.asyncProperty(log, top, fc.array(line), async ({ names, battles, delimiter }, first, rest) => {
        expect((await reportOn([names, ...battles, first, ...rest], delimiter))?.points).toBe(worth(battles));
      }),
      { numRuns: 500 },
    );
  });
});

const PIECES = [
  ';',
  ';;;;',
  ',',
  ',,,,',
  '\t',
  '"',
  '""',
  ' ',
  '\0',
  '\u00a0',
  '\u2028',
  '\ufeff',
  'GANHOU',
  'Orc',
  '7',
];
const noise = fc.string({ unit: oneOf(...PIECES), maxLength: 25, size: 'max' });

test('every line that is not blank is counted or reported, and costs no other', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(noise, { size: 'medium' }), chunkSizes, async (lines, sizes) => {
      const report = await reportOf(WIN.repeat(15) + lines.map((line) => `${line}\n${WIN}`).join(''), sizes);
      const filled = lines.filter((line) => /\w/.test(line)).length;
      expect(report.matchups[0].wins).toBe(15 + lines.length);
      expect(report.battles + report.skipped).toBe(15 + lines.length + filled);
    }),
  );
});

test('arbitrary bytes give a report or a named cause, the same in any chunks', async () => {
  const piece = fc.oneof(fc.uint8Array({ size: 'medium' }), noise, oneOf(WIN, '\r', '\n', [0xff, 0xfe]));
  const outcome = (bytes, sizes?) =>
    reportOf(bytes, sizes).catch((error) => {
      if (error instanceof NoBattlesError) return { cause: error.first };
      if (error instanceof ColumnInDoubtError) return { cause: error.columns };
      throw error;
    });
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), chunkSizes, async (pieces, sizes) => {
      const bytes = Buffer.concat(pieces.map((each) => Buffer.from(each)));
      expect(await outcome(bytes, sizes)).toEqual(await outcome(bytes));
    }),
  );
});
