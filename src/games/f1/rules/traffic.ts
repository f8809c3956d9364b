import { type Dice, type DiceState, pick, SeededDice } from '../../../dice.ts';
import { LANE_COUNT, OPPONENTS_PER_LEVEL } from './constants.ts';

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

const gapsOf = (wave: Wave): number[] => LANES.filter((lane) => !wave.includes(lane));

interface Pattern {
  readonly wave: Wave;
  /** From each lane, how many lane changes it takes to reach a gap. */
  readonly toGap: readonly number[];
}

const PATTERNS: Pattern[] = Array.from({ length: 2 ** LANE_COUNT }, (_, bits) => {
  const wave = LANES.filter((lane) => (bits >> lane) & 1);
  return { wave, toGap: LANES.map((lane) => Math.min(...gapsOf(wave).map((gap) => Math.abs(gap - lane)))) };
});

/** The way to a gap from the worst of these lanes. */
function detour({ toGap }: Pattern, from: readonly number[]): number {
  let worst = 0;
  for (const lane of from) worst = Math.max(worst, toGap[lane] ?? 0);
  return worst;
}

/** Every gap of the last wave leads on, so no dead end hides beyond the top of the screen. */
function candidates(lastGaps: number[], cars: number, level: number): Pattern[] {
  const patterns = PATTERNS.filter(
    (pattern) =>
      pattern.wave.length === cars &&
      detour(pattern, lastGaps) <= 1 + level &&
      (level > 0 || detour(pattern, LANES) <= REACH_AFTER_CRASH),
  );
  return patterns.length > 0 ? patterns : candidates(lastGaps, cars - 1, level);
}

/** The hardest of one draw for each level. With even draws, a steady driver's race drags on past ten minutes. */
function draw(dice: Dice, lastGaps: number[], cars: number, level: number): Wave {
  const patterns = candidates(lastGaps, cars, level);
  let hardest = pick(dice, patterns);
  for (let draws = 1; draws < Math.min(level, MOST_DRAWS); draws++) {
    const rival = pick(dice, patterns);
    if (detour(rival, lastGaps) > detour(hardest, lastGaps)) hardest = rival;
  }
  return hardest.wave;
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
    const { last, opponents } = this.#state;
    const level = this.#alwaysPassable ? 0 : Math.floor(opponents / OPPONENTS_PER_LEVEL);
    const mostCars = level === 0 ? MOST_CARS_WHILE_PASSABLE : LANE_COUNT - 1;
    const cars = Math.min(mostCars, FEWEST_CARS + Math.floor(opponents / OPPONENTS_PER_EXTRA_CAR));
    const dice = new SeededDice(this.#state.dice);
    const wave = draw(dice, gapsOf(last), cars, level);
    this.#state = { dice: dice.state, last: wave, opponents: opponents + wave.length };
    return wave;
  }
}
