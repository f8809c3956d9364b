// Lines through a sprint's road, for the tests of whatever is built on sprints.
import { review } from '../../src/games/f1/sprint/rules/review.ts';
import {
  type Car,
  LANES,
  type Line,
  type Road,
  START,
  take,
  WAVES,
  type Wave,
} from '../../src/games/f1/sprint/rules/road.ts';

export const bestLine = (road: Road): Line => review({ road, line: [] }).best.map(({ lane }) => lane);

/** On a puzzle it is well short of the best. */
export const coinLine = (road: Road): Line => road.map(({ coin }) => coin);

/** A road and a line through it that reach the flag with exactly this score, in hundreds from 1,400 to 15,000. */
export function finishedWith(score: number): { road: Road; line: Line } {
  const deadEnds = new Set<string>();
  function wavesFrom(index: number, car: Car, left: number): { wave: Wave; lane: number }[] | undefined {
    const key = [index, car.lane, car.speed, left].join();
    if (index === WAVES || left < 0 || deadEnds.has(key))
      return index === WAVES && left === 0 ? [] : undefined;
    for (let lane = 1; lane <= LANES; lane++) {
      const others = [1, 2, 3].filter((other) => other !== lane).slice(0, 2);
      for (const coin of [others[0] ?? lane, lane]) {
        const wave = { gaps: [lane, ...others].sort((a, b) => a - b), coin };
        const pass = take(car, wave, lane);
        const rest = wavesFrom(index + 1, pass, left - pass.points);
        if (rest) return [{ wave, lane }, ...rest];
      }
    }
    deadEnds.add(key);
    return undefined;
  }
  const found = wavesFrom(0, START, score);
  if (!found) throw new RangeError(`No sprint scores ${score}.`);
  return { road: found.map(({ wave }) => wave), line: found.map(({ lane }) => lane) };
}

/** Straight on, its first wave scores 600 and every later one more. */
export const STRAIGHT_ROAD: Road = Array.from({ length: WAVES }, (_, index) => ({
  gaps: [1, 4, 7],
  coin: index % 2 === 0 ? 1 : 7,
}));
