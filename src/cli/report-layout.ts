import { relative } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import type { Review } from '../games/battle/log/read/review.ts';
import type { Report } from '../games/battle/log/read/tally.ts';
import {
  className,
  reportColumns,
  reportFigures,
  reportNotes,
  reportTable,
  reviewFindings,
  type Section,
} from '../games/battle/report/sections.ts';
import type { ReportText } from '../games/battle/report/text/index.ts';

export type ReviewedFile = { readonly file: string } & (Review | { readonly error: string });

const indented = (sections: Section[]): string =>
  sections.flatMap(({ heading, lines }) => [heading, ...lines.map((line) => `  ${line}`)]).join('\n');

export function layOutReport(text: ReportText, review: Review): string {
  const figures = Object.values(reportFigures(text, review));
  const width = Math.max(...figures.map(([label]) => label.length)) + 2;
  const head = figures.map(
    ([label, value, aside]) => label.padEnd(width) + value + (aside ? ` (${aside})` : ''),
  );
  return [
    head.join('\n'),
    `${text.tableKey}:\n${indented(reportTable(text, review))}`,
    indented(reportColumns(text, review)),
    indented(reportNotes(text, review)),
    indented(reviewFindings(text, review, ({ written, corrected }) => [`  ${written}`, `  ${corrected}`])),
  ]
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

/** Each path is given from `folder` on, if there is one. */
export function layOutTable(text: ReportText, files: ReviewedFile[], folder: string): string {
  const pathOf = (file: string): string => (folder && relative(folder, file)) || file;
  const { headings } = text.terminal;
  const keys = REVIEW_KEYS.filter((key) => key !== 'losses');
  const show = (value: number | string[]): string =>
    Array.isArray(value) ? value.map((name) => className(text, name)).join(', ') : text.format.number(value);
  const rows = [
    { cells: [headings.file, ...keys.map((key) => headings[key])], remark: '' },
    ...files.map((row) => ({
      cells: [pathOf(row.file), ...('error' in row ? [] : keys.map((key) => show(row[key])))].map(printable),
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

/** A spreadsheet may split at either separator. So text that holds one is quoted, and no formula can start after it. */
function textCell(cell: string): { value: string; quoted: boolean } {
  const value = printable(cell).replace(/(?<=^|[;,])(?=[\s"]*[=+@-])/g, "'");
  return { value, quoted: /[;,]/.test(value) };
}

/** A spreadsheet that writes a decimal comma expects semicolons between the cells. */
export function layOutCsv(text: ReportText, files: ReviewedFile[], hasDecimalComma: boolean): string {
  const rows = files.map((row) =>
    'error' in row ? row : { ...row, columnsRead: columnsOnOneLine(text, row) },
  );
  // LibreOffice also splits at commas unless it is told not to. With the one decimal last, that moves no other figure.
  const figures = hasDecimalComma
    ? [...REVIEW_KEYS.filter((key) => key !== 'expectedWins'), 'expectedWins']
    : REVIEW_KEYS;
  return stringify(rows, {
    // Without the mark, Excel garbles the accents.
    bom: true,
    delimiter: hasDecimalComma ? ';' : ',',
    header: true,
    columns: ['file', ...figures, 'error', 'columnsRead'],
    eof: false,
    cast: {
      string: textCell,
      object: (names) => textCell(Object.values(names).join(' / ')),
      number: (value) => String(Number(value.toFixed(2))).replace('.', hasDecimalComma ? ',' : '.'),
    },
  });
}
