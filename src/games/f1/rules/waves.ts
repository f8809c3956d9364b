import { LANE_COUNT } from './constants.ts';

/** The lanes that one row of opponents takes. */
export type Wave = readonly number[];

export interface Pattern {
  readonly wave: Wave;
  /** From each lane, how many lane changes it takes to reach a gap. */
  readonly toGap: readonly number[];
}

/** Two waves are always on screen, and they must hold five opponents. */
export const FEWEST_CARS = 3;

export const LANES = Array.from({ length: LANE_COUNT }, (_, lane) => lane);

export const gapsOf = (wave: Wave): number[] => LANES.filter((lane) => !wave.includes(lane));

/** Stored races go on by picking from this list, so its order must not change. */
const PATTERNS: Pattern[] = Array.from({ length: 2 ** LANE_COUNT }, (_, bits) => {
  const wave = LANES.filter((lane) => (bits >> lane) & 1);
  return { wave, toGap: LANES.map((lane) => Math.min(...gapsOf(wave).map((gap) => Math.abs(gap - lane)))) };
});

/** The way to a gap from the worst of these lanes. */
export function detour({ toGap }: Pattern, from: readonly number[]): number {
  let worst = 0;
  for (const lane of from) worst = Math.max(worst, toGap[lane] ?? 0);
  return worst;
}

/** The patterns that fit with this many cars or, if none does, with as many as can be. Some pattern must fit. */
export function fitting(cars: number, fits: (pattern: Pattern) => boolean): Pattern[] {
  const patterns = PATTERNS.filter((pattern) => pattern.wave.length === cars && fits(pattern));
  return patterns.length > 0 ? patterns : fitting(cars - 1, fits);
}
