import { describe, expect, test } from 'vitest';
import { plan } from '../../../bench/drivers.ts';
import { bestPossible } from '../../../src/games/f1/rules/best-possible.ts';
import { movesBeforeCars, Race } from '../../../src/games/f1/rules/race.ts';
import { Traffic } from '../../../src/games/f1/rules/traffic.ts';
import { gapsOf } from '../../../src/games/f1/rules/waves.ts';

const seeds = (length) => Array.from({ length }, (_, seed) => seed);
const sprintWith = (changes) => new Race({ ...Race.begin('sprint', 1).state, ...changes });
const within = (gaps, from) => gaps.filter((gap) => Math.abs(gap - from) <= 2);

function roadOf(seed, length = 30) {
  const traffic = Traffic.begin('sprint', seed);
  return Array.from({ length }, () => traffic.next());
}

describe("a sprint's road", () => {
  const roads = seeds(40).map((seed) => roadOf(seed));

  test('every part of a 128-bit seed changes its first six waves', () => {
    const seed = [-1326142142, 1033763937, -225137179, 1705935985];
    const variants = [seed, ...seed.map((part, index) => seed.with(index, part + 1))];
    expect(new Set(variants.map((each) => JSON.stringify(roadOf(each, 6)))).size).toBe(5);
  });

  test('each wave has four or five cars, no two gaps side by side, and a coin in a gap', () => {
    for (const { lanes, coin } of roads.flat()) {
      const gaps = gapsOf(lanes);
      expect([4, 5]).toContain(lanes.length);
      expect(gaps.filter((gap) => gaps.includes(gap + 1))).toEqual([]);
      expect(gaps).toContain(coin);
    }
  });

  test('many waves have a dead end, and every other gap leads to one that is none', () => {
    let withDeadEnd = 0;
    for (const gaps of roads.map((road) => road.map(({ lanes }) => gapsOf(lanes)))) {
      const leadsOn = (wave, gap) => within(gaps[wave + 1], gap).length > 0;
      for (let wave = 0; wave < 25; wave++) {
        const open = gaps[wave].filter((gap) => leadsOn(wave, gap));
        if (open.length < gaps[wave].length) withDeadEnd++;
        expect(open).not.toEqual([]);
        for (const gap of open)
          expect(within(gaps[wave + 1], gap).some((next) => leadsOn(wave + 1, next))).toBe(true);
      }
    }
    expect(withDeadEnd / (roads.length * 25)).toBeGreaterThan(0.2);
  });

  test.each([2, Infinity])(
    'a driver who looks %d waves ahead and never slips never crashes',
    (wavesAhead) => {
      for (const seed of seeds(12)) {
        const race = Race.begin('sprint', seed);
        const best = bestPossible(race.state);
        while (!race.state.end) {
          const { speed, direction } = plan(race.state, wavesAhead);
          if (speed !== race.state.speed) race.switchSpeed();
          race.move(direction, true);
        }
        expect(race.state).toMatchObject({ end: 'finished', ticks: 40, lives: 3 });
        expect(race.state.score).toBeLessThanOrEqual(best);
      }
    },
  );
});

describe('a coin', () => {
  test.each([1, 2])('scores 300 once, when the car drives over it at speed %d', (speed) => {
    const race = sprintWith({ speed, waves: [{ top: 18, lanes: [], coin: 4 }] });
    expect(race.move(1, true)).toEqual(['coinTaken']);
    expect(race.move(0, true)).toEqual([]);
    expect(race.state.score).toBe(300);
  });

  test('scores nothing from the next lane, or before it is reached', () => {
    const race = sprintWith({ waves: [{ top: 16, lanes: [], coin: 3 }] });
    for (const direction of [0, 1, 0, 0]) race.move(direction, true);
    expect(race.state.score).toBe(0);
  });

  test('counts towards a credit', () => {
    const race = sprintWith({ score: 4800, waves: [{ top: 18, lanes: [], coin: 3 }] });
    expect(race.move(0, true)).toEqual(['coinTaken', 'creditEarned']);
  });
});

test.each([8, 14, 16, 18, 20, 22].flatMap((top) => [1, 2].map((speed) => [top, speed])))(
  'with cars on row %d at speed %d, the moves before them are those that end before a crash',
  (top, speed) => {
    const race = sprintWith({ speed, waves: [{ top, lanes: [0, 1, 2, 3, 4, 5, 6] }] });
    const told = movesBeforeCars(race.state);
    while (!race.state.wrecked) race.move(0, true);
    expect(told).toBe(race.state.ticks);
  },
);

test.each(seeds(3))('the best possible on road %d is what trying every press gives', (seed) => {
  const start = Race.begin('sprint', seed).state;
  let states = [start];
  while (!states[0].end) {
    const best = new Map();
    for (const state of states) {
      for (const [speed, direction] of [1, 2].flatMap((each) => [-1, 0, 1].map((way) => [each, way]))) {
        const race = new Race({ ...state, speed });
        race.move(direction, true);
        const { wrecked, score, lane, waves, traffic } = race.state;
        const key = [lane, waves[0].top, traffic.opponents].join();
        if (!wrecked && score > (best.get(key)?.score ?? -1)) best.set(key, race.state);
      }
    }
    states = [...best.values()];
  }
  expect(bestPossible(start)).toBe(Math.max(...states.map(({ score }) => score)));
});
