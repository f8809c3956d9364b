// A sprint's rules. Its road has twelve waves of traffic, and each press takes one of the next wave's three gaps.
// Speed is what makes it a puzzle: it scores at every later wave, and a swerve for a coin loses it.

export const WAVES = 12;
/** They are numbered from 1, at the top. */
export const LANES = 7;
export const GAPS_IN_A_WAVE = 3;
export const LOWEST_SPEED = 1;
export const TOP_SPEED = 8;
export const POINTS_PER_SPEED = 100;
export const POINTS_PER_COIN = 500;

export interface Wave {
  /** The lanes that have no car, the top one first. */
  readonly gaps: readonly number[];
  /** The gap that has the coin. */
  readonly coin: number;
}

export type Road = readonly Wave[];

/** The lane in which a driver has passed each wave so far. */
export type Line = readonly number[];

export interface Car {
  readonly lane: number;
  readonly speed: number;
}

/** A car in one of a wave's gaps, with what it got there. */
export interface Pass extends Car {
  readonly hasCoin: boolean;
  readonly points: number;
}

export const START: Car = { lane: 4, speed: 5 };

/** Straight on adds 1 to the speed, one lane over keeps it, and each further lane takes 1 off. */
export function take(car: Car, wave: Wave, lane: number): Pass {
  const speed = Math.max(LOWEST_SPEED, Math.min(TOP_SPEED, car.speed + 1 - Math.abs(lane - car.lane)));
  const hasCoin = lane === wave.coin;
  return { lane, speed, hasCoin, points: speed * POINTS_PER_SPEED + (hasCoin ? POINTS_PER_COIN : 0) };
}

/** The top gap's comes first. Past the last wave there are none. */
export const choicesAt = (wave: Wave | undefined, car: Car): Pass[] =>
  wave?.gaps.map((lane) => take(car, wave, lane)) ?? [];

export function follow(road: Road, line: Line): Pass[] {
  const passes: Pass[] = [];
  for (const [index, wave] of road.entries()) {
    const lane = line[index];
    if (lane !== undefined) passes.push(take(carAfter(passes), wave, lane));
  }
  return passes;
}

export const carAfter = (passes: readonly Pass[]): Car => passes.at(-1) ?? START;

export const scoreOf = (passes: readonly Pass[]): number =>
  passes.reduce((score, { points }) => score + points, 0);
