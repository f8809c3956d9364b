import type { Database } from '../../storage/sqlite.ts';

export const RANKED_GAMES = ['pet', 'battle', 'f1', 'daily'] as const;
export type RankedGame = (typeof RANKED_GAMES)[number];
export type Board = Exclude<RankedGame, 'daily'> | `daily:${string}`;

export const TOP_PLACES = 10;

export const today = (): string => new Date().toISOString().slice(0, 10);
export const boardOf = (game: RankedGame, day: string = today()): Board =>
  game === 'daily' ? `daily:${day}` : game;

export interface Entrant {
  readonly userId: string;
  readonly guildId: string | null;
}

export interface Standing {
  readonly place: number;
  readonly userId: string;
  readonly score: number;
  /** The time taken, in the daily race. Elsewhere it is when the score was reached. */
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

  /** Returns the personal best that this score beats, if it beats one. */
  record(
    board: Board,
    { userId, guildId }: Entrant,
    score: number,
    tiebreak = Date.now(),
  ): number | undefined {
    const best = this.best(board, userId);
    this.#database.run(
      `INSERT INTO scores VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET score = excluded.score, tiebreak = excluded.tiebreak WHERE excluded.score > score`,
      userId,
      board,
      guildId ?? '',
      score,
      tiebreak,
    );
    return best !== undefined && score > best ? best : undefined;
  }

  addWin({ userId, guildId }: Entrant): void {
    this.#database.run(
      `INSERT INTO scores VALUES (?, 'battle', ?, 1, ?) ON CONFLICT DO UPDATE
       SET score = score + 1, tiebreak = excluded.tiebreak`,
      userId,
      guildId ?? '',
      Date.now(),
    );
  }

  /** Across all servers and direct messages. Wins add up. */
  best(board: Board, userId: string): number | undefined {
    const sql = `SELECT ${board === 'battle' ? 'sum' : 'max'}(score) FROM scores WHERE user_id = ? AND board = ?`;
    return this.#database.value<number | null>(sql, userId, board) ?? undefined;
  }

  top(board: Board, guildId: string): Standing[] {
    const sql = `${STANDING} ORDER BY score DESC, tiebreak, user_id LIMIT ${TOP_PLACES}`;
    const rows = this.#database.all<Omit<Standing, 'place'>>(sql, board, guildId);
    return rows.map((row, index) => ({ ...row, place: index + 1 }));
  }

  standing(board: Board, guildId: string, userId: string): Standing | undefined {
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
