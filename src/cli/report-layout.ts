import { stringify } from 'csv-stringify/sync';
import type { Review } from '../games/battle/log/read/report.ts';
import type { Report } from '../games/battle/log/read/tally.ts';
import {
  className,
  reportColumns,
  reportFigures,
  reportNotes,
  reportTable,
} from '../games/battle/report/sections.ts';
import type { ReportText } from '../games/battle/report/text/index.ts';

export type ReviewedFile = { readonly file: string } & (Review | { readonly error: string });

/** What a teacher looks for, with the lines of the first few rows of each kind. */
function layOutFindings({ terminal }: ReportText, review: Review): string {
  const { offFormat, impossible, firstOffFormat, firstImpossible } = review;
  return [
    ...(offFormat > 0
      ? [`${terminal.offFormat(offFormat)}\n  ${terminal.lines(firstOffFormat, offFormat)}`]
      : []),
    ...(impossible > 0
      ? [`${terminal.impossible(impossible)}\n  ${terminal.lines(firstImpossible, impossible)}`]
      : []),
  ].join('\n');
}

export function layOutReport(text: ReportText, report: Review): string {
  const figures = Object.values(reportFigures(text, report));
  const width = Math.max(...figures.map(([label]) => label.length)) + 2;
  const [table, columns, notes] = [reportTable, reportColumns, reportNotes].map((sectionsOf) =>
    sectionsOf(text, report)
      .flatMap(({ heading, lines }) => [heading, ...lines.map((line) => `  ${line}`)])
      .join('\n'),
  );
  const head = figures.map(
    ([label, value, aside]) => label.padEnd(width) + value + (aside ? ` (${aside})` : ''),
  );
  return [head.join('\n'), `${text.tableKey}:\n${table}`, columns, notes, layOutFindings(text, report)]
    .filter(Boolean)
    .join('\n\n');
}

const REVIEW_KEYS = [
  'battles',
  'wins',
  'losses',
  'expectedWins',
  'points',
  'mostPlayedHeroes',
  'mostFacedMonsters',
  'skipped',
  'warnings',
  'offFormat',
  'impossible',
] as const;

/** A student chose the file's name, which must not steer the teacher's terminal. */
export const printable = (cell: string): string =>
  cell.normalize('NFC').replace(/[\p{Control}\p{Bidi_Control}]/gu, '?');

const columnsOnOneLine = (text: ReportText, report: Report): string =>
  reportColumns(text, report)
    .map(({ heading, lines }) => `${heading}. ${lines.join(', ')}.`)
    .join(' ');

export function layOutTable(text: ReportText, files: ReviewedFile[]): string {
  const { headings } = text.terminal;
  const keys = REVIEW_KEYS.filter((key) => key !== 'losses');
  const show = (value: number | string[]): string =>
    Array.isArray(value) ? value.map((name) => className(text, name)).join(', ') : text.format.number(value);
  const rows = [
    { cells: [headings.file, ...keys.map((key) => headings[key])], remark: '' },
    ...files.map((row) => ({
      cells: [row.file, ...('error' in row ? [] : keys.map((key) => show(row[key])))].map(printable),
      remark: printable('error' in row ? row.error : columnsOnOneLine(text, row)),
    })),
  ];
  const pads = ['file', ...keys].map((key, column) => {
    const width = rows.reduce((widest, { cells }) => Math.max(widest, cells[column]?.length ?? 0), 0);
    const isText = key === 'file' || key === 'mostPlayedHeroes' || key === 'mostFacedMonsters';
    return (cell: string): string => (isText ? cell.padEnd(width) : cell.padStart(width));
  });
  return rows
    .map(({ cells, remark }) =>
      [...cells.map((cell, column) => pads[column]?.(cell)), remark].join('  ').trimEnd(),
    )
    .join('\n');
}

/** After a semicolon too, since a spreadsheet set up for Brazil starts a new cell there. */
const defuse = (cell: string): string => printable(cell).replace(/(?<=^|;)(?=\s*[=+@-])/g, "'");

export function layOutCsv(text: ReportText, files: ReviewedFile[]): string {
  const rows = files.map((row) =>
    'error' in row ? row : { ...row, columnsRead: columnsOnOneLine(text, row) },
  );
  return stringify(rows, {
    // Without the mark, Excel garbles the accents.
    bom: true,
    header: true,
    columns: ['file', ...REVIEW_KEYS, 'error', 'columnsRead'],
    eof: false,
    cast: {
      string: defuse,
      object: (names) => defuse(Object.values(names).join(' / ')),
      number: (value) => String(Number(value.toFixed(2))),
    },
  });
}
