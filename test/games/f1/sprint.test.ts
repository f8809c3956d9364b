import { describe, expect, test } from 'vitest';
import { UnknownActionError } from '../../../src/errors.ts';
import { pass } from '../../support/link.ts';
import { figure } from '../../support/player.ts';
import { actionsOf, CLEAR_ROAD, circuit, detailOf } from './circuit.ts';

const daily = () => circuit().enter('daily');
const underTheTrack = ({ text }) => text.split('```\n').at(-1);
const WALL = [0, 1, 2, 3, 4, 5, 6];

async function press(driver, ...actions) {
  for (const action of actions.flat()) await driver.press(action);
  return driver;
}
const times = (count, action = 'go') => Array(count).fill(action);

describe('a sprint', () => {
  test('opens in private on its road, and says under it how to drive and where it counts', async () => {
    const driver = await daily();
    expect([driver.reply.kind, driver.text]).toEqual(['private', expect.stringMatching(/o\[\]o.*\$/s)]);
    expect(underTheTrack(driver)).toMatch(
      /Ranked.*this server.*40 moves.*Speed.*6 moves\*\* before the cars$/s,
    );
    expect(actionsOf(driver.link.showing)).toEqual(['left', 'go', 'right', 'speed', 'stop', 'practice']);
  });

  test('has no clock: a press steers and then the road moves, and Speed moves nothing', async () => {
    const driver = await press(await daily(), 'left', 'speed');
    await pass(120_000);
    expect(driver.state).toMatchObject({ lane: 2, ticks: 1, speed: 2 });
    expect(driver.link.edits).toEqual([]);
  });

  test.each([
    ['go', { ticks: 1 }],
    ['speed', { speed: 2 }],
  ])('counts a double click on %s once', async (action, state) => {
    const driver = await daily();
    const detail = detailOf(driver.link.showing, action);
    await driver.press(action, detail);
    await driver.press(action, detail);
    expect(driver.state).toMatchObject(state);
  });

  test('counts a double click once when the first press crashes sideways, and takes no tick', async () => {
    const driver = await daily();
    driver.rig({ ticks: 1, waves: [{ top: 20, lanes: [2] }] });
    const detail = detailOf(driver.link.showing, 'left');
    await driver.press('left', detail);
    await driver.press('left', detail);
    expect([driver.state.wrecked, driver.text]).toEqual([true, expect.stringContaining('earlier turn')]);
  });

  test('takes a press that follows Speed before its frame is back', async () => {
    const driver = await daily();
    const detail = detailOf(driver.link.showing, 'right');
    await driver.press('speed');
    await driver.press('right', detail);
    expect(driver.state).toMatchObject({ lane: 4, ticks: 1, speed: 2 });
  });

  test('shows no move that could not be saved', async () => {
    const { enter, storage } = circuit();
    const driver = await enter('daily');
    storage.database.exec('PRAGMA query_only = ON');
    await expect(driver.press('go')).rejects.toThrow('readonly');
    storage.database.exec('PRAGMA query_only = OFF');
    expect(driver.state.ticks).toBe(0);
  });

  test('tells under the track what the next press will meet, always in two lines', async () => {
    const driver = await press(await daily(), 'go');
    driver.rig({
      waves: [
        { top: 14, lanes: [2], coin: 3 },
        { top: 6, lanes: WALL },
      ],
    });
    const told = [];
    for (const action of ['go', 'speed', 'go', 'go', 'go', 'go'])
      told.push(underTheTrack(await press(driver, action)));
    expect(told.map((text) => text.replaceAll('*', '').replace(/^\S+ /gm, ''))).toEqual([
      '38 moves to the flag\n2 moves before the cars',
      '38 moves to the flag\n1 move before the cars',
      'Coin! +300\nCars alongside: press Go',
      '36 moves to the flag\n1 move before the cars',
      'CRASH! One life lost\nPress Go to drive on',
      '35 moves to the flag\n3 moves before the cars',
    ]);
  });

  test.each([
    [9400, 0, 94, false],
    [9500, 0, 95, true],
    [9999, 0, 99, true],
    [10_300, 1, 100, false],
  ])(
    'with %d of 10,000 and %d crashes is told %d%%, and earns its trophy: %s',
    async (score, crashes, share, earns) => {
      const driver = await daily();
      driver.rig(
        { ...CLEAR_ROAD, score, ticks: 39 },
        { bestPossible: 10_000, marks: times(crashes, 'crashed') },
      );
      await driver.press('go');
      expect([figure(driver, 'Best possible'), figure(driver, 'you got')]).toEqual([10_000, share]);
      expect(driver.text).toContain('reached the flag');
      expect(driver.text.includes('Spotless')).toBe(earns);
    },
  );

  test.each(['d.FsLe2_87', 'x.1:rally'])('refuses a button for %s as unknown', (detail) => {
    expect(() => circuit().ask('1', { action: 'go', press: { detail } })).toThrow(UnknownActionError);
  });
});

describe('the strip', () => {
  const stripOf = ({ text }) => /[🟪🟩🟥⬛]{10}/u.exec(text)[0].replaceAll('⬛', '');

  async function onClearRoad() {
    const driver = await daily();
    driver.rig(CLEAR_ROAD);
    return driver;
  }

  test('has a fast square only if all four ticks were, and does not reach one that was left halfway', async () => {
    const driver = await press(
      await onClearRoad(),
      'speed',
      times(7),
      'speed',
      'go',
      'speed',
      times(7),
      'stop',
    );
    expect(stripOf(driver)).toBe('🟪🟩🟪');
  });

  test.each([
    ['on the fourth tick', 3, 18, 'go', '🟥'],
    ['on the fifth tick', 4, 18, 'go', '🟩🟥'],
    ['sideways after the fourth tick', 4, 22, 'right', '🟩🟥'],
  ])(
    'marks a crash %s in its own square, which clean driving does not wipe',
    async (_, ticks, top, action, strip) => {
      const driver = await press(await onClearRoad(), times(ticks));
      driver.rig({ waves: [{ top, lanes: WALL.filter((lane) => action === 'go' || lane !== 3) }] });
      expect(stripOf(await press(driver, action, 'go', 'go', 'stop'))).toBe(strip);
    },
  );

  test('ends with a crash on the last tick, which still finishes', async () => {
    const driver = await press(await onClearRoad(), times(39));
    driver.rig({ waves: [{ top: 18, lanes: WALL }] });
    expect([stripOf(await press(driver, 'go')), driver.state.end]).toEqual([
      `${'🟩'.repeat(9)}🟥`,
      'finished',
    ]);
  });
});
