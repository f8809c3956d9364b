import { monthOf, shiftDay } from '../../calendar.ts';
import { type Board, isDay, type Standing } from './board.ts';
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

/** Everyone in first place. */
export function leadersOf(scores: Scores, board: Board, span: string, guildId: string): Standing[] {
  if (!isRankedByPoints(board, span)) return scores.placedInEach(board, [span], guildId, 1).flat();
  return championship(scores, board, span, guildId).filter(({ place }) => place === 1);
}

/** Of a past month. A championship has none until its last day has closed, a little after midnight. */
export function winnersOf(scores: Scores, board: Board, month: string, guildId: string): Standing[] {
  const undecided = isRankedByPoints(board, month) && monthOf(shiftDay(lastClosedDay(), 1)) === month;
  return undecided ? [] : leadersOf(scores, board, month, guildId);
}
