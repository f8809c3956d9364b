import {
  LANE_COUNT,
  POINTS_PER_COIN,
  POINTS_PER_OPPONENT,
  ROWS_PER_TICK,
  SPRINT_TICKS,
  TRACK_ROWS,
  WAVE_SPACING,
} from './constants.ts';
import type { RaceState } from './race.ts';
import { Traffic } from './traffic.ts';
import { isAlongside, type PlacedWave } from './waves.ts';

const MOST_ROWS = SPRINT_TICKS * ROWS_PER_TICK[2];
const STRIDES = Object.values(ROWS_PER_TICK);

/** Every wave that a sprint can reach, placed as if the screen had no top. */
function wholeRoad({ mode, waves, traffic: state }: RaceState): PlacedWave[] {
  const traffic = new Traffic(mode, state);
  const road = [...waves];
  for (let top = -WAVE_SPACING; top > -MOST_ROWS; top -= WAVE_SPACING) road.push({ top, ...traffic.next() });
  return road;
}

/**
 * The most that anyone can score without a crash, on the sprint that begins like this. Switching speed is free, so
 * all that lies ahead of a driver depends only on the tick, on how many rows the road has moved, and on the lane.
 */
export function bestPossible(start: RaceState): number {
  const road = wholeRoad(start);
  const alongsideAfter = Array.from({ length: MOST_ROWS + 1 }, (_, rows) =>
    road.find(({ top }) => isAlongside(top + rows)),
  );
  const passedAfter = (rows: number): number =>
    road.reduce((cars, { top, lanes }) => cars + (top + rows < TRACK_ROWS ? 0 : lanes.length), 0);
  const known = new Map<number, number>();

  /** The coins still to come, and every car passed by the flag. */
  function bestFrom(tick: number, rows: number, lane: number): number {
    if (tick === SPRINT_TICKS) return passedAfter(rows) * POINTS_PER_OPPONENT;
    const key = (tick * MOST_ROWS + rows) * LANE_COUNT + lane;
    let best = known.get(key);
    if (best !== undefined) return best;
    best = Number.NEGATIVE_INFINITY;
    const beside = alongsideAfter[rows];
    for (let to = Math.max(0, lane - 1); to <= Math.min(LANE_COUNT - 1, lane + 1); to++) {
      for (const stride of STRIDES) {
        const met = alongsideAfter[rows + stride];
        if (beside?.lanes.includes(to) || met?.lanes.includes(to)) continue;
        const coin = met !== beside && met?.coin === to ? POINTS_PER_COIN : 0;
        best = Math.max(best, coin + bestFrom(tick + 1, rows + stride, to));
      }
    }
    known.set(key, best);
    return best;
  }

  return bestFrom(0, 0, start.lane);
}
