// Simulated drivers, and how long their classic races last. The traffic's constants are tuned against this.

import { chance, SeededDice } from '../src/dice.ts';
import { CAR_ROWS, LANE_COUNT, PLAYER_TOP, type Speed } from '../src/games/f1/rules/constants.ts';
import { type Direction, Race, type RaceState } from '../src/games/f1/rules/race.ts';
import { gapsOf } from '../src/games/f1/rules/waves.ts';
import { median, quantile, rounded } from './figures.ts';

const RACES = 1000;
const GIVE_UP_TICKS = 3600;

interface Driver {
  readonly speed: Speed;
  readonly missPercent: number;
}

/** The nearest gap of the next wave, favouring one near the gap after it. */
function aim({ waves, lane }: RaceState): number {
  const [next, after] = waves
    .filter(({ top }) => top + CAR_ROWS <= PLAYER_TOP)
    .map(({ lanes }) => gapsOf(lanes));
  const onward = (gap: number): number => Math.min(...(after ?? [gap]).map((each) => Math.abs(each - gap)));
  const cost = (gap: number): number => Math.abs(gap - lane) * LANE_COUNT + onward(gap);
  const [target = lane] = (next ?? []).toSorted((a, b) => cost(a) - cost(b));
  return target;
}

/** Heads for that gap, but never turns into a car alongside. */
export function steer(seen: RaceState): Direction {
  const { waves, lane } = seen;
  const direction = Math.sign(aim(seen) - lane) as Direction;
  const alongside = waves.find(({ top }) => top + CAR_ROWS > PLAYER_TOP);
  return alongside?.lanes.includes(lane + direction) ? 0 : direction;
}

/** A tick a second and a chance to press every half second, acting on the screen of half a second before. */
function drive(seed: number, { speed, missPercent }: Driver): RaceState {
  const dice = new SeededDice(-seed);
  const race = Race.begin('classic', seed);
  const press = (seen: RaceState): void => {
    if (!seen.wrecked && !chance(dice, missPercent)) race.move(steer(seen), false);
  };
  if (speed === 2) race.switchSpeed();
  while (!race.state.end && race.state.ticks < GIVE_UP_TICKS) {
    press(race.state);
    const beforeTick = race.state;
    race.move(0, true);
    press(beforeTick);
  }
  return race.state;
}

export function benchDrivers(): void {
  const drivers = ([1, 2] as const).flatMap((speed) =>
    [3, 10].map((missPercent) => ({ speed, missPercent })),
  );
  const rows = drivers.map((driver) => {
    const races = Array.from({ length: RACES }, (_, seed) => drive(seed + 1, driver));
    const minutes = races.map(({ ticks }) => ticks / 60);
    const row = {
      ended: `${races.filter(({ end }) => end).length}/${RACES}`,
      'p5 min': rounded(quantile(minutes, 0.05)),
      'median min': rounded(median(minutes)),
      'p95 min': rounded(quantile(minutes, 0.95)),
      'longest min': rounded(Math.max(...minutes)),
      'median score': median(races.map(({ score }) => score)),
    };
    return [`speed ${driver.speed}, ${driver.missPercent}% missed`, row] as const;
  });
  console.table(Object.fromEntries(rows));
}
