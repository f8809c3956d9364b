import { COLUMNS, type Column } from '../words.ts';
import { cleanField } from './clean-field.ts';
import { isDate } from './dates.ts';
import type { Fields } from './fields.ts';
import { COLUMN_WORDS, classOf, keysOf } from './spelling.ts';
import { readResult } from './values.ts';

/** Where a row has each column, or −1, and the fields that it is expected to fill: from `start` up to `end`. */
export interface Layout extends Readonly<Record<Column | 'start' | 'end', number>> {
  /** The cells of the header that it comes from, if any. */
  readonly names: readonly string[];
}

export interface Header {
  readonly layout: Layout;
  /** If not, the fifth column is only taken on trust: it may hold the points. */
  readonly namesRounds: boolean;
  readonly isWide: boolean;
}

const MAX_HEADER_COLUMNS = 100;
const NAMES_IN_A_HEADER = 3;

const inOrderFrom = (start: number): Layout => ({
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

export const isEmpty = (field: string): boolean => !/[^\s\p{Control}"]/u.test(field);

/** With more than five columns that hold something, the reader has had to choose among them. */
export const isWide = (fields: Fields): boolean =>
  fields.length > COLUMNS.length && fields.filter((field) => !isEmpty(field)).length > COLUMNS.length;

/** The assignment's order, moved right past any empty columns, or past others such as an id if the date follows them. */
export function layoutByPosition(fields: Fields): Layout {
  if (fields.length <= COLUMNS.length || readResult(fields[ASSIGNMENT_LAYOUT.result] ?? '') !== null)
    return ASSIGNMENT_LAYOUT;
  const filled = fields.findIndex((field) => !isEmpty(field));
  const start = [filled, filled - 1, filled + 1, filled + 2].find(
    (at) =>
      readResult(fields[at + ASSIGNMENT_LAYOUT.result] ?? '') !== null &&
      (at <= filled || isDate(fields[at] ?? '')),
  );
  return start === undefined || start < 0 ? ASSIGNMENT_LAYOUT : inOrderFrom(start);
}

/** A name that fits two columns goes to the earlier of these, so "Classe do monstro" is not the hero's. */
const COLUMN_KEYS = (['rounds', 'result', 'date', 'monster', 'hero'] as const).map((column) => {
  const { sure, loose } = COLUMN_WORDS[column];
  return { column, sure: sure.flatMap(keysOf), loose: loose.flatMap(keysOf) };
});

const ANY_COLUMN_WORD = new RegExp(
  COLUMN_KEYS.flatMap(({ sure, loose }) => [...sure, ...loose]).join('|'),
  'i',
);

/** "Pontos (100 - rodadas)" and "Hero HP" mention a column, but are not that column. */
const POINTS_OR_HP = /pont[ou]|point|score|placar|health|hp(?![a-z])|(?<![a-z])(?:hp|pv|pts|vida)/i;

/** Whatever its other names are, such a line shows that the fifth column is not the rounds. */
export const namesPointsFifth = (fields: Fields): boolean =>
  POINTS_OR_HP.test(fields[ASSIGNMENT_LAYOUT.rounds] ?? '') && !fields.slice(0, COLUMNS.length).some(isEmpty);

/** Of the names that fit a column, an exact one wins, and then the leftmost. */
function findNamedColumns(cells: string[]): Map<Column, number> {
  const found = new Map<Column, number>();
  let names = cells.map((cell) => (POINTS_OR_HP.test(cell) ? '' : keysOf(cell)[1]));
  for (const { column, sure, loose } of COLUMN_KEYS) {
    const keys = sure.some((key) => names.some((name) => name.includes(key))) ? sure : loose;
    const fits = (name: string): boolean => keys.some((key) => name.includes(key));
    const best = names.find((name) => keys.includes(name)) ?? names.find(fits);
    if (best) found.set(column, names.indexOf(best));
    names = names.map((name) => (fits(name) ? '' : name));
  }
  return found;
}

const isValue = (cell: string): boolean => classOf(cell) !== null || isDate(cell) || /^[\d.,]+$/.test(cell);

/** A header may come anywhere, as it does when logs are joined end to end. */
export function readHeader(fields: Fields): Header | undefined {
  if (fields.length > MAX_HEADER_COLUMNS || !ANY_COLUMN_WORD.test(fields.join())) return undefined;
  const names = fields.map(cleanField);
  const named = findNamedColumns(names);
  const namesRounds = named.has('rounds');
  // A header may have a total beside it. A row of totals has as many values as names.
  const values = names.filter(isValue).length;
  const hasEnoughNames = named.size >= NAMES_IN_A_HEADER || (namesRounds && values === 0);
  if (!hasEnoughNames || values >= named.size) return undefined;

  // A column under a name that is not known here is looked for in its usual place.
  const layout = { ...inOrderFrom(names.findIndex(Boolean)), start: 0, end: fields.length, names };
  for (const column of COLUMNS) {
    const usual = layout[column];
    const isTaken = [...named.values()].includes(usual) || POINTS_OR_HP.test(names[usual] ?? '');
    layout[column] = named.get(column) ?? (isTaken ? -1 : usual);
  }
  const isDamagedRow = COLUMNS.some((column) => isValue(names[layout[column]] ?? ''));
  return isDamagedRow ? undefined : { layout, namesRounds, isWide: isWide(fields) };
}
