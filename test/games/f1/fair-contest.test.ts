import { describe, expect, test } from 'vitest';
import { ALL_TIME } from '../../../src/community/boards/board.ts';
import { CLASSIC_BOARD, DAILY_BOARD } from '../../../src/games/f1/boards.ts';
import { skipMinutes } from '../../support/clock.ts';
import { pass, REFUSED } from '../../support/link.ts';
import { bestLine } from '../../support/sprint.ts';
import { CLEAR_ROAD, circuit, finishWith, follow } from './circuit.ts';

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

describe('the three pauses of a classic race', () => {
  const STOPS = [
    ['Pause', ({ driver }) => driver.press('pause')],
    ['having it shown again', ({ enter }) => enter()],
  ];

  test.each(STOPS)('%s spends one', async (_, stop) => {
    const track = circuit();
    const driver = await running(await track.enter(), 1);
    await stop({ ...track, driver });
    expect(await ticksInThreeSeconds(driver)).toBe(0);
    expect((await track.enter()).text).toContain('1 pause left');
  });

  test.each(STOPS)('with none left, %s leaves the clock running, after a restart too', async (_, stop) => {
    const track = circuit();
    const driver = await running(await running(await track.enter(), 2), 1);
    await stop({ ...track, driver });
    expect(await ticksInThreeSeconds(driver)).toBe(3);
  });

  test('a fourth says why, and pressing it again and again does not hold the road still', async () => {
    const driver = await running(await circuit().enter(), 3);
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
    const driver = await running(await enter(), 3);
    driver.link.fate = () => ({ answerMs: 300 });
    for (let count = 0; count < 21; count++) {
      driver.link.send(ask('1', { action: 'start', options: {} }));
      await pass(250);
    }
    expect(driver.state.ticks).toBe(5);
  });

  test.each([
    ['idling', () => pass(31_000)],
    ['a fault', ({ current }) => current().gatewayDropped(0)],
    ['a ban', ({ current }) => current().playerBanned({ userId: '1', guildId: 'home' })],
  ])('%s spends none, and still pauses a race with none left', async (_, stop) => {
    for (const used of [0, 3]) {
      const track = circuit();
      const driver = await running(await track.enter(), used);
      await stop(track);
      await pass(10);
      expect(driver.text).toContain(`**Paused.** ${3 - used} pauses left`);
    }
  });

  test.each([
    ['is deleted', 10_008, 2],
    ['is too old to edit', 30_046, 3],
    ['has lost its token', 50_027, 3],
  ])('a message that %s pauses it, and leaves the right number', async (_, code, left) => {
    const { enter } = circuit();
    const driver = await running(await enter());
    driver.edits({ outcome: { ...REFUSED, code } });
    await pass(1500);
    expect((await enter()).text).toContain(`**Paused.** ${left} pauses left`);
  });

  test('a press whose answer finds the message too old to edit spends none', async () => {
    const driver = await running(await circuit().enter());
    driver.link.fate = ({ token }) => (token === 3 ? { outcome: { ...REFUSED, code: 30_046 } } : {});
    await driver.press('left');
    expect(await driver.press('left')).toBe('public');
    expect(driver.text).toContain('**Paused.** 3 pauses left');
  });

  test('with none left, deleting its message ends it with its score', async () => {
    const { enter, storage } = circuit();
    const driver = await running(await enter(), 3);
    driver.rig({ score: 700 });
    await driver.press('left');
    driver.edits({ outcome: { ...REFUSED, code: 10_008 } });
    await pass(1500);
    expect(storage.scores.top(CLASSIC_BOARD, ALL_TIME, 'home')).toMatchObject([{ score: 700 }]);
  });
});

test('an erased account races unranked until midnight, and is told so', async () => {
  const { enter, storage } = circuit();
  storage.services.erasedToday.add('1');
  const daily = await enter('daily');
  expect(daily.text).toContain('plays unranked until midnight');
  await finishWith(daily, 5000);
  const classic = await enter('classic');
  classic.rig({ score: 500 });
  await classic.press('stop');
  for (const driver of [daily, classic]) {
    expect(driver.text).toContain('plays unranked until midnight');
    expect(driver.text).not.toMatch(/Place|Personal best/);
  }
  for (const board of [CLASSIC_BOARD, DAILY_BOARD])
    expect(storage.scores.top(board, ALL_TIME, 'home')).toEqual([]);
  skipMinutes(12 * 60);
  expect((await enter('daily')).text).toContain('**Ranked:**');
});

test('practice earns no trophy', async () => {
  const { practise, storage } = circuit();
  const driver = await practise();
  await follow(driver, bestLine(driver.session().road));
  expect(driver.text).toMatch(/100%.*not ranked/s);
  expect(storage.results.trophiesOf({ userId: '1', guildId: 'home' })).toEqual([]);
});

test.each([
  ['classic', 'step', 'Step by step'],
  ['step', 'classic', 'Classic race'],
])('with a %s race open, asking for %s says to stop it first', async (open, asked, title) => {
  const { enter } = circuit();
  await enter(open);
  expect((await enter(asked)).text).toContain(`**${title}** has to wait: finish or stop this race first`);
  expect((await enter(open)).text).not.toContain('has to wait');
});
