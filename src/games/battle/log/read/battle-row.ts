import { LogEntry } from '../entry.ts';
import { COLUMNS } from '../words.ts';
import { readDate } from './dates.ts';
import { type Fields, isEmpty, type Line } from './fields.ts';
import type { Header } from './header.ts';
import { isByPosition, isWide, type Layout } from './layout.ts';
import { HERO_NAMES, isKnownClass, MONSTER_NAMES, readName, readResult, readRounds } from './values.ts';

export type SkipReason = 'tooLong' | 'notText' | 'noBattle' | 'columns' | 'result' | 'rounds';
/** A row gets the first of these that applies. */
export type Warning = 'long' | 'date' | 'name' | 'extra';

export interface BattleRow {
  readonly line: number;
  readonly text: string;
  /** With its date read day first. Only the whole file shows whether `monthFirstDate` is the right one. */
  readonly entry: LogEntry;
  readonly monthFirstDate: string | null;
  readonly inFormat: boolean;
  readonly warning: Exclude<Warning, 'date'> | undefined;
  /** Where its values were read, if it or its header has more than five columns. */
  readonly chosen: Layout | undefined;
}

/** Hardly a battle is longer, and the points of every shorter one are more. */
export const MOST_LIKELY_ROUNDS = 50;

/** Split by commas, "12,0" leaves a zero over. "1,000" may be a thousand, so it keeps its warning. */
const LEFTOVER_ZERO = /^ *00?[ "]*$/;

function hasExtraFields(fields: Fields, { start, end }: Layout): boolean {
  return fields.some(
    (field, at) => (at < start || at >= end) && !isEmpty(field) && !(at === end && LEFTOVER_ZERO.test(field)),
  );
}

function warningOf(entry: LogEntry, fields: Fields, layout: Layout, header?: Header): BattleRow['warning'] {
  if (entry.rounds > MOST_LIKELY_ROUNDS && header?.layout.rounds !== layout.rounds) return 'long';
  if (entry.hero === null || entry.monster === null) return 'name';
  return hasExtraFields(fields, layout) ? 'extra' : undefined;
}

const isCutShort = (fields: Fields, layout: Layout): boolean =>
  fields.length === 0 || (isByPosition(layout) && fields.slice(COLUMNS.length - 1).every(isEmpty));

/** The battle that a line holds in this layout, or why it holds none. `header` is the last one above it. */
export function readBattle(line: Line, layout: Layout, header?: Header): BattleRow | SkipReason {
  const { fields } = line;
  const won = readResult(fields[layout.result] ?? '');
  const rounds = readRounds(fields[layout.rounds] ?? '');
  if (won === null || rounds === null) {
    if (isCutShort(fields, layout)) return 'columns';
    return won === null ? 'result' : 'rounds';
  }
  const hero = readName(fields[layout.hero] ?? '');
  const monster = readName(fields[layout.monster] ?? '');
  // Any other wrong order of columns is refused above, but this one would crown a monster as the favourite hero.
  if (MONSTER_NAMES.includes(hero) && HERO_NAMES.includes(monster))
    return readBattle(line, { ...layout, hero: layout.monster, monster: layout.hero }, header);
  const { dayFirst, monthFirst } = readDate(fields[layout.date] ?? '');
  if ((dayFirst ?? monthFirst) === null && !isKnownClass(hero) && !isKnownClass(monster)) return 'noBattle';
  const entry = new LogEntry(dayFirst, hero, won, monster, rounds);
  return {
    line: line.number,
    text: line.text,
    entry,
    monthFirstDate: monthFirst,
    inFormat: line.inFormat,
    warning: warningOf(entry, fields, layout, header),
    chosen: header?.isWide || isWide(fields) ? layout : undefined,
  };
}

export const isDated = (row: BattleRow): boolean => (row.entry.date ?? row.monthFirstDate) !== null;
