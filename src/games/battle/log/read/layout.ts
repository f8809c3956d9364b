import { COLUMNS, type Column } from '../words.ts';
import { cleanField } from './clean-field.ts';
import { isDate } from './dates.ts';
import type { Fields } from './fields.ts';
import { COLUMN_WORDS, classOf, keysOf, ROUNDS_NAMES } from './spelling.ts';
import { readResult, readRounds, shortened } from './values.ts';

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

export const sourceAt = (names: readonly string[], at: number): Source => ({
  column: at + 1,
  name: shortened(names[at] ?? ''),
});

export interface Header {
  readonly layout: Layout;
  /** The columns that may hold the rounds, unless the header names exactly one. */
  readonly doubt: Source[] | undefined;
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

/** The assignment's order, moved right past a few other columns, such as empty ones or an id. */
export function layoutByPosition(fields: Fields): Layout {
  if (fields.length <= COLUMNS.length) return ASSIGNMENT_LAYOUT;
  const filled = fields.findIndex((field) => !isEmpty(field));
  const starts = [0, filled, filled - 1, filled + 1, filled + 2].filter(
    (at) => at >= 0 && readResult(fields[at + ASSIGNMENT_LAYOUT.result] ?? '') !== null,
  );
  const start =
    starts.find((at) => readRounds(fields[at + ASSIGNMENT_LAYOUT.rounds] ?? '') !== null) ?? starts[0];
  return start ? inOrderFrom(start) : ASSIGNMENT_LAYOUT;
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

/** The points hang on this column, so it goes by a whole name, with only what is in brackets left out. */
function findRounds(cells: string[]): number[] {
  const keys = cells.map((cell) =>
    POINTS_OR_HP.test(cell) ? [] : keysOf(cell.replace(/\(.*?\)|\[.*?\]/g, '')),
  );
  const fitting = ROUNDS_NAMES.map((name) =>
    [...keys.keys()].filter((at) => keys[at]?.some((key) => name.test(key))),
  );
  return fitting.find((columns) => columns.length > 0) ?? [];
}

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

/** A header may come anywhere, as it does when logs are joined end to end. At the top, five names of any kind are one. */
export function readHeader(fields: Fields, isAtTop: boolean): Header | undefined {
  if (fields.length > MAX_HEADER_COLUMNS || !(isAtTop || ANY_COLUMN_WORD.test(fields.join())))
    return undefined;
  const names = fields.map(cleanField);
  const named = findNamedColumns(names);
  const rounds = findRounds(names);
  // A header may have a total beside it. A row of totals has as many values as names.
  const values = names.filter(isValue).length;
  const isAllNames =
    values === 0 && (rounds.length > 0 || (isAtTop && names.filter(Boolean).length >= COLUMNS.length));
  if (!isAllNames && (named.size < NAMES_IN_A_HEADER || values >= named.size)) return undefined;

  // Any other column that is under an unknown name is looked for in its usual place.
  const layout = { ...inOrderFrom(names.findIndex(Boolean)), start: 0, end: fields.length, names };
  named.set('rounds', rounds.length === 1 ? (rounds[0] ?? -1) : -1);
  for (const column of COLUMNS) {
    const usual = layout[column];
    const isTaken = [...named.values()].includes(usual) || POINTS_OR_HP.test(names[usual] ?? '');
    layout[column] = named.get(column) ?? (isTaken ? -1 : usual);
  }
  const isDamagedRow = COLUMNS.some((column) => isValue(names[layout[column]] ?? ''));
  if (isDamagedRow) return undefined;
  const unread = [...names.keys()].filter(
    (at) => names[at] && !COLUMNS.some((column) => layout[column] === at),
  );
  const doubt = (rounds.length > 0 ? rounds : unread).map((at) => sourceAt(names, at));
  return { layout, doubt: rounds.length === 1 ? undefined : doubt, isWide: isWide(fields) };
}
