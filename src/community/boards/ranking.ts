import { monthOf, shiftDay, today } from '../../calendar.ts';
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

/** Those in first place. Thousands can tie on a board of wins, so `listed` may be only the first of them. */
export interface Leaders {
  readonly listed: readonly Pick<Standing, 'userId' | 'score'>[];
  readonly count: number;
}

export function leadersAmong(standings: readonly Standing[]): Leaders {
  const listed = standings.filter(({ place }) => place === 1);
  return { listed, count: listed.length };
}

/** Those of a championship's points are all listed. */
export function leadersOf(scores: Scores, board: Board, span: string, guildId: string): Leaders {
  if (isRankedByPoints(board, span)) return leadersAmong(championship(scores, board, span, guildId));
  const { listed } = leadersAmong(scores.top(board, span, guildId));
  return { listed, count: listed[0] ? scores.size(board, span, guildId, listed[0].score) : 0 };
}

/** Whether a championship's day or month has ended, but races that began on its last day can still count. */
export function isInOvertime({ ranking }: Board, span: string): boolean {
  const holds = (day: string): boolean => span === day || span === monthOf(day);
  return ranking === 'championship' && holds(shiftDay(lastClosedDay(), 1)) && !holds(today());
}

/** Of a past month. A championship has none until its last day has closed, a little after midnight. */
export function winnersOf(scores: Scores, board: Board, month: string, guildId: string): Leaders {
  return isInOvertime(board, month) ? leadersAmong([]) : leadersOf(scores, board, month, guildId);
}
