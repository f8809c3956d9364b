import { CAR_ROWS, LANE_COUNT, PLAYER_TOP, TRACK_ROWS } from './constants.ts';

export type Lanes = readonly number[];

/** One row of opponents. */
export interface Wave {
  readonly lanes: Lanes;
  /** The row of the cars' noses. It is negative while they enter. */
  readonly top: number;
}

interface Pattern {
  readonly lanes: Lanes;
  /** From each lane, how many lane changes it takes to reach a gap. */
  readonly toGap: readonly number[];
}

/** Two waves are always on screen, and they must hold five opponents. */
export const FEWEST_CARS = 3;

export const LANES = Array.from({ length: LANE_COUNT }, (_, lane) => lane);

export const gapsOf = (taken: Lanes): number[] => LANES.filter((lane) => !taken.includes(lane));

/** Whether cars with their noses on this row share a row with the player's. */
export const isAlongside = (top: number): boolean => top + CAR_ROWS > PLAYER_TOP && top < TRACK_ROWS;

/** Stored races go on by picking from this list, so its order must not change. */
const PATTERNS: Pattern[] = Array.from({ length: 2 ** LANE_COUNT }, (_, bits) => {
  const lanes = LANES.filter((lane) => (bits >> lane) & 1);
  return { lanes, toGap: LANES.map((lane) => Math.min(...gapsOf(lanes).map((gap) => Math.abs(gap - lane)))) };
});

/** The way to a gap from the worst of these lanes. */
export function detour({ toGap }: Pattern, from: Lanes): number {
  let worst = 0;
  for (const lane of from) worst = Math.max(worst, toGap[lane] ?? 0);
  return worst;
}

/** The patterns that fit with this many cars or, if none does, with as many as can be. Some pattern must fit. */
export function fitting(cars: number, fits: (pattern: Pattern) => boolean): Pattern[] {
  const patterns = PATTERNS.filter((pattern) => pattern.lanes.length === cars && fits(pattern));
  return patterns.length > 0 ? patterns : fitting(cars - 1, fits);
}
