import { parse } from 'csv-parse/sync';
import { COLUMNS } from './entry.ts';
import type { Line } from './lines.ts';

/** In the order in which they are tried: a row split by `;` may well hold a decimal comma. */
const DELIMITERS = [';', ',', '\t'].map((delimiter) => {
  const field = ` *"(?:[^"]|"")*" *|[^"${delimiter}]*`;
  return { delimiter, wellQuoted: new RegExp(`^(?:${field})(?:${delimiter}(?:${field}))*$`) };
});

/** The shape of the bot's own rows, which spares working out a dialect for each. */
const PLAIN = /^[^;"\ufeff]*;[^;"]*;[^;"]*;[^;"]*;\d+$/;
const OPEN_QUOTE = /^ *"(?:[^"]|"")*$/;

export type Fields = readonly string[];

interface Dialect {
  readonly delimiter: string;
  readonly quoted: boolean;
  readonly columns: number;
}

function countColumns(line: string, delimiter: string): number {
  let columns = 1;
  for (let at = line.indexOf(delimiter); at >= 0; at = line.indexOf(delimiter, at + 1)) columns++;
  return columns;
}

/** Quotes count only where every one is in its place. Otherwise they are text, and can swallow nothing. */
function dialectOf(line: string): Dialect | undefined {
  if (line.includes('"')) {
    const outsideQuotes = line.replace(/"[^"]*"/g, '');
    for (const { delimiter, wellQuoted } of DELIMITERS) {
      const columns = countColumns(outsideQuotes, delimiter);
      if (columns >= COLUMNS && wellQuoted.test(line)) return { delimiter, quoted: true, columns };
    }
  }
  for (const { delimiter } of DELIMITERS) {
    const columns = countColumns(line, delimiter);
    if (columns >= COLUMNS) return { delimiter, quoted: false, columns };
  }
  return undefined;
}

function withoutTrailingSeparators(line: string): string {
  let end = line.length;
  while (end > 0 && ';,\t '.includes(line.charAt(end - 1))) end--;
  return line.slice(0, end);
}

const sameDialect = (a: Dialect, b: Dialect): boolean =>
  a.delimiter === b.delimiter && a.quoted === b.quoted && a.columns === b.columns;

/**
 * Parsing is most of a report's time, and rows differ in little but their dates. So the date is set aside,
 * with any quotes, which reading it drops, and lines that are then equal are parsed once.
 */
function parseAlike(lines: readonly string[], delimiter: string, quoted: boolean): (Fields | undefined)[] {
  const distinct = new Map<string, number>();
  const parts = lines.map((line) => {
    const head = line.slice(0, line.indexOf(delimiter));
    const date = quoted && OPEN_QUOTE.test(head) ? '' : head;
    const rest = line.slice(date.length);
    return { date, place: distinct.get(rest) ?? distinct.set(rest, distinct.size).size - 1 };
  });
  const options = { delimiter, quote: quoted && '"', trim: quoted, record_delimiter: '\n' };
  const records = parse([...distinct.keys()].join('\n'), options);
  return parts.map(({ date, place }) => (date ? records[place]?.with(0, date) : records[place]));
}

/**
 * The fields of each line, or undefined for one with too few. Every line may have its own dialect, and
 * csv-parse is quick only on many even rows at once, so lines that are alike are parsed together.
 */
export function splitFields(lines: readonly Line[]): (Fields | undefined)[] {
  if (lines.every((line): line is string => PLAIN.test(line ?? ''))) return parseAlike(lines, ';', false);
  const groups: { dialect: Dialect; indexes: number[]; texts: string[] }[] = [];
  lines.forEach((line, index) => {
    const text = withoutTrailingSeparators(line?.replace(/^\ufeff/, '') ?? '');
    const dialect = dialectOf(text);
    if (!dialect) return;
    const group = groups.find((each) => sameDialect(each.dialect, dialect));
    group?.indexes.push(index);
    group?.texts.push(text);
    if (!group) groups.push({ dialect, indexes: [index], texts: [text] });
  });

  const fields = lines.map((): Fields | undefined => undefined);
  for (const { dialect, indexes, texts } of groups) {
    const records = parseAlike(texts, dialect.delimiter, dialect.quoted);
    indexes.forEach((index, position) => {
      fields[index] = records[position];
    });
  }
  return fields;
}
