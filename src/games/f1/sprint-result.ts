import { SPRINT_TICKS } from './rules/constants.ts';
import { type RaceSession, timeOf } from './session.ts';

/** What a sprint is ranked by, in this order. */
export interface SprintResult {
  readonly score: number;
  /** The ticks that were left to the flag. Fewer is better, so that crashing out sooner never wins. */
  readonly shortfall: number;
  readonly timeMs: number;
}

export const resultOf = (session: RaceSession): SprintResult => ({
  score: session.race.score,
  shortfall: SPRINT_TICKS - session.race.ticks,
  timeMs: timeOf(session),
});

/** Sorts the better result first, as the daily's board does. */
export const byRank = (a: SprintResult, b: SprintResult): number =>
  b.score - a.score || a.shortfall - b.shortfall || a.timeMs - b.timeMs;
