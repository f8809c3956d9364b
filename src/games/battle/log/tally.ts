import type { LogEntry } from './entry.ts';
import type { Row, SkipReason, Warning } from './rows.ts';
import { foldWord, LOG_NAMES } from './spelling.ts';

export const MAX_UNKNOWN_CLASSES = 20;
const MAX_NOTES = 5;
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

export interface Note<Reason> {
  readonly line: number;
  readonly reason: Reason;
}

/** `fliperama report --json` prints this, so its keys are a public interface. */
export interface Report extends Readonly<Results> {
  readonly battles: number;
  readonly points: number;
  readonly winRate: number;
  readonly meanRounds: number;
  readonly bestStreak: number;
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

/** All of them, in a tie. The two catch-alls are no class, so they lead only when there is nothing else. */
function leaders(matchups: Matchup[], side: 'hero' | 'monster'): string[] {
  const all = rank(matchups, side);
  const named = all.filter(([name]) => name !== OTHER && name !== UNNAMED);
  const ranked = named.length > 0 ? named : all;
  return ranked.filter(([, battles]) => battles === ranked[0]?.[1]).map(([name]) => name);
}

const KNOWN = new Set(Object.values(LOG_NAMES));

/** Adds rows up in memory that does not grow with their number. */
export class Tally {
  readonly #unknown = new Map<string, string>();
  readonly #matchups = new Map<string, Map<string, Matchup>>();
  readonly #skipped: Note<SkipReason>[] = [];
  readonly #warnings: Note<Warning>[] = [];
  readonly #totals = { points: 0, rounds: 0, streak: 0, bestStreak: 0, skipped: 0, warnings: 0 };
  #periods: Results[] = [];
  #periodLength = 1;
  #firstDate: string | null = null;
  #lastDate: string | null = null;

  add(row: Row): void {
    const { line } = row;
    if ('skipped' in row) {
      if (this.#totals.skipped++ < MAX_NOTES) this.#skipped.push({ line, reason: row.skipped });
      return;
    }
    if (row.warning && this.#totals.warnings++ < MAX_NOTES)
      this.#warnings.push({ line, reason: row.warning });
    this.#count(row.entry);
  }

  get report(): Report {
    const { points, rounds, bestStreak, skipped, warnings } = this.#totals;
    const matchups = [...this.#matchups.values()].flatMap((monsters) => [...monsters.values()]);
    const { wins, losses } = sum(matchups);
    const battles = wins + losses;
    return {
      battles,
      wins,
      losses,
      points,
      winRate: wins / battles,
      meanRounds: rounds / battles,
      bestStreak,
      mostPlayedHeroes: leaders(matchups, 'hero'),
      mostFacedMonsters: leaders(matchups, 'monster'),
      matchups,
      periods: this.#periods,
      firstDate: this.#firstDate,
      lastDate: this.#lastDate,
      skipped,
      firstSkipped: this.#skipped,
      warnings,
      firstWarnings: this.#warnings,
    };
  }

  #count(entry: LogEntry): void {
    const totals = this.#totals;
    totals.points += entry.points;
    totals.rounds += entry.rounds;
    totals.streak = entry.won ? totals.streak + 1 : 0;
    totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
    this.#firstDate ??= entry.date;
    this.#lastDate = entry.date ?? this.#lastDate;
    add(this.#matchup(this.#countedAs(entry.hero), this.#countedAs(entry.monster)), entry.won);
    add(this.#period(), entry.won);
  }

  #countedAs(name: string | null): string {
    if (name === null) return UNNAMED;
    if (KNOWN.has(name)) return name;
    const key = foldWord(name);
    if (!this.#unknown.has(key) && this.#unknown.size < MAX_UNKNOWN_CLASSES) this.#unknown.set(key, name);
    return this.#unknown.get(key) ?? OTHER;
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
