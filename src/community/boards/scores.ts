import type { Database } from '../../storage/database.ts';

import type { Player } from './board.ts';

export const TOP_PLACES = 10;

export interface Standing {
  readonly place: number;
  readonly userId: string;
  readonly score: number;
  /** When the score was reached, unless the game has a better way to part equal scores. */
  readonly tiebreak: number;
}

const ON_BOARD = 'FROM scores WHERE board = ? AND guild_id = ?';
const STANDING = `SELECT user_id AS userId, score, tiebreak ${ON_BOARD}`;

/** One row for each user, board and server, holding their best there. */
export class Scores {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  keepBest(board: string, { userId, guildId }: Player, score: number, tiebreak: number): void {
    this.#database.run(
      `INSERT INTO scores VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET score = excluded.score, tiebreak = excluded.tiebreak WHERE excluded.score > score`,
      userId,
      board,
      guildId ?? '',
      score,
      tiebreak,
    );
  }

  add(board: string, { userId, guildId }: Player, score: number, tiebreak: number): void {
    this.#database.run(
      `INSERT INTO scores VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET score = score + excluded.score, tiebreak = excluded.tiebreak`,
      userId,
      board,
      guildId ?? '',
      score,
      tiebreak,
    );
  }

  /** Across all servers and direct messages. */
  overall(board: string, userId: string, combine: 'max' | 'sum'): number | undefined {
    const sql = `SELECT ${combine}(score) FROM scores WHERE user_id = ? AND board = ?`;
    return this.#database.value<number | null>(sql, userId, board) ?? undefined;
  }

  top(board: string, guildId: string): Standing[] {
    const sql = `${STANDING} ORDER BY score DESC, tiebreak, user_id LIMIT ${TOP_PLACES}`;
    const rows = this.#database.all<Omit<Standing, 'place'>>(sql, board, guildId);
    return rows.map((row, index) => ({ ...row, place: index + 1 }));
  }

  standing(board: string, guildId: string, userId: string): Standing | undefined {
    const [own] = this.#database.all<Omit<Standing, 'place'>>(
      `${STANDING} AND user_id = ?`,
      board,
      guildId,
      userId,
    );
    if (!own) return undefined;
    const count = (where: string, ...values: (string | number)[]): number =>
      this.#database.value<number>(`SELECT count(*) ${ON_BOARD} AND ${where}`, board, guildId, ...values) ??
      0;
    const level = count('score = ? AND (tiebreak, user_id) < (?, ?)', own.score, own.tiebreak, userId);
    return { ...own, place: count('score > ?', own.score) + level + 1 };
  }
}
