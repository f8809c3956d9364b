import { COLUMNS, type Column } from '../words.ts';
import { cleanField, fieldReader } from './clean-field.ts';
import { isDate } from './dates.ts';
import type { Fields } from './fields.ts';
import { type Doubt, inOrderFrom, isWide, type Layout, sourceAt } from './layout.ts';
import { COLUMN_WORDS, classOf, columnOf, keysOf, POINTS_OR_HP, ROUNDS_NAMES } from './spelling.ts';

export interface Header {
  readonly layout: Layout;
  /** It has one unless it names exactly one column of rounds. */
  readonly doubt: Doubt | undefined;
  readonly namesDate: boolean;
  readonly isWide: boolean;
}

const MAX_HEADER_COLUMNS = 100;
const NAMES_IN_A_HEADER = 3;

/** A name that fits two columns goes to the earlier of these, so "Classe do monstro" is not the hero's. */
const COLUMN_KEYS = (['rounds', 'result', 'date', 'monster', 'hero'] as const).map((column) => {
  const { sure, loose } = COLUMN_WORDS[column];
  return { column, sure: sure.flatMap(keysOf), loose: loose.flatMap(keysOf) };
});

const ANY_COLUMN_WORD = new RegExp(
  COLUMN_KEYS.flatMap(({ sure, loose }) => [...sure, ...loose]).join('|'),
  'i',
);
const SPEAKS_OF_ROUNDS = new RegExp(COLUMN_WORDS.rounds.loose.join('|'), 'i');
const IN_BRACKETS = /\(.*?\)|\[.*?\]/g;

const placesOf = (names: string[], fits: (name: string, at: number) => boolean): number[] =>
  names.flatMap((name, at) => (fits(name, at) ? [at] : []));

const isCalled = (name: string, pattern: RegExp): boolean => keysOf(name).some((key) => pattern.test(key));

/**
 * The points hang on this column, so it goes by a whole name. A second choice may as well be a time or an index, so it
 * counts only in the assignment's place, with no unit, and where no other column could be the true one.
 */
function findRounds(names: string[], monster: number): number[] {
  const withoutBrackets = names.map((name) => name.replace(IN_BRACKETS, ''));
  const first = placesOf(withoutBrackets, (name) => isCalled(name, ROUNDS_NAMES.firstChoice));
  if (first.length > 0) return first;
  const isSecondChoice = (name: string, at: number): boolean =>
    name === withoutBrackets[at] && isCalled(name, ROUNDS_NAMES.secondChoice);
  const possible = placesOf(names, (name, at) => isSecondChoice(name, at) || SPEAKS_OF_ROUNDS.test(name));
  if (possible.length > 1) return possible;
  return placesOf(names, (name, at) => at === monster + 1 && isSecondChoice(name, at));
}

/** Of the names that fit a column, an exact one wins, and then the leftmost. */
function findNamedColumns(cells: string[]): Map<Column, number> {
  const found = new Map<Column, number>();
  let names = cells.map((cell) => keysOf(cell)[1]);
  for (const { column, sure, loose } of COLUMN_KEYS) {
    const keys = sure.some((key) => names.some((name) => name.includes(key))) ? sure : loose;
    const fits = (name: string): boolean => keys.some((key) => name.includes(key));
    const best = names.find((name) => keys.includes(name)) ?? names.find(fits);
    if (best) found.set(column, names.indexOf(best));
    names = names.map((name) => (fits(name) ? '' : name));
  }
  return found;
}

/** A column that is under an unknown name is looked for in its usual place. */
function layoutUnder(names: string[], named: Map<Column, number>, usual: Layout): Layout {
  const layout = { ...usual, start: 0, end: names.length, names };
  for (const column of COLUMNS) {
    const at = usual[column];
    const isTaken = [...named.values()].includes(at) || POINTS_OR_HP.test(names[at] ?? '');
    layout[column] = named.get(column) ?? (isTaken ? -1 : at);
  }
  return layout;
}

function doubtUnder(names: string[], layout: Layout, rounds: number[]): Doubt | undefined {
  if (rounds.length === 1) return undefined;
  const isUnread = (name: string, at: number): boolean =>
    name !== '' && !COLUMNS.some((column) => layout[column] === at);
  const places = rounds.length > 0 ? rounds : placesOf(names, isUnread);
  return { about: 'rounds', columns: places.map((at) => sourceAt(names, at)) };
}

const isValue = (cell: string): boolean => classOf(cell) !== null || isDate(cell) || /^[\d.,]+$/.test(cell);

/** A header may come anywhere, as it does when logs are joined end to end. At the top, it needs fewer known names. */
export function readHeader(fields: Fields, isAtTop: boolean): Header | undefined {
  if (fields.length > MAX_HEADER_COLUMNS || !(isAtTop || ANY_COLUMN_WORD.test(fields.join())))
    return undefined;
  const names = fields.map(cleanField);
  const eligible = names.map((name) => (POINTS_OR_HP.test(name) ? '' : name));
  const usual = inOrderFrom(names.findIndex(Boolean));
  const named = findNamedColumns(eligible);
  const rounds = findRounds(eligible, named.get('monster') ?? usual.monster);

  // A header may have a total beside it. A row of totals has as many values as names.
  const values = names.filter(isValue).length;
  const hasKnownNames = named.size >= NAMES_IN_A_HEADER && named.size > values;
  const [hasRounds, hasFiveNames] = [rounds.length > 0, names.filter(Boolean).length >= COLUMNS.length];
  const isAllNames = values === 0 && (isAtTop ? hasRounds || hasFiveNames : hasRounds && hasFiveNames);
  if (!hasKnownNames && !isAllNames) return undefined;

  named.set('rounds', rounds.length === 1 ? (rounds[0] ?? -1) : -1);
  const layout = layoutUnder(names, named, usual);
  const isDamagedRow = COLUMNS.some((column) => isValue(names[layout[column]] ?? ''));
  if (isDamagedRow) return undefined;
  const doubt = doubtUnder(names, layout, rounds);
  return { layout, doubt, namesDate: named.has('date'), isWide: isWide(fields) };
}

const isName = fieldReader((word) => columnOf(word) !== null || POINTS_OR_HP.test(word));

/** The names of a header that was typed into one cell, as "Data Herói Resultado Monstro Pontos". Any other word makes a title. */
export function namesInOneCell(text: string): Fields | undefined {
  const words = text.match(/[^\s;,|/"-]+/g) ?? [];
  return words.length >= COLUMNS.length && words.every(isName) ? words : undefined;
}
