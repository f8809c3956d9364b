import { type Dice, type DiceState, pick, SeededDice } from '../random.ts';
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
const MOST_DRAWS = 3;
/** Any wave may be the first after a crash, when a driver at speed 2 has this many lane changes. */
const REACH_AFTER_CRASH = 3;

const LANES = Array.from({ length: LANE_COUNT }, (_, lane) => lane);
const ALL_WAVES: Wave[] = Array.from({ length: 2 ** LANE_COUNT }, (_, bits) =>
  LANES.filter((lane) => (bits >> lane) & 1),
);

const gapsOf = (wave: Wave): number[] => LANES.filter((lane) => !wave.includes(lane));

/** How many lane changes it takes to reach a gap in the wave, from the worst of these lanes. */
function detour(wave: Wave, from: readonly number[]): number {
  const gaps = gapsOf(wave);
  return Math.max(...from.map((lane) => Math.min(...gaps.map((gap) => Math.abs(gap - lane)))));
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
    const wave = this.#draw(dice, this.#candidates(cars, level), level);
    this.#state = { dice: dice.state, last: wave, opponents: opponents + wave.length };
    return wave;
  }

  /** The hardest of one draw for each level. With even draws, a steady driver's race drags on past ten minutes. */
  #draw(dice: Dice, candidates: Wave[], level: number): Wave {
    const lastGaps = gapsOf(this.#state.last);
    let wave = pick(dice, candidates);
    for (let draws = 1; draws < Math.min(level, MOST_DRAWS); draws++) {
      const rival = pick(dice, candidates);
      if (detour(rival, lastGaps) > detour(wave, lastGaps)) wave = rival;
    }
    return wave;
  }

  /** Every gap of the last wave leads on, so no dead end hides beyond the top of the screen. */
  #candidates(cars: number, level: number): Wave[] {
    const lastGaps = gapsOf(this.#state.last);
    const waves = ALL_WAVES.filter(
      (wave) =>
        wave.length === cars &&
        detour(wave, lastGaps) <= 1 + level &&
        (level > 0 || detour(wave, LANES) <= REACH_AFTER_CRASH),
    );
    return waves.length > 0 ? waves : this.#candidates(cars - 1, level);
  }
}
