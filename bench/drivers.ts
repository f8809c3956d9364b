// Simulated drivers, and how long their classic races last. The traffic's constants are tuned against this.

import { chance, SeededDice } from '../src/dice.ts';
import {
  CAR_ROWS,
  LANE_COUNT,
  PLAYER_TOP,
  POINTS_PER_COIN,
  POINTS_PER_OPPONENT,
  ROWS_PER_TICK,
  SPRINT_TICKS,
  type Speed,
  TRACK_ROWS,
} from '../src/games/f1/rules/constants.ts';
import { type Direction, Race, type RaceState } from '../src/games/f1/rules/race.ts';
import { gapsOf, isAlongside } from '../src/games/f1/rules/waves.ts';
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

export const DIRECTIONS: Direction[] = [0, -1, 1];
/** What a sprinter takes a row of road to be worth, beyond the waves that they look at. */
const POINTS_PER_ROW = 70;
/** Of two lines that are as good, they take the one with fewer presses of Speed. */
const SWITCH_COST = 20;
const CRASH_COST = 100_000;

interface Move {
  readonly speed: Speed;
  readonly direction: Direction;
  readonly worth: number;
}

/** A sprinter's next move: the start of the best line through so many of the waves that are ahead on the screen. */
export function plan(seen: RaceState, wavesAhead: number): Move {
  const passing = seen.waves.filter(({ top }) => isAlongside(top)).length;
  const waves = seen.wrecked ? [] : seen.waves.slice(0, passing + wavesAhead);
  const beside = (rows: number): (typeof waves)[number] | undefined =>
    waves.find(({ top }) => isAlongside(top + rows));
  const horizon = TRACK_ROWS - (waves.at(-1)?.top ?? TRACK_ROWS);
  const known = new Map<string, Move>();

  function worthOf(tick: number, rows: number, lane: number, speed: Speed): number {
    const left = waves.filter(({ top }) => top + rows >= TRACK_ROWS).flatMap(({ lanes }) => lanes);
    if (tick === SPRINT_TICKS) return left.length * POINTS_PER_OPPONENT;
    if (rows < horizon) return bestMove(tick, rows, lane, speed).worth;
    const furtherRows = rows - horizon + (SPRINT_TICKS - tick) * ROWS_PER_TICK[2];
    return left.length * POINTS_PER_OPPONENT + furtherRows * POINTS_PER_ROW;
  }

  function bestMove(tick: number, rows: number, from: number, present: Speed): Move {
    const weigh = (speed: Speed, direction: Direction): Move => {
      const [lane, moved] = [from + direction, rows + ROWS_PER_TICK[speed]];
      const [before, after] = [beside(rows), beside(moved)];
      if (lane < 0 || lane >= LANE_COUNT || before?.lanes.includes(lane) || after?.lanes.includes(lane))
        return { speed, direction, worth: moved - CRASH_COST };
      const coin = after !== before && after?.coin === lane ? POINTS_PER_COIN : 0;
      const effort = speed === present ? 0 : SWITCH_COST;
      return { speed, direction, worth: coin - effort + worthOf(tick + 1, moved, lane, speed) };
    };
    const key = [tick, rows, from, present].join();
    const move =
      known.get(key) ??
      ([2, 1] as const)
        .flatMap((speed) => DIRECTIONS.map((direction) => weigh(speed, direction)))
        .reduce((best, each) => (each.worth > best.worth ? each : best));
    known.set(key, move);
    return move;
  }

  return bestMove(seen.ticks, 0, seen.lane, seen.speed);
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
