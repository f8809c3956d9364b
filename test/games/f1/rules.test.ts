import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Race } from '../../../src/games/f1/rules/race.ts';
import { Traffic } from '../../../src/games/f1/rules/traffic.ts';

const LANES = [0, 1, 2, 3, 4, 5, 6];
const raceWith = (changes) => new Race({ ...Race.begin('classic', 1).state, ...changes });
const wave = (top, ...lanes) => ({ top, lanes });
const gaps = (lanes) => LANES.filter((lane) => !lanes.includes(lane));
const onScreen = ({ waves }) => waves.filter(({ top }) => top > -3 && top < 24).flatMap(({ lanes }) => lanes);

describe('driving', () => {
  test('a race starts with three lives and two waves of three in the upper half', () => {
    const { state } = Race.begin('classic', 1);
    expect(state).toMatchObject({ lane: 3, speed: 1, score: 0, lives: 3, credits: 0 });
    expect(state.waves.map(({ top, lanes }) => [top, lanes.length])).toEqual([
      [8, 3],
      [0, 3],
    ]);
  });

  test.each([
    [3, -1, 2],
    [3, 1, 4],
    [0, -1, 0],
    [6, 1, 6],
  ])('from lane %d, steering %d leads harmlessly to lane %d', (lane, direction, reached) => {
    const race = raceWith({ lane });
    expect(race.move(direction, false)).toEqual([]);
    expect(race.state).toMatchObject({ lane: reached, lives: 3, ticks: 0 });
  });

  test('the road moves 2 rows a tick, or 4 at speed 2', () => {
    const race = Race.begin('classic', 1);
    const tops = [1, 2, 3].map(() => {
      race.move(0, true);
      race.switchSpeed();
      return race.state.waves[0].top;
    });
    expect(tops).toEqual([10, 14, 16]);
  });

  test('an opponent scores when its last row has left', () => {
    const race = raceWith({ waves: [wave(20, 0, 1, 2)] });
    race.move(0, true);
    expect(race.state.score).toBe(0);
    race.move(0, true);
    expect(race.state.score).toBe(300);
  });

  test.each([
    [4600, 0, []],
    [4700, 1, ['creditEarned']],
    [9900, 1, ['creditEarned']],
    [5000, 0, []],
  ])('300 points on top of %d earn %d credits', (score, credits, events) => {
    const race = raceWith({ score, waves: [wave(22, 0, 1, 2)] });
    expect(race.move(0, true)).toEqual(events);
    expect(race.state.credits).toBe(credits);
  });

  test('stopping keeps the score, and nothing moves afterwards', () => {
    const race = raceWith({ score: 700 });
    race.stop();
    const { state } = race;
    race.move(1, true);
    race.switchSpeed();
    expect(state).toMatchObject({ end: 'stopped', score: 700 });
    expect(race.state).toEqual(state);
  });
});

describe('crashes', () => {
  test('touching bumpers is no crash, and overlapping is', () => {
    const race = raceWith({ waves: [wave(16, 3)] });
    expect([race.move(0, true), race.move(0, true)]).toEqual([[], ['lifeLost']]);
    expect(race.state).toMatchObject({ wrecked: true, lives: 2 });
  });

  test('a press moves before its tick', () => {
    expect(raceWith({ waves: [wave(18, 3)] }).move(1, true)).toEqual([]);
  });

  test("steering into an opponent's side is a crash, and takes no tick", () => {
    const race = raceWith({ waves: [wave(22, 4)] });
    expect(race.move(1, true)).toEqual(['lifeLost']);
    expect(race.state).toMatchObject({ lane: 4, ticks: 0, score: 0, waves: [wave(22, 4)] });
  });

  test.each([
    [0, true],
    [1, false],
    [-1, true],
  ])(
    'steering %d (tick: %s) after a crash brings new traffic as at the start, and no points',
    (direction, tick) => {
      const race = raceWith({ waves: [wave(18, 2, 3, 4)] });
      race.move(0, true);
      expect(race.move(direction, tick)).toEqual([]);
      expect(race.state).toMatchObject({ wrecked: false, lives: 2, score: 0, lane: 3 + direction });
      expect(race.state.waves.map(({ top }) => top)).toEqual([8, 0]);
    },
  );

  test.each([
    [1, 1, { lives: 0, credits: 1, end: null }],
    [0, 1, { lives: 0, credits: 0, end: null }],
    [0, 0, { lives: 0, credits: 0, end: 'crashed' }],
  ])('with %d lives and %d credits, a crash leaves %j', (lives, credits, left) => {
    const race = raceWith({ lives, credits, waves: [wave(18, 3)] });
    race.move(0, true);
    expect(race.state).toMatchObject(left);
  });

  test('a credit earned in the tick of a crash pays for it', () => {
    const race = raceWith({ lives: 0, score: 4900, waves: [wave(22, 0), wave(18, 3)] });
    expect(race.move(0, true)).toEqual(['creditEarned', 'creditLost']);
    expect(race.state.end).toBeNull();
  });
});

describe('any race', () => {
  const mode = fc.constantFrom('classic', 'step');
  const presses = fc.array(fc.tuple(fc.constantFrom(-1, 0, 1), fc.boolean(), fc.boolean()), {
    minLength: 300,
    maxLength: 600,
  });

  function* play(race, inputs) {
    for (const [direction, tick, switchSpeed] of inputs) {
      if (switchSpeed) race.switchSpeed();
      const before = race.state;
      race.move(direction, tick);
      yield [before, race.state];
    }
  }
  const endless = (kind, seed) => new Race({ ...Race.begin(kind, seed).state, lives: 1000 });

  test('five opponents are always on screen, and they only move straight down', () => {
    fc.assert(
      fc.property(mode, fc.integer(), presses, (kind, seed, inputs) => {
        for (const [before, after] of play(endless(kind, seed), inputs)) {
          expect(onScreen(after).length).toBeGreaterThanOrEqual(5);
          if (before.wrecked) continue;
          const rows = (after.ticks - before.ticks) * before.speed * 2;
          const kept = before.waves
            .map(({ top, lanes }) => wave(top + rows, ...lanes))
            .filter(({ top }) => top < 24);
          expect(after.waves.slice(0, kept.length)).toMatchObject(kept);
          expect(after.waves.slice(kept.length).every(({ top }) => top <= 0)).toBe(true);
        }
      }),
      { numRuns: 20 },
    );
  });

  test('every driver meets the same waves in the same order, crashes included', () => {
    fc.assert(
      fc.property(mode, fc.integer(), presses, (kind, seed, inputs) => {
        const race = endless(kind, seed);
        const traffic = Traffic.begin(kind, seed);
        const road = [];
        for (const [, { waves, traffic: sent }] of play(race, inputs)) {
          while (traffic.state.opponents < sent.opponents) road.push(traffic.next());
          expect(waves.map(({ lanes }) => lanes)).toEqual(road.slice(-waves.length));
        }
      }),
      { numRuns: 20 },
    );
  });

  test('a race saved as JSON plays on the same', () => {
    fc.assert(
      fc.property(mode, fc.integer(), presses, (kind, seed, inputs) => {
        const race = endless(kind, seed);
        const saved = new Race(JSON.parse(JSON.stringify(race.state)));
        expect([...play(saved, inputs)].at(-1)).toEqual([...play(race, inputs)].at(-1));
      }),
      { numRuns: 10 },
    );
  });
});

describe('traffic', () => {
  /** The moves after which the waves now on screen can all be passed. Later waves are unknown to it. */
  function safeMoves({ waves, speed, lane }) {
    const free = (at, ticks) =>
      at >= 0 &&
      at < 7 &&
      !waves.some(({ top, lanes }) => Math.abs(top + ticks * speed * 2 - 21) < 3 && lanes.includes(at));
    let alive = LANES;
    for (let ticks = 13; ticks > 0; ticks--) {
      const next = alive;
      alive = LANES.filter(
        (at) => free(at, ticks) && next.some((to) => Math.abs(to - at) <= 1 && free(to, ticks)),
      );
    }
    return [-1, 0, 1].filter((move) => free(lane + move, 0) && alive.includes(lane + move));
  }

  test.each([
    ['step', 1, 400],
    ['step', 2, 400],
    ['classic', 1, 100],
    ['classic', 2, 100],
  ])('in %s at speed %d, any line that looks safe gets past %d opponents', (mode, speed, opponents) => {
    fc.assert(
      fc.property(fc.integer(), fc.infiniteStream(fc.nat()), (seed, choices) => {
        const race = new Race({ ...Race.begin(mode, seed).state, speed });
        // A classic driver also sees the harder waves that follow the hundredth opponent, and ignores them.
        while (race.state.score < opponents * 100) {
          const cars = (count) => race.state.waves.slice(0, count).flatMap(({ lanes }) => lanes).length;
          const waves = race.state.waves.filter(
            (_, index) => race.state.score / 100 + cars(index) < opponents,
          );
          const moves = safeMoves({ ...race.state, waves });
          race.move(moves[choices.next().value % moves.length], true);
          expect(race.state.lives).toBe(3);
        }
      }),
      { numRuns: 25 },
    );
  });

  test('in step, the road after a crash can be passed from every lane at speed 2', () => {
    const traffic = Traffic.begin('step', 1);
    for (let count = 0; count < 300; count++) {
      const waves = [wave(8, ...traffic.next()), wave(0, ...traffic.next())];
      expect(LANES.filter((lane) => safeMoves({ waves, speed: 2, lane }).length === 0)).toEqual([]);
    }
  });

  test('each 100 opponents let the next gap lie one lane further, and waves thicken to one gap', () => {
    const furthest = [0, 0, 0, 0, 0, 0];
    for (let seed = 0; seed < 60; seed++) {
      const traffic = Traffic.begin('classic', seed);
      while (traffic.state.opponents < 600) {
        const { last, opponents } = traffic.state;
        const next = gaps(traffic.next());
        const distances = gaps(last).map((from) => Math.min(...next.map((to) => Math.abs(to - from))));
        const level = Math.floor(opponents / 100);
        furthest[level] = Math.max(furthest[level], ...distances);
      }
      expect(gaps(traffic.state.last)).toHaveLength(1);
    }
    expect(furthest).toEqual([1, 2, 3, 4, 5, 6]);
  });
});

test('classic traffic follows from its seed as it always has, so that a saved race goes on', () => {
  const traffic = new Traffic('classic', {
    dice: [1995273004, -512268012, -578089685, -251712721],
    last: [1, 2, 6],
    opponents: 12,
  });
  const road = Array.from({ length: 90 }, () => traffic.next().join(''));
  expect(road.filter((_, index) => index % 10 === 0).join(' ')).toBe(
    '046 126 1345 0236 12346 012356 012346 123456 123456',
  );
});
