import { describe, expect, test } from 'vitest';
import { Race } from '../../../src/games/f1/rules/race.ts';
import { Traffic } from '../../../src/games/f1/rules/traffic.ts';

// What version 1.0.0 gave: the lanes of each wave, and the state after 400 moves of weaving at speed 2.
const RELEASED = [
  {
    mode: 'classic',
    seed: 7,
    waves: `
        034 034 023 346 346 156 236 056 126 136 035 125 035 014
        125 034 034 045 124 124 1346 1245 0245 0245 0146 2356 2356 1236
        1235 0234 2346 0234 1245 0345 0126 02456 03456 12456 02346 12356 03456 12456
        02346 02346 01456 01356 02456 013456 023456 123456 123456 012456 012346 012345 012356 023456
        012456 123456 123456 013456 013456 123456 023456 123456 012456 123456 012456 013456 123456 012456`,
    weaved: {
      mode: 'classic',
      lane: 2,
      speed: 2,
      score: 2500,
      lives: 905,
      credits: 0,
      ticks: 297,
      waves: [
        { top: 8, lanes: [0, 1, 2, 3, 4, 5] },
        { top: 0, lanes: [0, 1, 2, 4, 5, 6] },
      ],
      traffic: {
        dice: [-1326142142, 1033763937, -225137179, 1705935985],
        last: [0, 1, 2, 4, 5, 6],
        opponents: 1656,
      },
      wrecked: false,
      end: null,
    },
  },
  {
    mode: 'step',
    seed: 7,
    waves: `
        034 034 023 346 346 156 236 056 126 136 035 125 035 014
        125 034 034 045 124 124 1346 1245 0245 0245 0146 2356 2356 1236
        1235 0234 1236 0256 0145 0124 1236 0234 0146 1256 1236 0246 0134 0235
        0234 0346 0156 0124 0124 0124 1245 1245 1345 1246 0246 1256 2356 0246
        0245 1346 1356 0245 0134 0145 1346 0235 0236 0135 0236 1246 1246 1256`,
    weaved: {
      mode: 'step',
      lane: 2,
      speed: 2,
      score: 6900,
      lives: 914,
      credits: 1,
      ticks: 296,
      waves: [
        { top: 16, lanes: [1, 3, 4, 5] },
        { top: 8, lanes: [0, 2, 4, 6] },
        { top: 0, lanes: [0, 2, 4, 6] },
      ],
      traffic: {
        dice: [-351054304, -1326170521, -1079479966, 1547770718],
        last: [0, 2, 4, 6],
        opponents: 1096,
      },
      wrecked: false,
      end: null,
    },
  },
  {
    mode: 'daily',
    seed: 20270310,
    waves: `
        036 246 136 056 156 023 015 015 012 123 125 236 046 124
        346 125 346 136 156 124 0346 1356 1356 1246 1356 2346 0346 0246
        1356 0356 1346 1346 0135 0236 1236 12346 02456 13456 03456 01245 01346 02346
        02345 02345 01345 01236 01256 012346 012356 012345 012346 013456 123456 123456 023456 023456
        123456 012456 012345 012346 012456 123456 012456 123456 012456 123456 012456 012346 013456 012346`,
    weaved: {
      mode: 'daily',
      lane: 3,
      speed: 2,
      score: 1600,
      lives: 970,
      credits: 0,
      ticks: 100,
      waves: [
        { top: 20, lanes: [0, 1, 2, 3, 4, 6] },
        { top: 12, lanes: [0, 2, 3, 4, 5, 6] },
        { top: 4, lanes: [0, 1, 2, 3, 4, 5] },
      ],
      traffic: {
        dice: [811821614, -1850519120, -1193196216, 28015507],
        last: [0, 1, 2, 3, 4, 5],
        opponents: 468,
      },
      wrecked: true,
      end: 'finished',
    },
  },
] as const;

describe.each(RELEASED)('the $mode road of 1.0.0', ({ mode, seed, waves, weaved }) => {
  test('sends the same waves', () => {
    const traffic = Traffic.begin(mode, seed);
    const expected = waves.trim().split(/\s+/);
    expect(expected.map(() => traffic.next().join(''))).toEqual(expected);
  });

  test('leads to the same state', () => {
    const race = new Race({ ...Race.begin(mode, seed).state, lives: 1000, speed: 2 });
    for (let move = 0; move < 400; move++) race.move(([-1, 0, 1] as const)[move % 3] ?? 0, true);
    expect(race.state).toStrictEqual(weaved);
  });
});
