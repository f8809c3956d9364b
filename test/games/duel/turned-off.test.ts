import { describe, expect, test, vi } from 'vitest';
import { setClock, skipMinutes } from '../../support/clock.ts';
import { ELSEWHERE, menusOf, withReminders } from './pair.ts';

async function moderatedPair() {
  const pair = await withReminders();
  const moderator = pair.player({ name: 'cid', moderator: true });
  const turn = (action) => moderator.run(`arcade ${action}`, { game: 'duel' });
  async function turnOffFor(minutes) {
    await turn('disable');
    skipMinutes(minutes);
    await turn('enable');
  }
  return { ...pair, turn, turnOffFor };
}

describe('a player who has yet to pick', () => {
  async function afterAnasPick() {
    const pair = await moderatedPair();
    const card = await pair.ana.press(await pair.bout(await pair.begin()), 'duel:pick', 'paladin:1');
    return { ...pair, card, ring: pair.due.at(-1).ring, followUps: pair.ana.last.followUps };
  }

  test.each([
    ['while duels are off', ({ turn }) => turn('disable')],
    ['for a deadline from before they were off', ({ turnOffFor }) => turnOffFor(1)],
  ])('is not pinged %s', async (_, moderate) => {
    const duel = await afterAnasPick();
    await moderate(duel);
    duel.ring();
    await duel.bia.run('help');
    await duel.bia.run('help');
    expect(duel.followUps).toEqual([]);
  });

  test('is on no clock while duels are off, as a claim from elsewhere is told', async () => {
    const { ana, player, turn } = await afterAnasPick();
    await turn('disable');
    skipMinutes(30);
    const away = player({ id: ana.user.id, guildId: null, channelId: '100000000000000200' });
    expect((await away.press(await away.run('duel start'), 'duel:claim')).text).toContain('turned duels off');
  });

  test('gets five new minutes from the next card once duels are back, after a restart too', async () => {
    const { ana, card, turnOffFor, restart } = await afterAnasPick();
    await turnOffFor(30);
    await restart();
    skipMinutes(30);
    await ana.press(card, 'duel:claim');
    expect((await ana.followUp()).text).toContain('5 min 0 s');
    skipMinutes(5);
    expect((await ana.press(card, 'duel:claim')).text).toContain('ana wins');
  });

  test('is pinged again two minutes after the pick is shown again', async () => {
    const { ana, bia, turnOffFor, due } = await afterAnasPick();
    await turnOffFor(30);
    await ana.run('duel start');
    due.at(-1).ring();
    expect((await ana.followUp()).pings).toEqual([bia.user.id]);
  });

  test('gains no time from duels being turned on while they are on', async () => {
    const { ana, card, turn } = await afterAnasPick();
    skipMinutes(5);
    await turn('enable');
    expect((await ana.press(card, 'duel:claim')).text).toContain('ana wins');
  });

  test('can be claimed against though duels were turned on by a clock that was a month ahead', async () => {
    setClock('2027-04-10T12:00:00Z');
    const { ana, begin, bout, turnOffFor, restart } = await moderatedPair();
    await turnOffFor(1);
    vi.setSystemTime(new Date('2027-03-10T12:00:00Z'));
    await restart();
    const card = await ana.press(await bout(await begin()), 'duel:pick', 'paladin:1');
    skipMinutes(5);
    expect((await ana.press(card, 'duel:claim')).text).toContain('ana wins');
  });
});

describe('a challenge', () => {
  test('outlasts the time for which duels are off, and the tidying that falls in it', async () => {
    const { bia, bot, challenge, turn } = await moderatedPair();
    const card = await challenge();
    await turn('disable');
    skipMinutes(120);
    bot.arcade.discordClock.observe(Date.now());
    await bot.arcade.housekeeping.tidy();
    await turn('enable');
    skipMinutes(14);
    expect(menusOf(await bia.press(card, 'duel:accept'))).toHaveLength(2);
  });

  test('lapses 15 minutes after duels are back, and stays lapsed if they are off again', async () => {
    const { bia, challenge, turnOffFor } = await moderatedPair();
    const card = await challenge();
    await turnOffFor(30);
    skipMinutes(15);
    await turnOffFor(1);
    expect((await bia.press(card, 'duel:accept')).text).toContain('has run out');
  });

  test('is not held by another server', async () => {
    const { bia, player, challenge } = await moderatedPair();
    const card = await challenge();
    await player({ moderator: true, guildId: ELSEWHERE }).run('arcade disable', { game: 'duel' });
    expect(menusOf(await bia.press(card, 'duel:accept'))).toHaveLength(2);
  });
});
