import { COLUMNS, LogEntry } from './entry.ts';
import { splitFields } from './fields.ts';
import type { Line } from './lines.ts';
import { classOf, readDate, readResult } from './spelling.ts';

export type SkipReason = 'tooLong' | 'notText' | 'columns' | 'result' | 'rounds';
export type Warning = 'date' | 'name' | 'extra';

export type Row =
  | { readonly line: number; readonly entry: LogEntry; readonly warning: Warning | undefined }
  | { readonly line: number; readonly skipped: SkipReason };

const MAX_TITLE_LINES = 5;
const SEPARATOR = /[;,\t]/;
const BLANK = /^[\s\p{Control};,"]*$/u;
const BINARY = /[^\P{Control}\t]/u;

/** A header may come anywhere, as it does when logs are joined end to end. */
const isHeader = (line: string): boolean =>
  !/\d/.test(line) && /rodada|round|turno/i.test(line) && line.split(SEPARATOR).length >= COLUMNS;

function looksLikeBattle(line: string): boolean {
  const cells = line.split(SEPARATOR).filter((cell) => cell.trim());
  const battleWord = (cell: string): boolean => readResult(cell) !== null || classOf(cell) !== undefined;
  return cells.length > 1 && (readDate(cells[0] ?? '') !== null || cells.some(battleWord));
}

function warningFor({ date, hero, monster }: LogEntry, fields: string[]): Warning | undefined {
  if (date === null) return 'date';
  if (hero === null || monster === null) return 'name';
  // A lone zero is the rest of "12,0" in a row split by commas.
  const extra = fields.length > COLUMNS && !/^[\s\p{Control}0"]*$/u.test(fields.slice(COLUMNS).join(''));
  return extra ? 'extra' : undefined;
}

/** One record for each row. Only blank lines, headers and a title at the top pass without one. */
export async function* readRows(batches: AsyncIterable<Line[]>): AsyncGenerator<Row[]> {
  let line = 0;
  let titleLinesLeft = MAX_TITLE_LINES;

  function read(text: Line, fields: string[] | undefined): Row | undefined {
    if (text === null) return { line, skipped: 'tooLong' };
    const entry = fields ? LogEntry.parse(fields) : 'columns';
    if (entry instanceof LogEntry) return { line, entry, warning: warningFor(entry, fields ?? []) };
    if (BLANK.test(text) || isHeader(text)) return undefined;
    if (BINARY.test(text)) return { line, skipped: 'notText' };
    return titleLinesLeft-- > 0 && !looksLikeBattle(text) ? undefined : { line, skipped: entry };
  }

  for await (const lines of batches) {
    const rows: Row[] = [];
    splitFields(lines).forEach((fields, index) => {
      line++;
      const row = read(lines[index] ?? null, fields);
      if (!row) return;
      titleLinesLeft = 0;
      rows.push(row);
    });
    yield rows;
  }
}
