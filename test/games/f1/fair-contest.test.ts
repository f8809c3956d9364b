import { describe, expect, test } from 'vitest';
import { ALL_TIME } from '../../../src/community/boards/board.ts';
import { CLASSIC_BOARD, DAILY_BOARD } from '../../../src/games/f1/boards.ts';
import { skipMinutes } from '../../support/clock.ts';
import { pass } from '../../support/link.ts';
import { CLEAR_ROAD, circuit, finishWith } from './circuit.ts';

const actionsOf = ({ link }) => link.showing.rows.flat().map(({ id }) => id.action);

/** A running race on an empty road, whose driver has paused it so many times. */
async function running(driver, pauses = 0) {
  driver.rig(CLEAR_ROAD);
  await driver.press('pause');
  for (let press = 0; press < 2 * pauses; press++) await driver.press('pause');
  return driver;
}

async function ticksInThreeSeconds(driver) {
  const before = driver.state.ticks;
  await pass(3010);
  return driver.state.ticks - before;
}

describe.each(['classic', 'daily'])('the three pauses of a %s race', (mode) => {
  const STOPS = [
    ['Pause', ({ driver }) => driver.press('pause')],
    ['having it shown again', ({ enter }) => enter(mode)],
    [
      'driving another race',
      async ({ enter }) => (await enter(mode === 'daily' ? 'step' : 'daily')).press('go'),
    ],
  ];

  test.each(STOPS)('%s spends one', async (_, stop) => {
    const track = circuit();
    const driver = await running(await track.enter(mode), 1);
    await stop({ ...track, driver });
    expect(await ticksInThreeSeconds(driver)).toBe(0);
    expect((await track.enter(mode)).text).toContain('1 pause left');
  });

  test.each(STOPS)('with none left, %s leaves the clock running, after a restart too', async (_, stop) => {
    const track = circuit();
    const driver = await running(await running(await track.enter(mode), 2), 1);
    await stop({ ...track, driver });
    expect(await ticksInThreeSeconds(driver)).toBe(3);
  });

  test('a fourth says why, and pressing it again and again does not hold the road still', async () => {
    const driver = await running(await circuit().enter(mode), 3);
    driver.link.fate = () => ({ answerMs: 150 });
    for (let press = 0; press < 40; press++) {
      await driver.press('pause');
      await pass(100);
    }
    expect(driver.text).toContain('No pauses left');
    expect(driver.state.ticks).toBeGreaterThanOrEqual(3);
  });

  test('with none left, having it shown again and again does not hold the road still', async () => {
    const { enter, ask } = circuit();
    const driver = await running(await enter(mode), 3);
    driver.link.fate = () => ({ answerMs: 300 });
    for (let count = 0; count < 21; count++) {
      driver.link.send(ask('1', { action: 'start', options: { mode } }));
      await pass(250);
    }
    expect(driver.state.ticks).toBe(5);
  });

  test.each([
    ['idling', () => pass(31_000)],
    ['a fault', ({ liveRaces }) => liveRaces.pause()],
    ['a ban', ({ f1 }) => f1.playerBanned({ userId: '1', guildId: 'home' })],
  ])('%s spends none, and still pauses a race with none left', async (_, stop) => {
    for (const used of [0, 3]) {
      const track = circuit();
      const driver = await running(await track.enter(mode), used);
      await stop(track);
      await pass(10);
      expect(driver.text).toContain(`**Paused.** ${3 - used} pauses left`);
    }
  });
});

test('practice may be paused at will, and earns no trophy', async () => {
  const { drive, storage } = circuit();
  const driver = await running(await drive('1', 'daily', { action: 'practice' }), 5);
  await driver.press('pause');
  expect(driver.text).toContain('Press Resume');
  for (let press = 0; press <= 100; press++) await driver.press('go');
  expect(driver.state.end).toBe('finished');
  expect(storage.results.trophiesOf({ userId: '1', guildId: 'home' })).toEqual([]);
});

test('of two equal scores in the daily, the one who got further is ahead, though it took longer', async () => {
  const { enter, storage } = circuit();
  const far = await running(await enter('daily', 'far'));
  await pass(5010);
  await finishWith(far, 500);
  const quick = await finishWith(await enter('daily', 'quick'), 500);
  const board = storage.scores.top(DAILY_BOARD, '2026-03-01', 'home');
  expect(board.map(({ userId }) => userId)).toEqual(['far', 'quick']);
  expect(quick.text).toContain('6 ticks behind far');
});

test('an erased account races unranked until midnight, and is told so', async () => {
  const { enter, storage } = circuit();
  storage.services.erasedToday.add('1');
  const daily = await enter('daily');
  expect(daily.text).toContain('plays unranked until midnight');
  for (const driver of [daily, await enter('classic')]) {
    await finishWith(driver, 500);
    expect(driver.text).toContain('plays unranked until midnight');
    expect(driver.text).not.toMatch(/Place|best/);
  }
  for (const board of [CLASSIC_BOARD, DAILY_BOARD])
    expect(storage.scores.top(board, ALL_TIME, 'home')).toEqual([]);
  skipMinutes(12 * 60);
  expect((await enter('daily')).text).toContain('**Ranked:**');
});

test("asking for the daily again offers Share, until that day's finish has been shared", async () => {
  const { enter, ask } = circuit();
  await finishWith(await enter('daily'), 500);
  const again = await enter('daily');
  const { id } = again.link.showing.rows.at(-1).at(-1);
  expect(ask('1', { action: id.action, press: id }).message.embeds[0].description).toContain('500 points');
  expect(actionsOf(await enter('daily'))).not.toContain('share');
});

test('asking for the daily offers Share while a later try is under way, but its frames do not', async () => {
  const { enter } = circuit();
  await finishWith(await enter('daily'), 500);
  const practice = await enter('daily');
  await practice.press('go');
  expect(actionsOf(practice)).not.toContain('share');
  expect(actionsOf(await enter('daily'))).toContain('share');
});

test.each([
  ['classic', 'step', 'Step by step'],
  ['step', 'classic', 'Classic race'],
  ['practice', 'daily', 'Daily race'],
  ['daily', 'practice', 'Practice'],
])('with a %s race open, asking for %s says to stop it first', async (open, asked, title) => {
  const { enter, drive } = circuit();
  const start = (mode) => (mode === 'practice' ? drive('1', 'daily', { action: mode }) : enter(mode));
  await (await start(open)).press('go');
  expect((await start(asked)).text).toContain(`**${title}** has to wait: finish or stop this race first`);
  expect((await start(open)).text).not.toContain('has to wait');
});
