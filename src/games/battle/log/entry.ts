import { stringify } from 'csv-stringify/sync';
import { BATTLE_POINTS, type Battle } from '../rules/battle.ts';
import { HERO_IDS, MONSTER_IDS } from '../rules/classes.ts';
import { LOG_NAMES, readDate, readName, readResult, readRounds } from './spelling.ts';

export const COLUMNS = 5;

const HERO_NAMES = new Set<string | null>(HERO_IDS.map((id) => LOG_NAMES[id]));
const MONSTER_NAMES = new Set<string | null>(MONSTER_IDS.map((id) => LOG_NAMES[id]));

/** One row of a log: a finished battle. */
export class LogEntry {
  /** YYYY-MM-DD. This and the names are null where another program's row had none that could be read. */
  readonly date: string | null;
  readonly hero: string | null;
  readonly won: boolean;
  readonly monster: string | null;
  readonly rounds: number;

  constructor(
    date: string | null,
    hero: string | null,
    won: boolean,
    monster: string | null,
    rounds: number,
  ) {
    this.date = date;
    this.hero = hero;
    this.won = won;
    this.monster = monster;
    this.rounds = rounds;
  }

  /** Dated in the host's time zone. */
  static of({ state, winner }: Battle, ended: Date): LogEntry {
    const date = readDate(`${ended.getFullYear()}-${ended.getMonth() + 1}-${ended.getDate()}`);
    const { hero, monster, rounds } = state;
    return new LogEntry(date, LOG_NAMES[hero], winner === 'hero', LOG_NAMES[monster], rounds.length);
  }

  /** Returns the column at fault when the fields are no battle. */
  static parse(fields: readonly string[]): LogEntry | 'result' | 'rounds' {
    const won = readResult(fields[2] ?? '');
    if (won === null) return 'result';
    const rounds = readRounds(fields[4] ?? '');
    if (rounds === null) return 'rounds';
    const date = readDate(fields[0] ?? '');
    const left = readName(fields[1] ?? '');
    const right = readName(fields[3] ?? '');
    // Any other order of columns is refused above, but this one would crown a monster as the favourite hero.
    const swapped = MONSTER_NAMES.has(left) && HERO_NAMES.has(right);
    return new LogEntry(date, swapped ? right : left, won, swapped ? left : right, rounds);
  }

  get points(): number {
    return BATTLE_POINTS - this.rounds;
  }

  toCsv(): string {
    const date = this.date?.split('-').reverse().join('/');
    const fields = [date, this.hero, this.won ? 'GANHOU' : 'PERDEU', this.monster, this.rounds];
    return stringify([fields], { delimiter: ';' });
  }
}
