// Whether skill shows in a sprint. The road in src/games/f1/rules/sprint-road.ts is tuned against this.

import { chance, type Dice, pick, SeededDice } from '../src/dice.ts';
import { bestPossible } from '../src/games/f1/rules/best-possible.ts';
import { SPOTLESS_PERCENT } from '../src/games/f1/rules/constants.ts';
import { Race } from '../src/games/f1/rules/race.ts';
import { DIRECTIONS, plan } from './drivers.ts';
import { median, quantile, rounded } from './figures.ts';

const ROADS = 300;
const ENTRANTS_PER_SKILL = 2;

interface Skill {
  readonly wavesAhead: number;
  /** So many presses in a hundred go wrong: Speed is missed, or another way is steered. */
  readonly slipPercent: number;
}

const SKILLS: Skill[] = [
  { wavesAhead: 1, slipPercent: 6 },
  { wavesAhead: 2, slipPercent: 3 },
  { wavesAhead: Number.POSITIVE_INFINITY, slipPercent: 1 },
];
const FLAWLESS: Skill = { wavesAhead: Number.POSITIVE_INFINITY, slipPercent: 0 };

interface Run {
  readonly score: number;
  readonly percentOfBest: number;
  readonly crashes: number;
  readonly presses: number;
}

function drive(road: number, { wavesAhead, slipPercent }: Skill, dice: Dice): Run {
  const race = Race.begin('sprint', road);
  const best = bestPossible(race.state);
  let [presses, crashes] = [0, 0];
  for (; !race.state.end; presses++) {
    const { speed, direction } = plan(race.state, wavesAhead);
    const slips = chance(dice, slipPercent);
    const wrongWays = DIRECTIONS.filter((other) => other !== direction);
    if (speed !== race.state.speed && !slips) race.switchSpeed();
    else race.move(slips && speed === race.state.speed ? pick(dice, wrongWays) : direction, true);
    if (race.state.wrecked) crashes++;
  }
  const { score } = race.state;
  return { score, percentOfBest: (100 * score) / best, crashes, presses };
}

const percent = <Item>(items: readonly Item[], counts: (item: Item) => boolean): number =>
  rounded((100 * items.filter(counts).length) / items.length);

function figuresOf(runs: readonly Run[]): object {
  const presses = runs.map((run) => run.presses);
  return {
    'median score': median(runs.map(({ score }) => score)),
    'median % of best': rounded(median(runs.map(({ percentOfBest }) => percentOfBest))),
    'no crash %': percent(runs, ({ crashes }) => crashes === 0),
    'best possible %': percent(runs, ({ percentOfBest }) => percentOfBest >= 100),
    'trophy %': percent(runs, (run) => run.crashes === 0 && run.percentOfBest >= SPOTLESS_PERCENT),
    'median presses': median(presses),
    'p95 presses': quantile(presses, 0.95),
  };
}

export function benchSprints(): void {
  const dice = new SeededDice(0);
  const roads = Array.from({ length: ROADS }, (_, index) => index + 1);
  // On each road the worst drivers come first, and the best last.
  const entrants = SKILLS.flatMap((skill) => Array<Skill>(ENTRANTS_PER_SKILL).fill(skill));
  const fields = roads.map((road) => entrants.map((skill) => drive(road, skill, dice)));
  const rows = SKILLS.map((skill) => [
    `${skill.wavesAhead} ahead, ${skill.slipPercent}% slips`,
    figuresOf(fields.flatMap((runs) => runs.filter((_, index) => entrants[index] === skill))),
  ]);
  const flawless = figuresOf(roads.map((road) => drive(road, FLAWLESS, dice)));
  console.table({ ...Object.fromEntries(rows), flawless });

  const gaps = fields.flatMap((runs) =>
    runs.flatMap((run, index) => runs.slice(index + 1).map((other) => run.score - other.score)),
  );
  const bestWins = (runs: Run[]): boolean => (runs.at(-1)?.score ?? 0) > (runs[0]?.score ?? 0);
  console.log(
    `The best beats the worst on ${percent(fields, bestWins)}% of roads. The target is 85% or more.`,
  );
  console.log(
    `Of all pairs on a road, ${percent(gaps, (gap) => gap === 0)}% tie. The target is 20% at most.`,
  );
  console.log('The flawless driver must never crash, and get the best possible on half the roads at most.');
  console.log('A sprint should take about 55 presses at most.');
}
