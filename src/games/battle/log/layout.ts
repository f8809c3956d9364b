import { isDate } from './dates.ts';
import type { Fields } from './fields.ts';
import { bare, COLUMN_WORDS, COLUMNS, type Column, classOf, keysOf, readResult } from './spelling.ts';

/** Where a row has each column, or −1, and the fields that it is expected to fill: from `start` up to `end`. */
export type Layout = Readonly<Record<Column | 'start' | 'end', number>>;

export interface Header {
  readonly layout: Layout;
  /** If not, the fifth column is only taken on trust: it may hold the points. */
  readonly namesRounds: boolean;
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
});

export const ASSIGNMENT_LAYOUT = inOrderFrom(0);

export const isEmpty = (field: string): boolean => !/[^\s\p{Control}"]/u.test(field);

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

const COLUMN_KEYS = COLUMNS.map((column) => [column, COLUMN_WORDS[column].flatMap(keysOf)] as const);

const ANY_COLUMN_WORD = new RegExp(COLUMN_KEYS.flatMap(([, keys]) => keys).join('|'), 'i');

/** The shortest name with the surest word, so that "Rodadas" wins over "Dano por rodada". */
function findColumn(names: string[], keys: string[]): number {
  const key = keys.find((each) => names.some((name) => name.includes(each)));
  if (key === undefined) return -1;
  const [shortest = ''] = names.filter((name) => name.includes(key)).sort((a, b) => a.length - b.length);
  return names.indexOf(shortest);
}

/** A header may come anywhere, as it does when logs are joined end to end. */
export function readHeader(fields: Fields): Header | undefined {
  if (fields.length > MAX_HEADER_COLUMNS || !ANY_COLUMN_WORD.test(fields.join())) return undefined;
  const cells = fields.map(bare);
  const names = cells.map((cell) => keysOf(cell)[1]);
  const named = new Map(COLUMN_KEYS.map(([column, keys]) => [column, findColumn(names, keys)]));
  const taken = new Set([...named.values()].filter((index) => index >= 0));
  const namesRounds = named.get('rounds') !== -1;
  if (!namesRounds && taken.size < NAMES_IN_A_HEADER) return undefined;
  if (cells.some((cell) => classOf(cell) || isDate(cell) || /^[\d.,]+$/.test(cell))) return undefined;

  // A column under a name that is not known here is looked for in its usual place.
  const layout = { ...inOrderFrom(cells.findIndex(Boolean)), start: 0, end: fields.length };
  for (const [column, index] of named) {
    if (index >= 0 || taken.has(layout[column])) layout[column] = index;
  }
  return { layout, namesRounds };
}
