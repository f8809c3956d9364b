import { type Board, keyOf, type Player } from './board.ts';
import type { Scores } from './scores.ts';

export interface Result {
  readonly board: Board;
  readonly score: number;
  /** Of two equal scores the lower ranks higher. It is the present time, unless the game has a better one. */
  readonly tiebreak?: number;
  readonly day?: string;
}

/** The one way in which a finished game is recorded. */
export class Results {
  readonly #scores: Scores;

  constructor(scores: Scores) {
    this.#scores = scores;
  }

  /** `beaten` is the personal best that this score beats, if it beats one. */
  record(player: Player, { board, score, tiebreak = Date.now(), day }: Result): { beaten?: number } {
    const key = keyOf(board, day);
    if (board.ranking === 'sum') {
      if (score > 0) this.#scores.add(key, player, score, tiebreak);
      return {};
    }
    const best = this.#scores.overall(key, player.userId, 'max');
    this.#scores.keepBest(key, player, score, tiebreak);
    return { beaten: best !== undefined && score > best ? best : undefined };
  }
}
