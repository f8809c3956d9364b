import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NoBattlesError, RoundsInDoubtError } from '../../../../../src/games/battle/log/read/report.ts';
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
    fc.integer({ min: 1, max: 9999 }).chain((rounds) => word([`${rounds}`, `${rounds}.0`, `${rounds},0`])),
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
  const words = [
    'Rodadas',
    'rounds',
    'Duração',
    '100 -',
    'Data',
    'Hero',
    'Monstro',
    'Pontos',
    'HP',
    'Orc',
    '959',
    'de',
  ];
  const name = fc.oneof(
    fc.array(oneOf(...words), { maxLength: 3 }).map((all) => all.join(' ')),
    fc.string(),
  );
  const cell = fc.oneof(oneOf('', '41', 'PERDEU', 'Kobold', 'Paladino', '01/01/2020'), fc.string());
  const rows = fc.array(
    battle.map(({ fields }) => fields.map(([usual]) => usual)),
    { minLength: 1 },
  );
  const column = fc.record({ name, cells: fc.array(cell, { minLength: 1 }), at: fc.nat(5) });

  const delimiter = oneOf(';', ',', '\t');
  const pointsOf = (table, delimiter) =>
    reportOf(stringify(table.filter(Boolean), { delimiter })).then(
      ({ points }) => points,
      (error) => (error instanceof NoBattlesError || error instanceof RoundsInDoubtError ? 'refused' : error),
    );
  const worth = (battles) => battles.reduce((sum, fields) => sum + 100 - fields[4], 0);

  test('with any added column gives the same points, or is refused with the cause', async () => {
    await fc.assert(
      fc.asyncProperty(
        header,
        rows,
        column,
        delimiter,
        async (names, battles, { name, cells, at }, between) => {
          // Such a row reads as if the column stood before the result. The others are skipped, each with its reason.
          fc.pre(names !== undefined || at !== 3 || !cells.includes('PERDEU'));
          const wider = battles.map((row, line) => row.toSpliced(at, 0, cells[line % cells.length]));
          expect([worth(battles), 'refused']).toContain(
            await pointsOf([names?.toSpliced(at, 0, name), ...wider], between),
          );
        },
      ),
      { numRuns: 500 },
    );
  });

  test('with any line of totals gives the same points', async () => {
    const sum = fc.integer({ min: 1, max: 9999 }).map(String);
    const total = fc.oneof(oneOf('', 'GANHOU', 'PERDEU', 'Rodadas'), sum);
    const totals = fc.oneof(
      fc.tuple(oneOf('', 'Geral'), total, total, total, sum),
      fc.tuple(
        oneOf('Total', 'TOTAIS', 'Soma', 'Média'),
        oneOf('', 'Paladino'),
        total,
        oneOf('', 'Orc'),
        sum,
      ),
    );
    await fc.assert(
      fc.asyncProperty(
        header,
        rows,
        totals,
        fc.nat(),
        delimiter,
        async (names, battles, line, at, between) => {
          const table = [names, ...battles.toSpliced(at % (battles.length + 1), 0, line)];
          expect(await pointsOf(table, between)).toBe(worth(battles));
        },
      ),
      { numRuns: 300 },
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
      if (error instanceof RoundsInDoubtError) return { cause: error.columns };
      throw error;
    });
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), chunkSizes, async (pieces, sizes) => {
      const bytes = Buffer.concat(pieces.map((each) => Buffer.from(each)));
      expect(await outcome(bytes, sizes)).toEqual(await outcome(bytes));
    }),
  );
});
