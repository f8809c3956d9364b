// Whether skill shows in a sprint. The road in src/games/f1/rules/sprint-road.ts is tuned against this.

import { chance, type Dice, SeededDice } from '../src/dice.ts';
import {
  CAR_ROWS,
  LANE_COUNT,
  PLAYER_TOP,
  RANKED_PAUSES,
  type Speed,
} from '../src/games/f1/rules/constants.ts';
import { crashesOf, type Direction, Race, type RaceState } from '../src/games/f1/rules/race.ts';
import { aim, steer } from './drivers.ts';
import { median, rounded } from './figures.ts';

const ROADS = 300;
const ENTRANTS_PER_SKILL = 4;
const TICK_MS = 1000;
/** Every delay of a driver's varies by up to this share, either way. */
const JITTER = 0.4;

/**
 * A driver's nerve is the most lane changes that they will make for one wave without slowing down. At 1.3
 * they always dare one, and dare two at three waves in ten.
 */
const CAREFUL = -1;
const FLAT_OUT = LANE_COUNT;

interface Skill {
  /** From a frame to the first press that answers it, Discord's delay included. */
  readonly reactionMs: number;
  readonly pressesPerSecond: number;
  readonly missPercent: number;
  /** Each entrant's own lies somewhere between these. */
  readonly nerves: readonly [number, number];
}

const SKILLS = {
  novice: { reactionMs: 800, pressesPerSecond: 2, missPercent: 10, nerves: [CAREFUL, 1] },
  regular: { reactionMs: 650, pressesPerSecond: 2.5, missPercent: 6, nerves: [0.5, 1.5] },
  expert: { reactionMs: 500, pressesPerSecond: 3, missPercent: 3, nerves: [1, 3] },
} satisfies Record<string, Skill>;

/** From 0 to just under 1. */
const share = (dice: Dice): number => (dice.roll(1000) - 1) / 1000;

type Press = Direction | 'speed';

/** The steering that a frame calls for, then a change of speed if the first wave still to be steered for calls for one. */
function plan(seen: RaceState, dares: number): Press[] {
  const presses: Press[] = [];
  let { lane } = seen;
  for (let turn = steer(seen); turn !== 0; turn = steer({ ...seen, lane })) {
    presses.push(turn);
    lane += turn;
  }
  const linedUp = aim({ ...seen, lane }) === lane;
  const ahead = seen.waves.filter(({ top }) => top + CAR_ROWS <= PLAYER_TOP);
  const nextIsSettled = linedUp && ahead.length === seen.waves.length;
  const changes = Math.abs(aim({ ...seen, lane, waves: ahead.slice(nextIsSettled ? 1 : 0) }) - lane);
  const speed: Speed = changes <= dares ? 2 : 1;
  return speed === seen.speed ? presses : [...presses, 'speed'];
}

/**
 * The road does not wait for the driver, who learns of a missed press only at the next look. One who has `pauses`
 * stays at speed 2, and spends one on each wave that is past their nerve. A pause is given more than it is worth: the
 * whole manoeuvre then takes no time, and no press is missed.
 */
function drive(road: number, skill: Skill, nerve: number, dice: Dice, pauses: number): RaceState {
  const race = Race.begin('sprint', road);
  let pausesLeft = pauses;
  let untilTick = TICK_MS;
  const wait = (ms: number): void => {
    for (untilTick -= ms; untilTick <= 0; untilTick += TICK_MS) race.move(0, true);
  };
  const about = (ms: number): number => ms * (1 + JITTER * (share(dice) - share(dice)));
  let mood = { score: -1, dares: 0 };
  while (!race.state.end) {
    const { score, wrecked } = race.state;
    if (score !== mood.score) mood = { score, dares: nerve + share(dice) };
    const presses = wrecked ? [] : plan(race.state, pausesLeft > 0 ? FLAT_OUT : mood.dares);
    const isPaused =
      pausesLeft > 0 && presses.filter((press) => press !== 'speed').length > Math.max(1, mood.dares);
    if (isPaused) pausesLeft--;
    if (presses.length === 0) wait(untilTick);
    presses.forEach((press, index) => {
      if (!isPaused) wait(about(index === 0 ? skill.reactionMs : 1000 / skill.pressesPerSecond));
      if (!isPaused && chance(dice, skill.missPercent)) return;
      if (press === 'speed') race.switchSpeed();
      else race.move(press, false);
    });
  }
  return race.state;
}

type Pair = readonly [RaceState, RaceState];

const pairsOf = (races: readonly RaceState[]): Pair[] =>
  races.flatMap((race, index) => races.slice(index + 1).map((other): Pair => [race, other]));

const percent = <Item>(items: readonly Item[], counts: (item: Item) => boolean): number =>
  rounded((100 * items.filter(counts).length) / items.length);

const tied = ([one, other]: Pair): boolean => one.score === other.score;

function figuresOf(byRoad: readonly RaceState[][]): object {
  const races = byRoad.flat();
  return {
    'median score': median(races.map(({ score }) => score)),
    'finished %': percent(races, ({ end }) => end === 'finished'),
    'no crash %': percent(races, (race) => crashesOf(race) === 0),
    'pairs tied %': percent(byRoad.flatMap(pairsOf), tied),
  };
}

export function benchSprints(): void {
  const dice = new SeededDice(0);
  const enter = (skill: Skill, [least, most]: Skill['nerves'], pauses = 0): RaceState[][] =>
    Array.from({ length: ROADS }, (_, road) =>
      Array.from({ length: ENTRANTS_PER_SKILL }, () =>
        drive(road + 1, skill, least + (most - least) * share(dice), dice, pauses),
      ),
    );
  const table: Record<string, object> = {};
  const fields = Object.entries(SKILLS).map(([name, skill]) => {
    const field = enter(skill, skill.nerves);
    table[name] = figuresOf(field);
    table[`${name}, only speed 1`] = figuresOf(enter(skill, [CAREFUL, CAREFUL]));
    table[`${name}, only speed 2`] = figuresOf(enter(skill, [FLAT_OUT, FLAT_OUT]));
    table[`${name}, ${RANKED_PAUSES} pauses`] = figuresOf(enter(skill, skill.nerves, RANKED_PAUSES));
    table[`${name}, any number of pauses`] = figuresOf(enter(skill, skill.nerves, Number.POSITIVE_INFINITY));
    return field;
  });
  console.table(table);

  // On each road the novices come first, and the experts last.
  const roads = Array.from({ length: ROADS }, (_, road) => fields.flatMap((field) => field[road] ?? []));
  const expertWins = (races: RaceState[]): boolean => (races.at(-1)?.score ?? 0) > (races[0]?.score ?? 0);
  console.log(
    `Of all pairs on a road, ${percent(roads.flatMap(pairsOf), tied)}% tie. The target is under 5%.`,
  );
  console.log(
    `An expert beats a novice on ${percent(roads, expertWins)}% of roads. The target is 85% or more.`,
  );
  console.log('A clean run at speed 2 is "no crash" with "only speed 2". It should be rare at every skill.');
}
