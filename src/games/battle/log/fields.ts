import { parse } from 'csv-parse/sync';
import { COLUMNS } from './spelling.ts';

export type Fields = readonly string[];

/** In the order in which they are tried: a row split by `;` may well hold a decimal comma. */
const DELIMITERS = [';', '||', '|', ',', '\t'].map((delimiter) => {
  const field = `(?: *"(?:[^"]|"")*" *|[^"${delimiter}]*)`;
  return { delimiter, wellQuoted: new RegExp(`^${field}(?:[${delimiter}]{${delimiter.length}}${field})*$`) };
});

/** A date, a time or an id, which is all that tells most rows apart. */
const VARYING_START = /"?[\w/.: -]*/y;

/** Lines that csv-parse can take together, which it does quickly only if all have as many columns. */
interface Batch {
  readonly delimiter: string;
  readonly quoted: boolean;
  readonly columns: number;
  readonly lines: string[];
  records?: Fields[];
}

function countColumns(line: string, delimiter: string): number {
  let columns = 1;
  for (let at = -delimiter.length; (at = line.indexOf(delimiter, at + delimiter.length)) >= 0; ) columns++;
  return columns;
}

/** Quotes count only where every one is in its place. Otherwise they are text, and can swallow no other row. */
function batchFor(line: string, batches: Batch[], quoted = line.includes('"')): Batch | undefined {
  const outsideQuotes = quoted ? line.replace(/"[^"]*"/g, '') : line;
  for (const { delimiter, wellQuoted } of DELIMITERS) {
    const columns = countColumns(outsideQuotes, delimiter);
    if (columns < COLUMNS.length || (quoted && !wellQuoted.test(line))) continue;
    const alike = batches.find(
      (it) => it.columns === columns && it.delimiter === delimiter && it.quoted === quoted,
    );
    if (!alike) batches.push({ delimiter, quoted, columns, lines: [] });
    return alike ?? batches.at(-1);
  }
  return quoted ? batchFor(line, batches, false) : undefined;
}

/** Trailing separators need not be the line's own, so they are dropped unless that leaves too few columns. */
function addToBatch(line: string, batches: Batch[]): { batch: Batch | undefined; index: number } {
  let end = line.length;
  while (end > 0 && ';,|\t '.includes(line.charAt(end - 1))) end--;
  let text = line.slice(0, end);
  const batch = batchFor(text, batches) ?? batchFor((text = line), batches);
  return { batch, index: (batch?.lines.push(text) ?? 0) - 1 };
}

/** The fields of each line, or none if it has too few. Lines that differ only at the start are parsed once. */
export function splitFields(lines: readonly string[]): Fields[] {
  const batches: Batch[] = [];
  const places = new Map<string, ReturnType<typeof addToBatch>>();
  const parts = lines.map((line) => {
    VARYING_START.lastIndex = 0;
    VARYING_START.test(line);
    const quote = line.startsWith('"') ? '"' : '';
    const start = line.slice(quote.length, VARYING_START.lastIndex);
    const rest = quote + line.slice(VARYING_START.lastIndex);
    let place = places.get(rest);
    if (!place) places.set(rest, (place = addToBatch(rest, batches)));
    return { start, place };
  });
  for (const batch of batches) {
    const options = { delimiter: batch.delimiter, quote: batch.quoted && '"', trim: batch.quoted };
    batch.records = parse(batch.lines.join('\n'), { ...options, record_delimiter: '\n' });
  }
  return parts.map(({ start, place: { batch, index } }) => {
    const fields = batch?.records?.[index]?.slice() ?? [];
    if (fields.length > 0) fields[0] = start + fields[0];
    return fields;
  });
}
