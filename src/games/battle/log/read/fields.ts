import { parse } from 'csv-parse/sync';
import { COLUMNS } from '../words.ts';

export type Fields = readonly string[];

/** In the order in which they are tried: a row split by `;` may well hold a decimal comma. */
const DELIMITERS = [';', '||', '|', ',', '\t'].map((delimiter) => {
  const field = `(?: *"(?:[^"]|"")*" *|[^"${delimiter}]*)`;
  return { delimiter, wellQuoted: new RegExp(`^${field}(?:[${delimiter}]{${delimiter.length}}${field})*$`) };
});

/** How a line is written. csv-parse is quick only on many lines at once, all of which have the same shape. */
interface Shape {
  readonly delimiter: string;
  readonly quoted: boolean;
  readonly columns: number;
}

function countColumns(line: string, delimiter: string): number {
  let columns = 1;
  for (let at = line.indexOf(delimiter); at >= 0; at = line.indexOf(delimiter, at + delimiter.length))
    columns++;
  return columns;
}

/** Quotes count only where every one is in its place. Otherwise they are text, and can swallow no other row. */
function shapeOf(line: string, quoted = line.includes('"')): Shape | undefined {
  const outsideQuotes = quoted ? line.replace(/"[^"]*"/g, '') : line;
  for (const { delimiter, wellQuoted } of DELIMITERS) {
    const columns = countColumns(outsideQuotes, delimiter);
    if (columns >= COLUMNS.length && (!quoted || wellQuoted.test(line)))
      return { delimiter, quoted, columns };
  }
  return quoted ? shapeOf(line, false) : undefined;
}

function withoutTrailingSeparators(line: string): string {
  let end = line.length;
  while (end > 0 && ';,|\t '.includes(line.charAt(end - 1))) end--;
  return line.slice(0, end);
}

/** The fields of each line, or nothing for a line that has too few. */
export function splitFields(lines: readonly string[]): (Fields | undefined)[] {
  const batches = new Map<string, { shape: Shape; texts: string[]; indexes: number[] }>();
  lines.forEach((line, index) => {
    if (line === '') return;
    // Trailing separators need not be the line's own, so they are dropped unless that leaves too few columns.
    let text = withoutTrailingSeparators(line);
    const shape = shapeOf(text) ?? shapeOf((text = line));
    if (!shape) return;
    const key = `${shape.delimiter}${shape.quoted}${shape.columns}`;
    const batch = batches.get(key) ?? { shape, texts: [], indexes: [] };
    batches.set(key, batch);
    batch.texts.push(text);
    batch.indexes.push(index);
  });
  const fields = Array<Fields | undefined>(lines.length);
  for (const { shape, texts, indexes } of batches.values()) {
    const { delimiter, quoted } = shape;
    const csv = texts.join('\n');
    // Trimming makes csv-parse half as slow again, and only a space beside a quote needs it.
    const trim = quoted && / "|" /.test(csv);
    const records = parse(csv, { delimiter, quote: quoted && '"', trim, record_delimiter: '\n' });
    for (const [at, index] of indexes.entries()) fields[index] = records[at];
  }
  return fields;
}
