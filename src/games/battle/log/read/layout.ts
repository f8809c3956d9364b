import { COLUMNS, type Column } from '../words.ts';
import { isDate } from './dates.ts';
import { type Fields, isEmpty, type Line } from './fields.ts';
import { isResult, isRounds, shortened } from './values.ts';

/** Where a row has each column, or −1, and the fields that it is expected to fill: from `start` up to `end`. */
export interface Layout extends Readonly<Record<Column | 'start' | 'end', number>> {
  /** The cells of the header that it comes from, if any. */
  readonly names: readonly string[];
}

export interface Source {
  /** Counted from 1. */
  readonly column: number;
  /** What the header calls it, or nothing. */
  readonly name: string;
}

/** The columns that may hold a battle's rounds, or its result, when nothing says which one does. */
export interface Doubt {
  readonly about: 'rounds' | 'result';
  readonly columns: Source[];
}

export const sourceAt = (names: readonly string[], at: number): Source => ({
  column: at + 1,
  name: shortened(names[at] ?? ''),
});

export const inOrderFrom = (start: number): Layout => ({
  date: start,
  hero: start + 1,
  result: start + 2,
  monster: start + 3,
  rounds: start + 4,
  start,
  end: start + COLUMNS.length,
  names: [],
});

export const ASSIGNMENT_LAYOUT = inOrderFrom(0);

export const isByPosition = (layout: Layout): boolean => layout.names.length === 0;

/** With more than five columns that hold something, the reader has had to choose among them. */
export const isWide = (fields: Fields): boolean =>
  fields.length > COLUMNS.length && fields.filter((field) => !isEmpty(field)).length > COLUMNS.length;

const hasResult = (fields: Fields, { result }: Layout): boolean => isResult(fields[result] ?? '');
const hasRounds = (fields: Fields, { rounds }: Layout): boolean => isRounds(fields[rounds] ?? '');

/** The assignment's order, moved right past a few other columns, such as empty ones, an id or a player's name. */
function layoutByPosition(fields: Fields): Layout | undefined {
  if (fields.length <= COLUMNS.length)
    return hasResult(fields, ASSIGNMENT_LAYOUT) ? ASSIGNMENT_LAYOUT : undefined;
  const filled = fields.findIndex((field) => !isEmpty(field));
  const layouts = [0, filled, filled - 1, filled + 1, filled + 2]
    .filter((start) => start >= 0 && isResult(fields[start + ASSIGNMENT_LAYOUT.result] ?? ''))
    .map(inOrderFrom);
  const layout = layouts.find((each) => hasRounds(fields, each)) ?? layouts[0];
  if (!layout) return undefined;
  const date = fields.slice(0, layout.hero).findLastIndex(isDate);
  return date < 0 || date === layout.date ? layout : { ...layout, date };
}

/**
 * The layout in which a line has a result, if there is one. The bot appends in the assignment's order under any header,
 * so a line that does not fit its header is read by position.
 */
export function layoutOf({ text, fields, inFormat }: Line, header: Layout | undefined): Layout | undefined {
  // Under a header, a final separator may stand before an empty column.
  if (inFormat && !(header && text.endsWith(';'))) return ASSIGNMENT_LAYOUT;
  // This holds even if its rounds are not where the header puts them, since its fifth column could be anything.
  if (header && hasResult(fields, header)) return header;
  const byPosition = layoutByPosition(fields);
  return header && byPosition && !hasRounds(fields, byPosition) ? undefined : byPosition;
}

/** The column of rounds, and the numbers after it. Any of them may be the points. */
function numbersFrom(fields: Fields, rounds: number): number[] {
  const numbers = [rounds];
  for (let at = rounds + 1; at < fields.length; at++) {
    const [before = '', field = ''] = fields.slice(at - 1, at + 1);
    if (isRounds(field)) numbers.push(at);
    // A label after a gap begins a note beside the log, such as its total.
    else if (isEmpty(before) && !isEmpty(field)) break;
  }
  return numbers;
}

/** A battle that no header explains must not have a second number after its rounds, or a second result beside its own. */
export function doubtByPosition(fields: Fields, layout: Layout): Doubt | undefined {
  if (fields.length <= COLUMNS.length || !isByPosition(layout)) return undefined;
  const among = (about: Doubt['about'], places: number[]): Doubt | undefined =>
    places.length > 1 ? { about, columns: places.map((at) => sourceAt([], at)) } : undefined;
  const results = [layout.hero, layout.result, layout.monster].filter((at) => isResult(fields[at] ?? ''));
  return among('rounds', numbersFrom(fields, layout.rounds)) ?? among('result', results);
}
