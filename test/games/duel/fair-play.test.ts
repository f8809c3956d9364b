import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { Refusal } from '../../../src/playground/discord/refusal.ts';
import { setClock, skipMinutes } from '../../support/clock.ts';
import { buttonId, HOME } from '../../support/player.ts';
import { ELSEWHERE, menusOf, openPair, withReminders } from './pair.ts';

const NOON = '2027-03-10T12:00:00Z';
const OTHER_CHANNEL = '100000000000000200';

describe('a result', () => {
  test.each(['resign', 'claim'])('needs a bout, so to %s before it changes nothing', async (action) => {
    setClock(NOON);
    const { ana, begin, board, anaWins } = await openPair();
    const card = await ana.press(await begin(), 'duel:pick', 'warrior:0');
    skipMinutes(5);
    expect((await ana.press(card, `duel:${action}`)).text).toMatch(/no result.*once a bout has been fought/s);
    expect(await board()).toContain('Nobody');
    expect((await anaWins()).text).toContain('**1–0**');
  });

  test('is rated for neither player on the day that one was erased, and the cards say so', async () => {
    setClock(NOON);
    const { bia, begin, bout, board, anaWins } = await openPair();
    await anaWins();
    await bia.erase();
    const card = await begin();
    expect(card.text).toContain('Not rated');
    expect((await bia.press(await bout(card), 'duel:resign')).text).toContain('erased their data today');
    expect(await board()).toMatch(/ana · 1,016(?!.*bia)/s);
    skipMinutes(12 * 60);
    expect((await anaWins()).text).toContain('1,031');
  });

  test('is not rated if the challenge was accepted in another channel, which the challenger may not see', async () => {
    const { ana, bia, player, bout, board } = await openPair();
    await ana.run('duel start', { opponent: bia });
    const card = await player({ id: bia.user.id, channelId: OTHER_CHANNEL }).run('duel start', {
      opponent: ana,
    });
    expect(card.text).toContain('Not rated');
    expect((await ana.press(await bout(card), 'duel:resign')).text).toContain('made in another channel');
    expect(await board()).toContain('Nobody');
  });

  test('moves both ratings by the same whole number, so that the figures add up', async () => {
    const { anaWins, bot, ana, bia } = await openPair();
    const { results, games } = bot.arcade;
    const rate = ({ user }, score) =>
      results.record({ userId: user.id, guildId: HOME }, { ranked: { board: games.duel.boards[0], score } });
    rate(ana, 998);
    rate(bia, 1008);
    expect((await anaWins()).text).toMatch(/1,014\*\* \(\+16\).*992\*\* \(−16\)/s);
    expect((await anaWins()).text).toMatch(/1,029\*\* \(\+15\).*977\*\* \(−15\)/s);
  });
});

describe('a claim', () => {
  async function afterAnasPick() {
    const pair = await openPair();
    const card = await pair.ana.press(await pair.bout(await pair.begin()), 'duel:pick', 'paladin:1');
    return { ...pair, claim: async () => (await pair.ana.press(card, 'duel:claim')).text };
  }

  test('before the first bout promises only to call the duel off', async () => {
    const { ana, bia, begin } = await openPair();
    const card = await ana.press(await begin(), 'duel:pick', 'warrior:0');
    const label = () => card.components.at(-1).components[0].label;
    expect(label()).toBe('Call off');
    for (const presser of [ana, bia])
      expect((await presser.press(card, 'duel:claim')).content).toContain('can call the duel off');
    await bia.press(card, 'duel:pick', 'warrior:0');
    await ana.press(card, 'duel:pick', 'paladin:0');
    expect(label()).toBe('Claim win');
    for (const presser of [ana, bia])
      expect((await presser.press(card, 'duel:claim')).content).toContain('can claim the win');
  });

  test.each([
    ['/duel start', (ana) => ana.run('duel start')],
    ['a second pick', (ana, card) => ana.press(card, 'duel:pick', 'paladin:0')],
    ['Claim', (ana, card, claimId) => ana.press(card, claimId)],
  ])("for a pick made elsewhere waits five minutes from %s in the duel's channel", async (_, showPick) => {
    setClock(NOON);
    const { ana, player, begin, bout } = await openPair();
    const card = await bout(await begin());
    const alone = player({ id: ana.user.id, guildId: null, channelId: OTHER_CHANNEL });
    const hidden = await alone.press(await alone.run('duel start'), 'duel:pick', 'paladin:1');
    const claim = async () => (await alone.press(hidden, 'duel:claim')).text;
    skipMinutes(30);
    expect(await claim()).toContain(`Send \`/duel start\` in <#${card.channelId}>`);
    expect((await showPick(ana, card, buttonId(hidden, 'duel:claim'))).text).toContain('ana has picked');
    skipMinutes(4);
    await ana.run('duel start');
    expect(await claim()).toContain('1 min 0 s');
    skipMinutes(1);
    expect(await claim()).toContain('ana wins');
  });

  test("does not count the wait of an earlier bout's pick", async () => {
    setClock(NOON);
    const { ana, bia, begin } = await openPair();
    const card = await ana.press(await begin(), 'duel:pick', 'warrior:0');
    skipMinutes(30);
    await bia.press(card, 'duel:pick', 'warrior:0');
    await ana.press(card, 'duel:pick', 'paladin:0');
    expect((await ana.press(card, 'duel:claim')).content).toContain('5 min 0 s');
  });

  test('waits its five minutes again after a restart', async () => {
    setClock(NOON);
    const { restart, claim } = await afterAnasPick();
    skipMinutes(30);
    await restart();
    expect(await claim()).toContain('5 min 0 s');
    skipMinutes(5);
    expect(await claim()).toContain('ana wins');
  });

  test('waits them again after the gateway was lost', async () => {
    setClock(NOON);
    const { discord, claim } = await afterAnasPick();
    skipMinutes(30);
    discord.dropGateway();
    expect(await claim()).toContain('5 min 0 s');
  });

  test('does not count a card that never arrived', async () => {
    setClock(NOON);
    const { ana, bot, discord, begin, bout } = await openPair();
    const card = await bout(await begin());
    discord.sabotage = () => new Refusal(404, 10062, 'Unknown interaction');
    discord.press(ana.user, card, menusOf(card)[0].custom_id, ['paladin:1']);
    await vi.waitFor(() => {
      const { duel, pickShownAt } = bot.arcade.games.duel.duels.underWay(ana.user.id);
      expect(duel.secret).toBeDefined();
      expect(pickShownAt).toBeUndefined();
    });
    discord.sabotage = () => undefined;
    skipMinutes(30);
    expect((await ana.run('duel start')).text).toContain('has picked');
    expect((await ana.press(ana.last.message, 'duel:claim')).text).toContain('5 min 0 s');
  });

  test('does not wait a month for a clock that was a month ahead', async () => {
    setClock('2027-04-10T12:00:00Z');
    const { claim } = await afterAnasPick();
    vi.setSystemTime(new Date(NOON));
    expect(await claim()).toContain('ana wins');
  });
});

describe('crossed challenges', () => {
  test('begin the duel, so two presses of Rematch begin a rematch', async () => {
    const { ana, bia, anaWins } = await openPair();
    const finished = await anaWins();
    const challenge = await ana.press(finished, 'duel:rematch');
    const card = await bia.press(finished, 'duel:rematch');
    expect(menusOf(card)).toHaveLength(2);
    expect(menusOf(await bia.press(challenge, 'duel:accept'))).toEqual(menusOf(card));
  });

  test('do not meet across servers, or once the first has lapsed', async () => {
    setClock(NOON);
    const { ana, bia, player, challenge } = await openPair();
    await challenge();
    const away = player({ id: bia.user.id, guildId: ELSEWHERE });
    expect(menusOf(await away.run('duel start', { opponent: ana }))).toEqual([]);
    skipMinutes(15);
    expect(menusOf(await bia.run('duel start', { opponent: ana }))).toEqual([]);
  });
});

test('an erasure buys no more pings', async () => {
  const { ana, challenge } = await openPair();
  await challenge();
  await ana.erase();
  expect((await challenge()).pings).toEqual([]);
});

describe('the reminder', () => {
  test('pings the late player after two minutes, with a card to pick on', async () => {
    setClock(NOON);
    const { ana, bia, begin, due } = await withReminders();
    const card = await begin();
    const older = await ana.run('duel start');
    await ana.press(card, 'duel:pick', 'warrior:1');
    expect(due).toMatchObject([{ waitMs: 120_000 }]);
    skipMinutes(2);
    due[0].ring();
    const reminder = await ana.followUp();
    expect(reminder).toMatchObject({ ephemeral: false, pings: [bia.user.id] });
    expect(reminder.content).toContain(
      `deadline (<t:${Date.parse('2027-03-10T12:05:00Z') / 1000}:R>) your opponent can call the duel off`,
    );
    await ana.press(older, 'duel:pick', 'paladin:0');
    expect(due).toHaveLength(1);
    expect((await bia.press(reminder, 'duel:pick', 'paladin:0')).text).toContain('won bout 1');
  });

  test("is not due for a pick made elsewhere until the duel's channel is shown it", async () => {
    const { ana, player, begin, due } = await withReminders();
    await begin();
    const elsewhere = player({ id: ana.user.id, channelId: OTHER_CHANNEL });
    await elsewhere.press(await elsewhere.run('duel start'), 'duel:pick', 'warrior:0');
    expect(due).toEqual([]);
    await ana.run('duel start');
    expect(due).toHaveLength(1);
  });
});

describe('the controls', () => {
  test('keep Resign apart from Claim and Fight, and out of the place that they have', async () => {
    const { ana, bia, begin, bout } = await openPair();
    const card = await begin();
    const buttons = () => card.components.at(-1).components.map(({ custom_id }) => custom_id.split(':')[1]);
    expect(buttons()).toEqual(['claim', 'details', 'resign']);
    await ana.press(card, 'duel:pick', 'paladin:0');
    expect(buttons()).toEqual(['claim', 'details', 'resign']);
    await bia.press(card, 'duel:pick', 'barbarian:6');
    await bout(card, 'warrior:3', 'paladin:0');
    expect(buttons()).toEqual(['fight', 'details', 'resign']);
  });

  test('are drawn again after a refused pick, which resets the menu', async () => {
    const { ana, bia, player, begin, discord } = await openPair({ ana: { locale: 'pt-BR' } });
    const card = await begin();
    const { text } = card;
    const anasMenu = buttonId(card, 'duel:pick');
    for (const [presser, why] of [
      [bia, "opponent's menu"],
      [player(), 'not in this duel'],
    ]) {
      const { revision } = card;
      await presser.press(card, anasMenu, 'warrior:0');
      expect(await presser.followUp()).toMatchObject({
        ephemeral: true,
        content: expect.stringContaining(why),
      });
      while (card.revision === revision) await once(discord, 'message');
      expect(card.text).toBe(text);
    }
    expect((await ana.press(card, anasMenu, 'warrior:0')).text).toContain('já escolheu');
  });

  test("include Details, which gives anyone the earlier bouts and their own side's odds, and takes no turn", async () => {
    const { bia, player, begin, bout } = await openPair();
    const card = await bout(await begin(), 'barbarian:4', 'warrior:2');
    const { revision } = card;
    const details = await player().press(card, 'duel:details');
    expect(details.ephemeral).toBe(true);
    expect(details.text).not.toContain('-#');
    expect(details.text).toMatch(
      /Bout 1 · \d+ round.*93\.04%.*vs Barbarian +-2 +0 +\+2 +\+4\nWarrior +7 +32 +68 +90/s,
    );
    expect((await bia.press(card, 'duel:details')).text).toMatch(/vs Paladin.*\nBarbarian +61 +94 +>99 +>99/);
    expect(card.revision).toBe(revision);
  });
});

test("a duel's shared cards speak the server's language, and its details the reader's", async () => {
  const { bot, bia, challenge } = await openPair();
  bot.arcade.homes.save(HOME, { channelId: OTHER_CHANNEL, hour: 9, language: 'pt-BR' });
  const card = await challenge();
  expect(card.text).toContain('desafia');
  expect((await bia.press(card, 'duel:accept')).text).toContain('Chance de vitória');
  expect((await bia.press(card, 'duel:details')).text).toContain('Chance to win');
});
