import { type Dice, type DiceState, pick, SeededDice } from '../../../dice.ts';
import { LANE_COUNT, OPPONENTS_PER_LEVEL, type RaceMode } from './constants.ts';
import { detour, FEWEST_CARS, fitting, gapsOf, LANES, type Lanes } from './waves.ts';

export interface TrafficState {
  readonly dice: DiceState;
  readonly last: Lanes;
  readonly opponents: number;
}

/** With more, a gap can be left with no gap next to it in any wave that could follow. */
const MOST_CARS_WHILE_PASSABLE = 4;
const OPPONENTS_PER_EXTRA_CAR = 60;
const MOST_DRAWS = 3;
/** Any wave may be the first after a crash, when a driver at speed 2 has this many lane changes. */
const REACH_AFTER_CRASH = 3;

/** The hardest of one draw for each level. With even draws, a steady driver's race drags on past ten minutes. */
function levelledWave(dice: Dice, lastGaps: number[], opponents: number, level: number): Lanes {
  const mostCars = level === 0 ? MOST_CARS_WHILE_PASSABLE : LANE_COUNT - 1;
  // Every gap of the last wave leads on, so no dead end hides beyond the top of the screen.
  const patterns = fitting(
    Math.min(mostCars, FEWEST_CARS + Math.floor(opponents / OPPONENTS_PER_EXTRA_CAR)),
    (pattern) =>
      detour(pattern, lastGaps) <= 1 + level && (level > 0 || detour(pattern, LANES) <= REACH_AFTER_CRASH),
  );
  let hardest = pick(dice, patterns);
  for (let draws = 1; draws < Math.min(level, MOST_DRAWS); draws++) {
    const rival = pick(dice, patterns);
    if (detour(rival, lastGaps) > detour(hardest, lastGaps)) hardest = rival;
  }
  return hardest.lanes;
}

/** An endless line of waves that depends on its seed alone, whatever the driver does. */
export class Traffic {
  readonly #mode: RaceMode;
  #state: TrafficState;

  constructor(mode: RaceMode, state: TrafficState) {
    this.#mode = mode;
    this.#state = state;
  }

  static begin(mode: RaceMode, seed: number): Traffic {
    return new Traffic(mode, { dice: new SeededDice(seed).state, last: [], opponents: 0 });
  }

  get state(): TrafficState {
    return this.#state;
  }

  /** The lanes of the next wave's cars. */
  next(): Lanes {
    const { last, opponents } = this.#state;
    const dice = new SeededDice(this.#state.dice);
    const level = this.#mode === 'step' ? 0 : Math.floor(opponents / OPPONENTS_PER_LEVEL);
    const lanes = levelledWave(dice, gapsOf(last), opponents, level);
    this.#state = { dice: dice.state, last: lanes, opponents: opponents + lanes.length };
    return lanes;
  }
}
