import { type DiceState, pick, SeededDice } from '../random.ts';
import { LANE_COUNT, OPPONENTS_PER_LEVEL } from './rules.ts';

/** The lanes that one row of opponents takes. */
export type Wave = readonly number[];

export interface TrafficState {
  readonly dice: DiceState;
  readonly last: Wave;
  readonly opponents: number;
}

/** Two waves are always on screen, and they must hold five opponents. */
const FEWEST_CARS = 3;
/** With more, a gap can be left with no gap next to it in any wave that could follow. */
const MOST_CARS_WHILE_PASSABLE = 4;
const OPPONENTS_PER_EXTRA_CAR = 60;
/** Any wave may be the first after a crash, when a driver at speed 2 has this many lane changes. */
const REACH_AFTER_CRASH = 3;

const LANES = Array.from({ length: LANE_COUNT }, (_, lane) => lane);
const ALL_WAVES: Wave[] = Array.from({ length: 2 ** LANE_COUNT }, (_, bits) =>
  LANES.filter((lane) => (bits >> lane) & 1),
);

const gapsOf = (wave: Wave): number[] => LANES.filter((lane) => !wave.includes(lane));

function reachable(wave: Wave, from: readonly number[], reach: number): boolean {
  const gaps = gapsOf(wave);
  return from.every((lane) => gaps.some((gap) => Math.abs(gap - lane) <= reach));
}

/** An endless line of waves that depends on its seed alone, whatever the driver does. */
export class Traffic {
  readonly #alwaysPassable: boolean;
  #state: TrafficState;

  constructor(from: number | TrafficState, alwaysPassable: boolean) {
    this.#state =
      typeof from === 'number' ? { dice: new SeededDice(from).state, last: [], opponents: 0 } : from;
    this.#alwaysPassable = alwaysPassable;
  }

  get state(): TrafficState {
    return this.#state;
  }

  next(): Wave {
    const { opponents } = this.#state;
    const level = this.#alwaysPassable ? 0 : Math.floor(opponents / OPPONENTS_PER_LEVEL);
    const mostCars = level === 0 ? MOST_CARS_WHILE_PASSABLE : LANE_COUNT - 1;
    const cars = Math.min(mostCars, FEWEST_CARS + Math.floor(opponents / OPPONENTS_PER_EXTRA_CAR));
    const dice = new SeededDice(this.#state.dice);
    const wave = pick(dice, this.#candidates(cars, level));
    this.#state = { dice: dice.state, last: wave, opponents: opponents + wave.length };
    return wave;
  }

  /** Every gap of the last wave leads on, so no dead end hides beyond the top of the screen. */
  #candidates(cars: number, level: number): Wave[] {
    const lastGaps = gapsOf(this.#state.last);
    const waves = ALL_WAVES.filter(
      (wave) =>
        wave.length === cars &&
        reachable(wave, lastGaps, 1 + level) &&
        (level > 0 || reachable(wave, LANES, REACH_AFTER_CRASH)),
    );
    return waves.length > 0 ? waves : this.#candidates(cars - 1, level);
  }
}
