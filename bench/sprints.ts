// Whether looking ahead pays in a sprint, and how long its roads take to draw.

import { chance, type Dice, pick, SeededDice } from '../src/dice.ts';
import { Foresight } from '../src/games/f1/sprint/rules/foresight.ts';
import { CAREFUL_PLANNER, drawPuzzle, favouritesOf } from '../src/games/f1/sprint/rules/puzzle.ts';
import {
  carAfter,
  choicesAt,
  follow,
  type Pass,
  type Road,
  scoreOf,
} from '../src/games/f1/sprint/rules/road.ts';
import { median, quantile, rounded } from './figures.ts';

const ROADS = 1000;
/** So many of a planner's presses in a hundred take a gap at random. */
const SLIP_PERCENT = 3;

/** Drives a road, and returns the score. */
type Driver = (road: Road, dice: Dice) => number;

function planner(wavesAhead: number, slipPercent: number): Driver {
  return (road, dice) => {
    const passes: Pass[] = [];
    for (const [index, wave] of road.entries()) {
      const car = carAfter(passes);
      const favourites = favouritesOf({ ...CAREFUL_PLANNER, wavesAhead }, road.slice(index), car);
      passes.push(pick(dice, chance(dice, slipPercent) ? choicesAt(wave, car) : favourites));
    }
    return scoreOf(passes);
  };
}

const DRIVERS: Record<string, Driver> = {
  'at random': planner(1, 100),
  'every coin': (road) =>
    scoreOf(
      follow(
        road,
        road.map(({ coin }) => coin),
      ),
    ),
  ...Object.fromEntries([1, 2, 3, 4, 6].map((waves) => [`${waves} ahead`, planner(waves, SLIP_PERCENT)])),
};

function timedRoad(seed: number): { road: Road; ms: number } {
  const [dice, start] = [new SeededDice(seed), performance.now()];
  return { road: drawPuzzle(dice), ms: performance.now() - start };
}

export function benchSprints(): void {
  const drawn = Array.from({ length: ROADS }, (_, seed) => timedRoad(seed));
  const roads = drawn.map(({ road }) => ({ road, best: new Foresight(road).bestScore }));
  const dice = new SeededDice(-1);
  const rows = Object.entries(DRIVERS).map(([name, drive]) => {
    const percents = roads.map(({ road, best }) => (100 * drive(road, dice)) / best);
    const figures = {
      'median % of best': rounded(median(percents)),
      'gets the best %': rounded((100 * percents.filter((percent) => percent === 100).length) / ROADS),
    };
    return [name, figures] as const;
  });
  console.table(Object.fromEntries(rows));
  const [bests, times] = [roads.map(({ best }) => best), drawn.map(({ ms }) => ms)];
  console.log(`Nine in ten best scores are from ${quantile(bests, 0.05)} to ${quantile(bests, 0.95)}.`);
  console.log(
    `A road takes ${rounded(median(times))} ms at the median, and ${rounded(Math.max(...times))} at most.`,
  );
}
