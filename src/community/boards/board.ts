import type { Language } from '../../text/languages.ts';

/** A user, and the server where their result counts. That is null outside a server. */
export interface Player {
  readonly userId: string;
  readonly guildId: string | null;
}

export interface BoardText {
  readonly name: string;
  readonly rankedBy: string;
  /** A score with its unit, if that is not points. */
  readonly figure?: (score: number) => string;
}

export interface Board {
  /** Its value in the leaderboard's `game` option, and its name in the database. */
  readonly id: string;
  /** By each player's `best` score, by the `sum` of their scores, or by one score a `day` and then its time. */
  readonly ranking: 'best' | 'sum' | 'day';
  text(language: Language): BoardText;
}

export const utcDay = (): string => new Date().toISOString().slice(0, 10);

/** Names a board's rows in the database. */
export const keyOf = ({ id, ranking }: Board, day: string = utcDay()): string =>
  ranking === 'day' ? `${id}:${day}` : id;
