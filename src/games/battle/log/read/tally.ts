import type { LogEntry } from '../entry.ts';
import { LOG_NAMES } from '../words.ts';
import type { BattleRow, SkipReason, Warning } from './battle-row.ts';
import { fieldReader } from './clean-field.ts';
import { type ColumnChoice, ColumnsRead } from './columns-read.ts';
import { DateOrder } from './date-order.ts';
import { type Note, Notes } from './notes.ts';
import { chanceOf } from './odds.ts';
import type { Row } from './rows.ts';
import { keysOf } from './spelling.ts';

const MAX_UNKNOWN_CLASSES = 20;
export const MAX_PERIODS = 24;

/** Where the classes past the limit, and the rows with no name, are counted. */
export const OTHER = 'other';
export const UNNAMED = '';

export interface Results {
  wins: number;
  losses: number;
}

export interface Matchup extends Results {
  readonly hero: string;
  readonly monster: string;
}

/** `fliperama report --json` prints this, so its keys are a public interface. */
export interface Report extends Readonly<Results> {
  readonly battles: number;
  /** The sum of the exact chances of the battles between known classes. */
  readonly expectedWins: number;
  readonly points: number;
  readonly winRate: number;
  readonly meanRounds: number;
  /** Null if the dates run neither forwards nor backwards, since a streak needs an order. */
  readonly bestStreak: number | null;
  readonly mostPlayedHeroes: string[];
  readonly mostFacedMonsters: string[];
  readonly matchups: Matchup[];
  /** Runs of battles in the log's order, all of one length but the last. */
  readonly periods: Results[];
  readonly firstDate: string | null;
  readonly lastDate: string | null;
  readonly skipped: number;
  readonly firstSkipped: Note<SkipReason>[];
  readonly warnings: number;
  readonly firstWarnings: Note<Warning>[];
  /** Empty unless the file has more than five columns. */
  readonly columnsRead: ColumnChoice[];
  readonly rowsInOtherColumns: number;
}

export const battlesIn = ({ wins, losses }: Results): number => wins + losses;

function add(results: Results, won: boolean): void {
  if (won) results.wins++;
  else results.losses++;
}

export function sum(all: readonly Results[]): Results {
  const total = (key: keyof Results): number => all.reduce((count, results) => count + results[key], 0);
  return { wins: total('wins'), losses: total('losses') };
}

/** One side's classes with their battles, the busiest first. */
export function rank(matchups: readonly Matchup[], side: 'hero' | 'monster'): [string, number][] {
  const battles = new Map<string, number>();
  for (const each of matchups) battles.set(each[side], (battles.get(each[side]) ?? 0) + battlesIn(each));
  return [...battles].sort(([, a], [, b]) => b - a);
}

/** The busiest class, or all of them in a tie. "Other" and the unnamed lead only when there is nothing else. */
function leaders(matchups: Matchup[], side: 'hero' | 'monster'): string[] {
  const all = rank(matchups, side);
  const named = all.filter(([name]) => name !== OTHER && name !== UNNAMED);
  const ranked = named.length > 0 ? named : all;
  return ranked.filter(([, battles]) => battles === ranked[0]?.[1]).map(([name]) => name);
}

function expectedWins(matchups: Matchup[]): number {
  const expected = matchups.map((each) => battlesIn(each) * (chanceOf(each) ?? 0));
  // Sorted, so that the last digits do not depend on the order of the rows.
  return expected.sort((a, b) => a - b).reduce((total, wins) => total + wins, 0);
}

const KNOWN = new Set(Object.values(LOG_NAMES));
const keysOfName = fieldReader(keysOf);

/** Adds rows up in memory that does not grow with their number. */
export class Tally {
  /** The first spelling of each unknown class, under both of its keys. */
  readonly #unknown = new Map<string, string>();
  #unknownClasses = 0;
  readonly #matchups = new Map<string, Map<string, Matchup>>();
  readonly #skipped = new Notes<SkipReason>();
  readonly #dates = new DateOrder();
  readonly #columns = new ColumnsRead();
  readonly #totals = { points: 0, rounds: 0, streak: 0, bestStreak: 0 };
  #periods: Results[] = [];
  #periodLength = 1;

  add(row: Row): void {
    if ('skipped' in row) {
      this.#skipped.add(row.line, row.skipped);
      return;
    }
    if (row.chosen) this.#columns.add(row.line, row.chosen);
    this.#dates.add(row);
    this.#count(row.entry);
  }

  /** A row's date, in the order of day and month that the rows so far have shown. */
  dateOf(row: BattleRow): string | null {
    return this.#dates.reading.dateOf(row);
  }

  get report(): Report {
    const { points, rounds, bestStreak } = this.#totals;
    const { first, last, warnings, isInOrder } = this.#dates.reading;
    const matchups = [...this.#matchups.values()].flatMap((monsters) => [...monsters.values()]);
    const { wins, losses } = sum(matchups);
    const battles = wins + losses;
    return {
      battles,
      wins,
      losses,
      expectedWins: expectedWins(matchups),
      points,
      winRate: wins / battles,
      meanRounds: rounds / battles,
      bestStreak: isInOrder ? bestStreak : null,
      mostPlayedHeroes: leaders(matchups, 'hero'),
      mostFacedMonsters: leaders(matchups, 'monster'),
      matchups,
      periods: this.#periods,
      firstDate: first,
      lastDate: last,
      skipped: this.#skipped.count,
      firstSkipped: this.#skipped.first,
      warnings: warnings.count,
      firstWarnings: warnings.first,
      columnsRead: this.#columns.first,
      rowsInOtherColumns: this.#columns.unlistedRows,
    };
  }

  #count(entry: LogEntry): void {
    const totals = this.#totals;
    totals.points += entry.points;
    totals.rounds += entry.rounds;
    totals.streak = entry.won ? totals.streak + 1 : 0;
    totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
    add(this.#matchup(this.#countedAs(entry.hero), this.#countedAs(entry.monster)), entry.won);
    add(this.#period(), entry.won);
  }

  #countedAs(name: string | null): string {
    if (name === null) return UNNAMED;
    if (KNOWN.has(name)) return name;
    const [unaccented, ascii] = keysOfName(name);
    const spelling = this.#unknown.get(unaccented) ?? this.#unknown.get(ascii);
    if (spelling !== undefined) return spelling;
    if (this.#unknownClasses++ >= MAX_UNKNOWN_CLASSES) return OTHER;
    this.#unknown.set(unaccented, name).set(ascii, name);
    return name;
  }

  #matchup(hero: string, monster: string): Matchup {
    let monsters = this.#matchups.get(hero);
    if (!monsters) this.#matchups.set(hero, (monsters = new Map()));
    let matchup = monsters.get(monster);
    if (!matchup) monsters.set(monster, (matchup = { hero, monster, wins: 0, losses: 0 }));
    return matchup;
  }

  /** When the periods run out, they are joined in pairs. */
  #period(): Results {
    const last = this.#periods.at(-1);
    if (last && battlesIn(last) < this.#periodLength) return last;
    if (this.#periods.length === MAX_PERIODS) {
      const full = this.#periods;
      this.#periods = Array.from({ length: MAX_PERIODS / 2 }, (_, pair) =>
        sum(full.slice(2 * pair, 2 * pair + 2)),
      );
      this.#periodLength *= 2;
    }
    const period = { wins: 0, losses: 0 };
    this.#periods.push(period);
    return period;
  }
}
