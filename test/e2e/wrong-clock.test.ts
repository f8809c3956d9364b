// What was begun while the host's clock was a month ahead must not wait a month once it is put right.
import { expect, test, vi } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { setClock, skipMinutes } from '../support/clock.ts';
import { buttonId, figure } from '../support/player.ts';

async function aMonthAhead() {
  setClock('2027-04-10T12:00:00Z');
  const { player } = await openArcade();
  const [ana, bia] = ['ana', 'bia'].map((name) => player({ name }));
  return { ana, bia, putRight: () => vi.setSystemTime(new Date('2027-03-10T12:00:00Z')) };
}

test('the mascot takes its next turn', async () => {
  const { ana, putRight } = await aMonthAhead();
  const card = await ana.press(await ana.run('mascot'), 'mascot:feed');
  putRight();
  expect(figure(await ana.press(card, 'mascot:play'), 'Age')).toBe(2);
});

test('a challenge lapses, and its challenger can ping again', async () => {
  const { ana, bia, putRight } = await aMonthAhead();
  const challenge = () => ana.run('duel start', { opponent: bia });
  await challenge();
  await challenge();
  const old = await challenge();
  putRight();
  expect((await bia.press(old, 'duel:accept')).text).toContain('has run out');
  expect((await challenge()).pings).toEqual([bia.user.id]);
});

test('a win can be claimed', async () => {
  const { ana, bia, putRight } = await aMonthAhead();
  const card = await bia.press(await ana.run('duel start'), 'duel:accept');
  for (const each of [ana, bia]) await each.press(card, 'duel:pick', 'warrior:0');
  await ana.press(card, 'duel:pick', 'paladin:0');
  putRight();
  await ana.press(card, 'duel:claim');
  skipMinutes(5);
  if (buttonId(card, 'duel:claim')) await ana.press(card, 'duel:claim');
  expect(card.text).toContain('ana wins');
});

test('a Grand Prix reaches its podium', async () => {
  const { ana, putRight } = await aMonthAhead();
  const card = await ana.run('f1 gp');
  await ana.press(card, 'f1:join');
  putRight();
  await vi.waitFor(async () => expect((await ana.press(card, 'f1:standings')).text).toContain('closed'));
  skipMinutes(120);
  await vi.waitFor(async () => {
    if (buttonId(card, 'f1:standings')) await ana.press(card, 'f1:standings');
    expect(card.text).toContain('Nobody scored');
  });
});

test('a duel that is played two years ahead adds to the tally that there was', async () => {
  const { ana, bia } = await aMonthAhead();
  async function duel() {
    const card = await bia.press(await ana.run('duel start'), 'duel:accept');
    for (const each of [ana, bia]) await each.press(card, 'duel:pick', 'warrior:0');
    return bia.press(card, 'duel:resign');
  }
  await duel();
  vi.setSystemTime(new Date('2029-04-10T12:00:00Z'));
  expect((await duel()).text).toContain('2–0');
});
