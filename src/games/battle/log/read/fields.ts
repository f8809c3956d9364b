import { parse } from 'csv-parse/sync';
import { COLUMNS, LOST, WON } from '../words.ts';
import { fieldReader } from './clean-field.ts';
import { classOf, columnOf, resultOf } from './spelling.ts';
import { HERO_NAMES, MONSTER_NAMES, readRounds } from './values.ts';

export type Fields = readonly string[];

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** Empty if no separator gives it five. */
  readonly fields: Fields;
  /** Whether it looks like the assignment's example, as the bot's own rows do. */
  readonly inFormat: boolean;
}

/** The assignment's example, with or without a final `;`. Such rows skip csv-parse, which halves a report's time. */
const ASSIGNMENT_FORMAT = new RegExp(
  `^(\\d\\d/\\d\\d/\\d{4});(${HERO_NAMES.join('|')});(${WON}|${LOST});(${MONSTER_NAMES.join('|')});([1-9]\\d{0,3});?$`,
);

/** Of two that split a line equally well, the earlier is its own. */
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

export const isEmpty = (field: string): boolean => !/[^\s\p{Control}"]/u.test(field);

/** Splits at every separator, for a line that has too few fields to show which is its own. */
export const splitLoosely = (text: string): Fields => text.split(/[;,|\t]/);

function countColumns(text: string, delimiter: string): number {
  let columns = 1;
  for (let at = text.indexOf(delimiter); at >= 0; at = text.indexOf(delimiter, at + delimiter.length))
    columns++;
  return columns;
}

const meaningOf = fieldReader((text) => {
  if (resultOf(text) !== null) return 'a result';
  return readRounds(text) === null ? (classOf(text) ?? columnOf(text)) : 'a number';
});

/** A separator inside a note cuts out pieces of the note. The line's own cuts out a result, classes and a number. */
function bestShape(text: string, shapes: Shape[]): Shape | undefined {
  const meanings = shapes.map(
    ({ delimiter }) => new Set(text.split(delimiter).map(meaningOf).filter(Boolean)).size,
  );
  return shapes[meanings.indexOf(Math.max(...meanings))];
}

/** Quotes count only where every one is in its place. Otherwise they are text, and can swallow no other row. */
function shapeOf(text: string, quoted = text.includes('"')): Shape | undefined {
  const outsideQuotes = quoted ? text.replace(/"[^"]*"/g, '') : text;
  const shapes: Shape[] = [];
  for (const { delimiter, wellQuoted } of DELIMITERS) {
    const columns = countColumns(outsideQuotes, delimiter);
    if (columns >= COLUMNS.length && (!quoted || wellQuoted.test(text)))
      shapes.push({ delimiter, quoted, columns });
  }
  if (shapes.length > 1) return bestShape(text, shapes);
  return shapes[0] ?? (quoted ? shapeOf(text, false) : undefined);
}

function withoutTrailingSeparators(text: string): string {
  let end = text.length;
  while (end > 0 && ';,|\t '.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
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
    // Trimming adds half to csv-parse's time, and only a space beside a quote needs it.
    const trim = quoted && / "|" /.test(csv);
    const records = parse(csv, { delimiter, quote: quoted && '"', trim, record_delimiter: '\n' });
    for (const [at, index] of indexes.entries()) fields[index] = records[at];
  }
  return fields;
}

export function splitLines(texts: readonly string[], firstNumber: number): Line[] {
  const matched = texts.map((text) => ASSIGNMENT_FORMAT.exec(text)?.slice(1));
  const parsed = splitFields(texts.map((text, at) => (matched[at] ? '' : text)));
  return texts.map((text, at) => ({
    number: firstNumber + at,
    text,
    fields: matched[at] ?? parsed[at] ?? [],
    inFormat: matched[at] !== undefined,
  }));
}
