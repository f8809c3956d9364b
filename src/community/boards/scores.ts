import type { Database } from '../../storage/database.ts';
import { ALL_TIME, type Board, type Player, type Standing, withPlaces } from './board.ts';

export const TOP_PLACES = 10;

type Entry = Omit<Standing, 'place'>;
/** `games` is how many results were added up in it. */
type Row = { score: number; games: number };

const ENTRY = 'SELECT user_id AS userId, score FROM scores';
/** Those who share a place are listed earliest first. */
const IN_ORDER = 'ORDER BY score DESC, reached_at, user_id';
const NOT_BANNED =
  'NOT EXISTS (SELECT 1 FROM bans WHERE bans.guild_id = scores.guild_id AND bans.user_id = scores.user_id)';
const ON_BOARD = 'WHERE board = ? AND guild_id = ?';
const BANNED_SCORES = 'bans CROSS JOIN scores USING (guild_id, user_id)';

const UPDATES = {
  best: 'score = excluded.score, reached_at = excluded.reached_at WHERE excluded.score > score',
  sum: 'score = score + excluded.score, reached_at = iif(excluded.score > 0, excluded.reached_at, reached_at), games = games + 1',
  latest: 'score = excluded.score, reached_at = excluded.reached_at',
};

/** Names one span of one board in the database. */
export const keyOf = ({ id }: Board, span: string): string => (span === ALL_TIME ? id : `${id}:${span}`);

/** Where scores add up or earn points, a score of 0 takes no place. */
const lowestPlaced = (board: Board): number =>
  board.ranking === 'sum' || board.ranking === 'championship'
    ? 1
    : (board.lowestPlaced ?? Number.MIN_SAFE_INTEGER);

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
    { score, reachedAt }: { score: number; reachedAt: number },
    keep: keyof typeof UPDATES,
  ): void {
    const sql = `INSERT INTO scores VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET ${UPDATES[keep]}`;
    this.#database.run(sql, userId, keyOf(board, span), guildId ?? '', score, reachedAt);
  }

  /** A player's row in one server. */
  get(board: Board, span: string, { userId, guildId }: Player): Row | undefined {
    const sql = 'SELECT score, games FROM scores WHERE user_id = ? AND board = ? AND guild_id = ?';
    return this.#database.all<Row>(sql, userId, keyOf(board, span), guildId ?? '')[0];
  }

  /** Across all servers and direct messages. */
  overall(board: Board, span: string, userId: string): number | undefined {
    const sql = `SELECT ${board.ranking === 'sum' ? 'sum' : 'max'}(score) FROM scores WHERE user_id = ? AND board = ?`;
    return this.#database.value<number | null>(sql, userId, keyOf(board, span)) ?? undefined;
  }

  top(board: Board, span: string, guildId: string, limit = TOP_PLACES): Standing[] {
    const sql = `${ENTRY} ${ON_BOARD} AND score >= ? AND ${NOT_BANNED} ${IN_ORDER} LIMIT ?`;
    return withPlaces(
      this.#database.all<Entry>(sql, keyOf(board, span), guildId, lowestPlaced(board), limit),
    );
  }

  /** For each day of a championship, everyone in its first ten places, however many share them. One query serves a year of days. */
  placedInEach(board: Board, spans: string[], guildId: string): Standing[][] {
    const rows = `FROM scores WHERE board = keys.value AND guild_id = ? AND ${NOT_BANNED}`;
    const tenth = `SELECT score ${rows} ${IN_ORDER} LIMIT 1 OFFSET ${TOP_PLACES - 1}`;
    const placed = `SELECT user_id, score ${rows} AND score >= max(?, coalesce((${tenth}), 0)) ${IN_ORDER}`;
    const sql = `SELECT (SELECT json_group_array(json_array(user_id, score)) FROM (${placed})) AS pairs FROM json_each(?) AS keys`;
    const keys = JSON.stringify(spans.map((span) => keyOf(board, span)));
    return this.#database
      .all<{ pairs: string }>(sql, guildId, lowestPlaced(board), guildId, keys)
      .map(({ pairs }) =>
        withPlaces((JSON.parse(pairs) as [string, number][]).map(([userId, score]) => ({ userId, score }))),
      );
  }

  standing(board: Board, span: string, guildId: string, userId: string): Standing | undefined {
    const own = this.get(board, span, { userId, guildId });
    if (!own || own.score < lowestPlaced(board)) return undefined;
    return { userId, score: own.score, place: this.size(board, span, guildId, own.score + 1) + 1 };
  }

  /** Whoever is listed last of those with a higher score. */
  above(board: Board, span: string, guildId: string, score: number): Entry | undefined {
    const sql = `${ENTRY} ${ON_BOARD} AND score > ? AND ${NOT_BANNED} ORDER BY score, reached_at DESC, user_id DESC LIMIT 1`;
    return this.#database.all<Entry>(sql, keyOf(board, span), guildId, score)[0];
  }

  /** The ids of the servers that have a row in this span. */
  servers(board: Board, span: string): string[] {
    const sql = 'SELECT DISTINCT guild_id AS id FROM scores WHERE board = ?';
    return this.#database.all<{ id: string }>(sql, keyOf(board, span)).map(({ id }) => id);
  }

  /** The shorter spans `within` one that have a row in any server, in order. It skips from one to the next along the index. */
  spans(board: Board, within = ALL_TIME): string[] {
    const [first, last] = [`${board.id}:${within}`, `${board.id}:${within}~`];
    const sql = `WITH RECURSIVE keys (key) AS (
        VALUES (?) UNION ALL
        SELECT (SELECT min(board) FROM scores WHERE board > key AND board < ?) FROM keys WHERE key IS NOT NULL
      ) SELECT key FROM keys WHERE key > ?`;
    return this.#database
      .all<{ key: string }>(sql, first, last, first)
      .map(({ key }) => key.slice(`${board.id}:`.length));
  }

  /** How many have a place, or at least this score. Taking the banned away is much quicker than looking each row up among the bans. */
  size(board: Board, span: string, guildId: string, least = lowestPlaced(board)): number {
    const key = keyOf(board, span);
    const sql = `SELECT total(players) FROM score_counts ${ON_BOARD} AND whole >= ?`;
    const all = this.#database.value<number>(sql, key, guildId, least) ?? 0;
    return all - this.#database.count(`${BANNED_SCORES} ${ON_BOARD} AND score >= ?`, key, guildId, least);
  }
}
