// Draws roads until one is a real puzzle, which no driver can solve without looking well ahead.
import { type Dice, pick } from '../../../../dice.ts';
import { Foresight } from './foresight.ts';
import { type Car, GAPS_IN_A_WAVE, LANES, type Pass, type Road, START, WAVES, type Wave } from './road.ts';

/** The coins of two waves in a row are at least so many lanes apart, so that chasing them costs speed. */
const COINS_APART = 2;

/** A simulated driver, who plans so many waves and values each step of the speed that is left after them. */
export interface Planner {
  readonly wavesAhead: number;
  readonly speedWorth: number;
}

const BUTTON_READERS: Planner[] = [0, 100, 300, 1000].map((speedWorth) => ({ wavesAhead: 1, speedWorth }));
const MOST_PERCENT_BY_BUTTONS = 85;
export const CAREFUL_PLANNER: Planner = { wavesAhead: 3, speedWorth: 150 };

/** The choices that look equally best to a planner. One who can see the flag knows that speed is worth nothing there. */
export function favouritesOf({ wavesAhead, speedWorth }: Planner, ahead: Road, car: Car): Pass[] {
  const seen = new Foresight(ahead.slice(0, wavesAhead), ahead.length > wavesAhead ? speedWorth : 0);
  return seen.bestChoices(0, car);
}

/** The score of a planner who breaks every tie the right way. */
function luckiestScore(planner: Planner, ahead: Road, car = START): number {
  const scores = favouritesOf(planner, ahead, car).map(
    (pass) => pass.points + luckiestScore(planner, ahead.slice(1), pass),
  );
  return Math.max(0, ...scores);
}

function isPuzzle(road: Road): boolean {
  const { bestScore } = new Foresight(road);
  const fallsShort = (planner: Planner): boolean =>
    100 * luckiestScore(planner, road) <= MOST_PERCENT_BY_BUTTONS * bestScore;
  return BUTTON_READERS.every(fallsShort) && luckiestScore(CAREFUL_PLANNER, road) < bestScore;
}

function drawWave(dice: Dice, before: Wave | undefined): Wave {
  const lanes = new Set<number>();
  while (lanes.size < GAPS_IN_A_WAVE) lanes.add(dice.roll(LANES));
  const gaps = [...lanes].sort((a, b) => a - b);
  const forCoin = gaps.filter((lane) => !before || Math.abs(lane - before.coin) >= COINS_APART);
  return forCoin.length > 0 ? { gaps, coin: pick(dice, forCoin) } : drawWave(dice, before);
}

export function drawPuzzle(dice: Dice): Road {
  for (;;) {
    const road: Wave[] = [];
    while (road.length < WAVES) road.push(drawWave(dice, road.at(-1)));
    if (isPuzzle(road)) return road;
  }
}
