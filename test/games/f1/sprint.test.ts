import { describe, expect, test } from 'vitest';
import { steer } from '../../../bench/drivers.ts';
import { crashesOf, Race } from '../../../src/games/f1/rules/race.ts';
import { stripOf } from '../../../src/games/f1/rules/strip.ts';
import { Traffic } from '../../../src/games/f1/rules/traffic.ts';
import { gapsOf } from '../../../src/games/f1/rules/waves.ts';

const SEEDS = Array.from({ length: 50 }, (_, seed) => seed);
const sprintWith = (changes) => new Race({ ...Race.begin('sprint', 1).state, ...changes });
const squares = (...reached) => [...reached, ...Array(10 - reached.length).fill('unreached')];

function roadOf(seed, length = 60) {
  const traffic = Traffic.begin('sprint', seed);
  return Array.from({ length }, () => traffic.next());
}

/** One lane change before each tick, or as many as it takes. */
function drive(race, ticks, changes = 6) {
  for (let tick = 0; tick < ticks; tick++) {
    for (let change = 0; change < changes; change++) race.move(steer(race.state), false);
    race.move(0, true);
  }
  return race;
}

const flatOut = (seed) => new Race({ ...Race.begin('sprint', seed).state, speed: 2 });

describe("a sprint's road", () => {
  test('every part of a 128-bit seed changes its first six waves', () => {
    const seed = [-1326142142, 1033763937, -225137179, 1705935985];
    const seeds = [seed, ...seed.map((part, index) => seed.with(index, part + 1))];
    expect(new Set(seeds.map((each) => JSON.stringify(roadOf(each, 6)))).size).toBe(5);
    expect(Race.begin('sprint', seed).state).toEqual(Race.begin('sprint', [...seed]).state);
  });

  test('it opens with four waves of three, and no gap is ever more than three lanes from the last', () => {
    const furthest = Array(60).fill(0);
    for (const road of SEEDS.map((seed) => roadOf(seed))) {
      expect(road.slice(0, 4).map((wave) => wave.length)).toEqual([3, 3, 3, 3]);
      road.forEach((wave, index) => {
        for (const from of gapsOf(road[index - 1] ?? [])) {
          const way = Math.min(...gapsOf(wave).map((to) => Math.abs(to - from)));
          furthest[index] = Math.max(furthest[index], way);
        }
      });
    }
    expect([4, 24, 60].map((waves) => Math.max(...furthest.slice(0, waves)))).toEqual([1, 2, 3]);
  });

  test('one lane a tick at speed 1 finishes with no crash, and scores differ from road to road', () => {
    const finishes = SEEDS.map((seed) => drive(Race.begin('sprint', seed), 100, 1).state);
    for (const state of finishes) expect([state.end, crashesOf(state)]).toEqual(['finished', 0]);
    expect(new Set(finishes.map(({ score }) => score)).size).toBeGreaterThan(10);
  });

  test('speed 2 scores about double, but takes more than one lane a tick', () => {
    for (const seed of SEEDS) {
      const fast = drive(flatOut(seed), 100).state;
      expect(stripOf(fast)).toEqual(Array(10).fill('fast'));
      expect(fast.score).toBeGreaterThan(1.8 * drive(Race.begin('sprint', seed), 100).state.score);
      expect(crashesOf(drive(flatOut(seed), 100, 1).state)).toBeGreaterThan(0);
    }
  });
});

describe('the strip', () => {
  test('a square is fast only if all its ten ticks were', () => {
    const race = drive(flatOut(1), 19);
    race.switchSpeed();
    drive(race, 1).switchSpeed();
    expect(stripOf(drive(race, 10).state)).toEqual(squares('fast', 'clean', 'fast'));
  });

  test('a square left halfway is not reached', () => {
    const race = drive(Race.begin('sprint', 1), 19);
    race.stop();
    expect(stripOf(race.state)).toEqual(squares('clean'));
  });

  test.each([
    ['on the tenth tick', 9, 18, 0, ['crashed']],
    ['on the eleventh tick', 10, 18, 0, ['clean', 'crashed']],
    ['sideways after the tenth tick', 10, 22, 1, ['clean', 'crashed']],
  ] as const)('a crash %s marks its own square', (_, ticks, top, direction, reached) => {
    const race = sprintWith({ ticks, marks: ['clean'], waves: [{ top, lanes: [3 + direction] }] });
    race.move(direction, true);
    expect(stripOf(race.state)).toEqual(squares(...reached));
  });

  test('clean driving does not wipe out a crash', () => {
    const race = sprintWith({ waves: [{ top: 18, lanes: [3] }] });
    race.move(0, true);
    race.move(0, true);
    expect(stripOf(drive(race, 19).state)).toEqual(squares('crashed', 'clean'));
  });

  test('a crash on the last tick still finishes', () => {
    const race = sprintWith({ ticks: 99, marks: Array(10).fill('fast'), waves: [{ top: 18, lanes: [3] }] });
    race.move(0, true);
    expect([race.state.end, stripOf(race.state).at(-1)]).toEqual(['finished', 'crashed']);
  });
});

test('crashes are counted whether they take a life, a credit or the race', () => {
  const race = drive(Race.begin('classic', 1), 80);
  expect(race.state.credits).toBe(1);
  let crashes = 0;
  while (!race.state.end) {
    race.move(0, true);
    if (race.state.wrecked) crashes++;
    expect(crashesOf(race.state)).toBe(crashes);
  }
  expect(crashes).toBeGreaterThanOrEqual(5);
});
