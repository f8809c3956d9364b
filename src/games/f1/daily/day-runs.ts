// A driver's days, kept as runs of days in a row. One date would not do, because a host's clock or time zone can move
// either way: a day played under a wrong clock begins a run of its own, and leaves the true one as it was.
import { shiftDay } from '../../../calendar.ts';

export interface Run {
  readonly lastDay: string;
  readonly length: number;
}

/** The run that was added to last comes first. */
export type DayRuns = readonly Run[];

const RUNS_KEPT = 20;

export const runWith = (runs: DayRuns, day: string): Run | undefined =>
  runs.find(({ lastDay, length }) => day <= lastDay && day > shiftDay(lastDay, -length));

export function withDay(runs: DayRuns, day: string): DayRuns {
  if (runWith(runs, day)) return runs;
  const before = runWith(runs, shiftDay(day, -1));
  const after = runWith(runs, shiftDay(day, 1));
  const joined = { lastDay: after?.lastDay ?? day, length: (before?.length ?? 0) + 1 + (after?.length ?? 0) };
  return [joined, ...runs.filter((run) => run !== before && run !== after)].slice(0, RUNS_KEPT);
}
