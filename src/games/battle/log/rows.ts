import { COLUMNS, LogEntry } from './entry.ts';
import { type Fields, splitFields } from './fields.ts';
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

const wordsOf = (line: string): string[] => line.split(/[^\p{Letter}\p{Mark}]+/u);
const isClass = (name: string): boolean => classOf(name) !== undefined;
const isResult = (word: string): boolean => readResult(word) !== null;

/** A header may come anywhere, as it does when logs are joined end to end. */
const isHeader = (line: string): boolean =>
  !/\d/.test(line) &&
  /rodada|round|turn/i.test(line) &&
  line.split(SEPARATOR).length >= COLUMNS &&
  !wordsOf(line).some(isClass);

/** Even one that is cut short, or split by something other than a separator. */
function looksLikeBattle(line: string): boolean {
  const cells = line.split(SEPARATOR).filter((cell) => cell.trim());
  if (cells.length > 1 && readDate(cells[0] ?? '') !== null) return true;
  if (cells.length > 1 && cells.some((cell) => isResult(cell) || isClass(cell))) return true;
  return /\d/.test(line) && wordsOf(line).some(isResult);
}

function warningFor({ date, hero, monster }: LogEntry, fields: Fields): Warning | undefined {
  if (date === null) return 'date';
  if (hero === null || monster === null) return 'name';
  if (fields.length === COLUMNS) return undefined;
  // Split by commas, "12,0" leaves a zero over. "1,000" may be a thousand, so it keeps its warning.
  const extra = !/^0{0,2}$/.test(
    fields
      .slice(COLUMNS)
      .join('')
      .replace(/[\s\p{Control}"]/gu, ''),
  );
  return extra ? 'extra' : undefined;
}

/** One record for each row. Only blank lines, headers and a title at the top pass without one. */
export async function* readRows(batches: AsyncIterable<Line[]>): AsyncGenerator<Row[]> {
  let line = 0;
  let titleLinesLeft = MAX_TITLE_LINES;

  function read(text: Line, fields: Fields | undefined): Row | undefined {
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
