import type { Database } from '../../storage/database.ts';
import { ALL_TIME, type Board, type Player, type Standing } from './board.ts';

export const TOP_PLACES = 10;

type Entry = Omit<Standing, 'place'>;
type Value = string | number;

const ENTRY = 'SELECT user_id AS userId, score, shortfall, tiebreak FROM scores';
export const IN_ORDER = 'ORDER BY score DESC, shortfall, tiebreak, user_id';
const NOT_BANNED =
  'NOT EXISTS (SELECT 1 FROM bans WHERE bans.guild_id = scores.guild_id AND bans.user_id = scores.user_id)';
const ON_BOARD = 'WHERE board = ? AND guild_id = ?';
const BANNED_SCORES = 'bans CROSS JOIN scores USING (guild_id, user_id)';
const TIED_AHEAD = 'score = ? AND (shortfall, tiebreak, scores.user_id) < (?, ?, ?)';

const UPDATES = {
  best: `score = excluded.score, shortfall = excluded.shortfall, tiebreak = excluded.tiebreak
    WHERE excluded.score > score`,
  sum: 'score = score + excluded.score, tiebreak = iif(excluded.score > 0, excluded.tiebreak, tiebreak), games = games + 1',
  latest: 'score = excluded.score, tiebreak = excluded.tiebreak',
};

/** Names one span of one board in the database. */
export const keyOf = ({ id }: Board, span: string): string => (span === ALL_TIME ? id : `${id}:${span}`);

/** Where scores add up or earn points, a score of 0 takes no place. */
const lowestPlaced = ({ ranking }: Board): number =>
  ranking === 'sum' || ranking === 'championship' ? 1 : Number.MIN_SAFE_INTEGER;

/**
 * One row for each user, board, span and server. Every ranking is read along one index, and leaves out the
 * banned as it goes, so that a ban and its undoing change no row.
 */
export class Scores {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** `keep` says what becomes of a score that is there already. */
  write(
    board: Board,
    span: string,
    { userId, guildId }: Player,
    { score, tiebreak, shortfall = 0 }: Pick<Entry, 'score' | 'tiebreak'> & Partial<Entry>,
    keep: keyof typeof UPDATES,
  ): void {
    const sql = `INSERT INTO scores VALUES (?, ?, ?, ?, ?, 1, ?) ON CONFLICT DO UPDATE SET ${UPDATES[keep]}`;
    this.#database.run(sql, userId, keyOf(board, span), guildId ?? '', score, tiebreak, shortfall);
  }

  /** A player's row in one server. `games` is how many results were added up in it. */
  get(board: Board, span: string, { userId, guildId }: Player): (Entry & { games: number }) | undefined {
    const sql =
      'SELECT user_id AS userId, score, shortfall, tiebreak, games FROM scores WHERE user_id = ? AND board = ? AND guild_id = ?';
    return this.#database.all<Entry & { games: number }>(sql, userId, keyOf(board, span), guildId ?? '')[0];
  }

  /** Across all servers and direct messages. */
  overall(board: Board, span: string, userId: string): number | undefined {
    const sql = `SELECT ${board.ranking === 'sum' ? 'sum' : 'max'}(score) FROM scores WHERE user_id = ? AND board = ?`;
    return this.#database.value<number | null>(sql, userId, keyOf(board, span)) ?? undefined;
  }

  top(board: Board, span: string, guildId: string, limit = TOP_PLACES): Standing[] {
    const sql = `${ENTRY} ${ON_BOARD} AND score >= ? AND ${NOT_BANNED} ${IN_ORDER} LIMIT ?`;
    const rows = this.#database.all<Entry>(sql, keyOf(board, span), guildId, lowestPlaced(board), limit);
    return rows.map((row, index) => ({ ...row, place: index + 1 }));
  }

  /** Those who played, but scored too little for a place. */
  unplaced(board: Board, span: string, guildId: string): Entry[] {
    const sql = `${ENTRY} ${ON_BOARD} AND score < ? AND ${NOT_BANNED} ${IN_ORDER}`;
    return this.#database.all<Entry>(sql, keyOf(board, span), guildId, lowestPlaced(board));
  }

  /** The users of each span's top ten, best first. One query serves a year of days. */
  topOfEach(board: Board, spans: string[], guildId: string): string[][] {
    const top = `SELECT user_id FROM scores WHERE board = keys.value AND guild_id = ? AND score >= ? AND ${NOT_BANNED}
      ${IN_ORDER} LIMIT ${TOP_PLACES}`;
    const sql = `SELECT (SELECT group_concat(user_id) FROM (${top})) AS users FROM json_each(?) AS keys`;
    const keys = JSON.stringify(spans.map((span) => keyOf(board, span)));
    const rows = this.#database.all<{ users: string | null }>(sql, guildId, lowestPlaced(board), keys);
    return rows.map(({ users }) => users?.split(',') ?? []);
  }

  standing(board: Board, span: string, guildId: string, userId: string): Standing | undefined {
    const own = this.get(board, span, { userId, guildId });
    if (!own || own.score < lowestPlaced(board)) return undefined;
    const { score, shortfall, tiebreak } = own;
    const key = keyOf(board, span);
    const nextWhole = Math.floor(score) + 1;
    const ahead =
      this.#countFrom(key, guildId, nextWhole) +
      this.#count(key, guildId, 'score > ? AND score < ?', score, nextWhole) +
      this.#count(key, guildId, TIED_AHEAD, score, shortfall, tiebreak, userId);
    return { userId, score, shortfall, tiebreak, place: ahead + 1 };
  }

  /** How many players have a place. */
  size(board: Board, span: string, guildId: string): number {
    return this.#countFrom(keyOf(board, span), guildId, lowestPlaced(board));
  }

  /** Whoever has the place before this one. */
  above(
    board: Board,
    span: string,
    guildId: string,
    { score, shortfall, tiebreak, userId }: Entry,
  ): Entry | undefined {
    const nearest = (where: string, ...values: Value[]): Entry | undefined => {
      const sql = `${ENTRY} ${ON_BOARD} AND ${where} AND ${NOT_BANNED}
        ORDER BY score, shortfall DESC, tiebreak DESC, user_id DESC LIMIT 1`;
      return this.#database.all<Entry>(sql, keyOf(board, span), guildId, ...values)[0];
    };
    return nearest(TIED_AHEAD, score, shortfall, tiebreak, userId) ?? nearest('score > ?', score);
  }

  /** The ids of the servers that have a row in this span. */
  servers(board: Board, span: string): string[] {
    const sql = 'SELECT DISTINCT guild_id AS id FROM scores WHERE board = ?';
    return this.#database.all<{ id: string }>(sql, keyOf(board, span)).map(({ id }) => id);
  }

  /** Every span but all time that has a row in any server, in order. It skips from one to the next along the index. */
  spans(board: Board): string[] {
    const [first, last] = [`${board.id}:`, `${board.id}:~`];
    const sql = `WITH RECURSIVE keys (key) AS (
        VALUES (?) UNION ALL
        SELECT (SELECT min(board) FROM scores WHERE board > key AND board < ?) FROM keys WHERE key IS NOT NULL
      ) SELECT key FROM keys WHERE key > ?`;
    return this.#database
      .all<{ key: string }>(sql, first, last, first)
      .map(({ key }) => key.slice(first.length));
  }

  /** How many have at least this whole score. */
  #countFrom(key: string, guildId: string, least: number): number {
    const sql = `SELECT total(players) FROM score_counts ${ON_BOARD} AND whole >= ?`;
    const all = this.#database.value<number>(sql, key, guildId, least) ?? 0;
    return all - this.#database.count(`${BANNED_SCORES} ${ON_BOARD} AND score >= ?`, key, guildId, least);
  }

  /** Counting everyone and taking the banned away is much quicker than looking each row up among the bans. */
  #count(key: string, guildId: string, where: string, ...values: Value[]): number {
    const count = (rows: string): number =>
      this.#database.count(`${rows} ${ON_BOARD} AND ${where}`, key, guildId, ...values);
    return count('scores') - count(BANNED_SCORES);
  }
}
