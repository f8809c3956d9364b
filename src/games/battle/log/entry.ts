import { stringify } from 'csv-stringify/sync';
import { lightFormat } from 'date-fns/lightFormat';
import { BATTLE_POINTS, type Battle } from '../rules/battle.ts';
import { LOG_NAMES, LOST, WON } from './words.ts';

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
    const date = lightFormat(ended, 'yyyy-MM-dd');
    const { hero, monster, rounds } = state;
    return new LogEntry(date, LOG_NAMES[hero], winner === 'hero', LOG_NAMES[monster], rounds.length);
  }

  get points(): number {
    return BATTLE_POINTS - this.rounds;
  }

  /** As the bot writes it, with its line ending. */
  toCsv(): string {
    const date = this.date?.split('-').reverse().join('/');
    return stringify([[date, this.hero, this.won ? WON : LOST, this.monster, this.rounds]], {
      delimiter: ';',
    });
  }
}
