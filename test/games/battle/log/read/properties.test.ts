import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NoBattlesError } from '../../../../../src/games/battle/log/read/report.ts';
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

describe('a clean log with a header, and one column more', () => {
  const COLUMNS = ['date', 'hero', 'result', 'monster', 'rounds'];
  const header = oneOf(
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
    'Data',
    'Hero',
    'Resultado',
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

  test('gives the same totals, or says that it read that column', async () => {
    await fc.assert(
      fc.asyncProperty(
        header,
        rows,
        column,
        oneOf(';', ',', '\t'),
        async (names, battles, added, delimiter) => {
          const { name, cells, at } = added;
          const table = [names, ...battles];
          const wider = table.map((row, line) =>
            row.toSpliced(at, 0, line === 0 ? name : cells[line % cells.length]),
          );
          const expected = await totalsOf(stringify(table, { delimiter }));
          const outcome = await reportOf(stringify(wider, { delimiter })).catch((error) => error);
          const { columnsRead = [], rowsInOtherColumns, ...totals } = outcome;
          const saysItReadIt = columnsRead.some((choice) =>
            COLUMNS.some((each) => choice[each]?.column === at + 1),
          );
          const refusesRows = outcome instanceof NoBattlesError || totals.skipped > 0;
          const rivalsAName = /rodada|round|data|hero|resultado|monstro/i.test(name);
          if (saysItReadIt || (rivalsAName && refusesRows)) return;
          const { warnings, firstWarnings } = totals;
          expect(totals).toEqual({ ...expected, warnings, firstWarnings });
          expect(columnsRead.length, 'ways of reading').toBeGreaterThanOrEqual(/\w/.test(name) ? 1 : 0);
        },
      ),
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
      throw error;
    });
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), chunkSizes, async (pieces, sizes) => {
      const bytes = Buffer.concat(pieces.map((each) => Buffer.from(each)));
      expect(await outcome(bytes, sizes)).toEqual(await outcome(bytes));
    }),
  );
});
