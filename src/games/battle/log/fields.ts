import { parse } from 'csv-parse/sync';
import { COLUMNS } from './spelling.ts';

export type Fields = readonly string[];

/** In the order in which they are tried: a row split by `;` may well hold a decimal comma. */
export const SEPARATORS = [';', '||', '|', ',', '\t'];

/** Quotes count only where every one is in its place. Otherwise they are text, and can swallow no other row. */
const DIALECTS = ['"', ''].flatMap((quote) =>
  SEPARATORS.map((delimiter) => {
    const field = `(?: *"(?:[^"]|"")*" *|[^"${delimiter}]*)`;
    const wellQuoted = new RegExp(`^${field}(?:[${delimiter}]{${delimiter.length}}${field})*$`);
    return {
      wellQuoted,
      options: { delimiter, quote: quote || false, trim: !!quote, record_delimiter: '\n' },
    };
  }),
);

/** Dates, times and ids, which are all that tells most rows apart. */
const VARYING_START = /^("?)([\w/.: -]*)/;
const TRAILING_SEPARATORS = /(?<![;,|\t ])[;,|\t ]+$/;

/** The first dialect that splits a line into enough columns, and how many. */
function shapeOf(line: string): [dialect: number, columns: number] | undefined {
  const unquoted = line.includes('"') ? line.replace(/"[^"]*"/g, '') : undefined;
  for (const [dialect, { wellQuoted, options }] of DIALECTS.entries()) {
    const text = options.quote ? unquoted : line;
    const columns = text?.includes(options.delimiter) ? text.split(options.delimiter).length : 0;
    if (columns >= COLUMNS.length && (!options.quote || wellQuoted.test(line))) return [dialect, columns];
  }
  return undefined;
}

/**
 * The fields of each line, or none if it has too few. Every line may have its own dialect, but csv-parse is quick
 * only on many rows of one shape, so those go to it together. Lines that differ only at the start go once.
 */
export function splitFields(lines: readonly string[]): Fields[] {
  const parsed = new Map<string, { text: string; fields: Fields }>();
  const batches = new Map<number, { text: string; fields: Fields }[]>();
  const parts = lines.map((line) => {
    const [{ length } = '', quote = '', start = ''] = VARYING_START.exec(line) ?? [];
    const rest = quote + line.slice(length);
    let shared = parsed.get(rest);
    if (shared) return { start, shared };
    const trimmed = rest.replace(TRAILING_SEPARATORS, '');
    const trimmedShape = shapeOf(trimmed);
    const shape = trimmedShape ?? shapeOf(rest);
    parsed.set(rest, (shared = { text: trimmedShape ? trimmed : rest, fields: [] }));
    const key = shape ? shape[1] * DIALECTS.length + shape[0] : 0;
    if (shape && !batches.get(key)?.push(shared)) batches.set(key, [shared]);
    return { start, shared };
  });
  for (const [key, batch] of batches) {
    const records = parse(
      batch.map(({ text }) => text).join('\n'),
      DIALECTS[key % DIALECTS.length]?.options ?? {},
    );
    for (const [index, shared] of batch.entries()) shared.fields = records[index] ?? [];
  }
  return parts.map(({ start, shared: { fields } }) =>
    fields.length > 0 ? fields.with(0, start + fields[0]) : fields,
  );
}
