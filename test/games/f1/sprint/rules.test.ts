import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SeededDice } from '../../../../src/dice.ts';
import { drawPuzzle } from '../../../../src/games/f1/sprint/rules/puzzle.ts';
import { review } from '../../../../src/games/f1/sprint/rules/review.ts';
import { follow, START, scoreOf, take } from '../../../../src/games/f1/sprint/rules/road.ts';
import { bestLine, coinLine, STRAIGHT_ROAD } from '../../../support/sprint.ts';

/** Calls back with every line through these waves, as the rules are written in the manual. */
function everyLine(waves, visit, lane = 4, speed = 5, score = 0, line = []) {
  const wave = waves[line.length];
  if (!wave) return visit({ line, score, speed });
  for (const gap of wave.gaps) {
    const next = Math.min(8, Math.max(1, speed + 1 - Math.abs(gap - lane)));
    line.push(gap);
    everyLine(waves, visit, gap, next, score + 100 * next + (gap === wave.coin ? 500 : 0), line);
    line.pop();
  }
}

/** The lines with the most points plus `speedWorth` for each step of their last speed. */
function bestByBruteForce(waves, car = START, speedWorth = 0) {
  let [most, lines] = [-1, []];
  const visit = ({ line, score, speed }) => {
    const worth = score + speedWorth * speed;
    if (worth > most) [most, lines] = [worth, []];
    if (worth === most) lines.push([...line]);
  };
  everyLine(waves, visit, car.lane, car.speed);
  return { most, lines };
}

const puzzle = fc.integer().map((seed) => drawPuzzle(new SeededDice(seed)));
const anyWave = fc
  .tuple(fc.subarray([1, 2, 3, 4, 5, 6, 7], { minLength: 3, maxLength: 3 }), fc.nat(2))
  .map(([gaps, coin]) => ({ gaps, coin: gaps[coin] }));
const withLine = (roads) =>
  fc
    .tuple(roads, fc.array(fc.nat(2), { minLength: 12, maxLength: 12 }))
    .map(([road, choices]) => ({ road, line: road.map(({ gaps }, index) => gaps[choices[index]]) }));
const shortDrive = withLine(fc.array(anyWave, { minLength: 1, maxLength: 7 }));
const sharedWaves = (line, other) => [...line, 0].findIndex((lane, index) => lane !== other[index]);

describe('a press', () => {
  test.each([
    ['straight on adds 1 to the speed', 5, 4, 6],
    ['one lane over keeps it', 5, 3, 5],
    ['two lanes over take 1 off', 5, 6, 4],
    ['three lanes over take 2 off', 5, 1, 3],
    ['never passes speed 8', 8, 4, 8],
    ['never falls under speed 1', 2, 7, 1],
  ])('%s', (_, speed, lane, after) => {
    expect(take({ lane: 4, speed }, { gaps: [lane], coin: 2 }, lane)).toMatchObject({
      speed: after,
      points: 100 * after,
    });
  });

  test('scores 500 more with the coin', () => {
    expect(take(START, { gaps: [1, 4, 7], coin: 4 }, 4).points).toBe(1100);
  });
});

describe('the review of a line', () => {
  test('has the best score of all 531,441 lines of a road', () => {
    const property = fc.property(puzzle, (road) => {
      expect(scoreOf(follow(road, bestLine(road)))).toBe(bestByBruteForce(road).most);
    });
    fc.assert(property, { numRuns: 10 });
  });

  test("takes, of all the best lines, one that stays with the driver's longest", () => {
    const property = fc.property(shortDrive, ({ road, line }) => {
      const { lines } = bestByBruteForce(road);
      const shown = review({ road, line }).best.map(({ lane }) => lane);
      expect(lines).toContainEqual(shown);
      expect(sharedWaves(line, shown)).toBe(Math.max(...lines.map((best) => sharedWaves(line, best))));
    });
    fc.assert(property, { numRuns: 300 });
  });

  test('has losses that add up to the distance behind', () => {
    const property = fc.property(withLine(puzzle), (drive) => {
      const { losses, own, best } = review(drive);
      expect(losses.reduce((sum, loss) => sum + loss)).toBe(scoreOf(best) - scoreOf(own));
    });
    fc.assert(property, { numRuns: 30 });
  });

  test.each([
    [4, 'best'],
    [7, 'close'],
    [1, 'far'],
  ])('grades a last choice of lane %d as %s, since 300 is the most that is close', (lane, grade) => {
    const road = [{ gaps: [1, 4, 7], coin: 4 }];
    const coinless = [{ gaps: [1, 4, 7], coin: 2 }];
    expect(review({ road: lane === 1 ? road : coinless, line: [lane] }).strip).toEqual([grade]);
  });

  test('leaves the waves that were not reached without a grade', () => {
    expect(review({ road: STRAIGHT_ROAD, line: [4] }).strip).toEqual([
      'best',
      ...Array(11).fill('unreached'),
    ]);
  });

  test('rounds the share down, so that only the best reads 100', () => {
    const road = [{ gaps: [3, 4, 5], coin: 4 }];
    expect(review({ road, line: [3] }).percent).toBe(45);
    expect(review({ road, line: [4] }).percent).toBe(100);
  });
});

describe('every road', () => {
  const roads = Array.from({ length: 60 }, (_, seed) => drawPuzzle(new SeededDice(seed)));
  const bestOf = (road) => scoreOf(follow(road, bestLine(road)));

  /** With the luckiest breaking of ties. */
  function plannedScore(road, wavesAhead, speedWorth, car = START) {
    if (road.length === 0) return 0;
    const { lines } = bestByBruteForce(road.slice(0, wavesAhead), car, speedWorth);
    const passes = [...new Set(lines.map(([lane]) => lane))].map((lane) => take(car, road[0], lane));
    return Math.max(
      ...passes.map((pass) => pass.points + plannedScore(road.slice(1), wavesAhead, speedWorth, pass)),
    );
  }

  test('has twelve waves, each with three gaps from the top down and a coin in one', () => {
    for (const road of roads) expect(road).toHaveLength(12);
    for (const { gaps, coin } of roads.flat()) {
      expect(gaps.join('')).toMatch(/^(?=\d{3}$)1?2?3?4?5?6?7?$/);
      expect(gaps).toContain(coin);
    }
  });

  test('keeps the coins of two waves in a row at least two lanes apart', () => {
    const steps = roads.flatMap((road) =>
      road.slice(1).map(({ coin }, index) => Math.abs(coin - road[index].coin)),
    );
    expect(Math.min(...steps)).toBe(2);
  });

  test.each([0, 100, 300, 1000])(
    'gives 85%% at most to whoever reads the buttons and values speed at %d',
    (worth) => {
      for (const road of roads) expect(plannedScore(road, 1, worth)).toBeLessThanOrEqual(0.85 * bestOf(road));
    },
  );

  test('hides its best line from whoever looks three waves ahead', () => {
    for (const road of roads) expect(plannedScore(road, 3, 150)).toBeLessThan(bestOf(road));
  });

  test('is not won by taking every coin', () => {
    for (const road of roads) expect(scoreOf(follow(road, coinLine(road)))).toBeLessThan(0.9 * bestOf(road));
  });
});
