import { monthOf, shiftDay } from '../../calendar.ts';
import { type Board, isDay, type Standing, spanOf } from './board.ts';
import { championship, lastClosedDay } from './championship.ts';
import { type Scores, TOP_PLACES } from './scores.ts';

export interface Ranking {
  readonly top: Standing[];
  readonly standingOf: (userId: string) => Standing | undefined;
}

export const isRankedByPoints = ({ ranking }: Board, span: string): boolean =>
  ranking === 'championship' && !isDay(span);

/** One server's board for one span, however that board is ranked. */
export function rankingOf(scores: Scores, board: Board, span: string, guildId: string): Ranking {
  if (!isRankedByPoints(board, span)) {
    return {
      top: scores.top(board, span, guildId),
      standingOf: (userId) => scores.standing(board, span, guildId, userId),
    };
  }
  const all = championship(scores, board, span, guildId);
  return {
    top: all.slice(0, TOP_PLACES),
    standingOf: (userId) => all.find((each) => each.userId === userId),
  };
}

/** A championship has none until its last day has closed, a little after midnight. */
export function lastMonthsWinner(scores: Scores, board: Board, guildId: string): Standing | undefined {
  const month = spanOf('last-month');
  const undecided = isRankedByPoints(board, month) && monthOf(shiftDay(lastClosedDay(), 1)) === month;
  return undecided ? undefined : rankingOf(scores, board, month, guildId).top[0];
}
