import { monthOf, today } from '../../calendar.ts';
import type { Database } from '../../storage/database.ts';
import type { ErasedToday } from '../privacy/erased-today.ts';
import { ALL_TIME, type Board, type Player } from './board.ts';
import type { Scores } from './scores.ts';

export interface Result {
  /** Left out for a game that counts on no board, and can only earn trophies. */
  readonly ranked?: {
    readonly board: Board;
    /** What the game scored, what it adds to the sum, or the new rating. */
    readonly score: number;
  };
  /** The day that it belongs to, if that is not today. */
  readonly day?: string;
  /** The ids of the trophies whose feats it achieved. */
  readonly feats?: readonly string[];
}

/** What is worth announcing on the game's last card. It is plain JSON, to be kept in the session. */
export interface Recorded {
  /** The personal best, from anywhere, that the score beat. */
  readonly beaten?: number;
  /** The game came after those that count towards its day and its month. */
  readonly uncounted?: boolean;
  /** The player's data was erased earlier that day, so the game reached no board. */
  readonly unranked?: boolean;
  /** The trophies that the player did not have in this server before. */
  readonly trophies?: readonly string[];
}

/** The one way in which a finished game is recorded: its date, its boards and its trophies. */
export class Results {
  readonly #database: Database;
  readonly #scores: Scores;
  readonly #erasedToday: ErasedToday;

  constructor(database: Database, scores: Scores, erasedToday: ErasedToday) {
    this.#database = database;
    this.#scores = scores;
    this.#erasedToday = erasedToday;
  }

  record(player: Player, { ranked, day = today(), feats = [] }: Result): Recorded {
    return this.#database.transaction(() => {
      const trophies = feats.filter((trophy) => this.#award(player, trophy, day));
      return { ...(ranked && this.#rank(player, ranked, day)), ...(trophies.length > 0 && { trophies }) };
    });
  }

  /** The ids of the trophies earned in a server or, outside one, anywhere. */
  trophiesOf({ userId, guildId }: Player): string[] {
    const sql = "SELECT DISTINCT trophy FROM trophies WHERE user_id = ? AND ? IN ('', guild_id)";
    return this.#database.all<{ trophy: string }>(sql, userId, guildId ?? '').map(({ trophy }) => trophy);
  }

  #award({ userId, guildId }: Player, trophy: string, day: string): boolean {
    return (
      this.#database.run(
        'INSERT OR IGNORE INTO trophies VALUES (?, ?, ?, ?)',
        userId,
        guildId ?? '',
        trophy,
        day,
      ) > 0
    );
  }

  #rank(player: Player, ranked: NonNullable<Result['ranked']>, day: string): Recorded {
    if (this.#erasedToday.has(player.userId)) return { unranked: true };
    const { board, score } = ranked;
    const write = (keep: Parameters<Scores['write']>[4], ...spans: string[]): void => {
      for (const span of spans)
        this.#scores.write(board, span, player, { score, reachedAt: Date.now() }, keep);
    };
    if (board.ranking === 'rating') {
      write('latest', ALL_TIME);
      return {};
    }
    if (board.ranking === 'sum') {
      const played = this.#scores.get(board, day, player)?.games ?? 0;
      const uncounted = played >= (board.countedEachDay ?? Number.POSITIVE_INFINITY);
      if (!uncounted) write('sum', day, monthOf(day));
      if (score > 0) write('sum', ALL_TIME);
      return uncounted ? { uncounted } : {};
    }
    const best = this.#scores.overall(board, ALL_TIME, player.userId);
    write('best', day, monthOf(day), ALL_TIME);
    // A championship's days have different roads, so its scores are no record to beat.
    return board.ranking === 'best' && best !== undefined && score > best ? { beaten: best } : {};
  }
}
