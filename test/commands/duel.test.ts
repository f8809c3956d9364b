import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { setClock, skipMinutes } from '../support/clock.ts';
import { buttonId, buttonIds } from '../support/player.ts';

const ELSEWHERE = '100000000000000002';

const menusOf = (card) => card.components.flatMap((row) => row.components).filter(({ options }) => options);
const actionsOf = (card) => buttonIds(card).map((id) => id.split(':')[1]);
const exportOf = async (player) => String((await player.run('privacy export')).files[0].data);
const erase = async (player) => player.press(await player.run('privacy delete'), 'privacy:confirm');

/** Ana and Bia in one place, and the moves that they make together. */
async function openPair({ ana: anaTraits = {}, ...place } = {}) {
  const arcade = await openArcade();
  const [ana, bia] = [arcade.player({ ...place, ...anaTraits }), arcade.player({ ...place, name: 'bia' })];
  const challenge = () => ana.run('duel start', { opponent: bia });
  return {
    ...arcade,
    ana,
    bia,
    challenge,
    begin: async () => bia.press(await challenge(), 'duel:accept'),
    bout: async (card, first, second) => {
      await ana.press(card, 'duel:pick', first);
      return bia.press(card, 'duel:pick', second);
    },
    board: async () => (await arcade.player({ name: 'cid' }).run('leaderboard', { game: 'duel' })).text,
  };
}

describe('a challenge', () => {
  test('only the one challenged can accept it, and a refusal leaves its card alone', async () => {
    const { ana, bia, player, challenge } = await openPair();
    const card = await challenge();
    expect([card.pings, card.files.length]).toEqual([[bia.user.id], 1]);
    const refusals = [
      await ana.press(card, 'duel:accept'),
      await player().press(card, 'duel:accept'),
      await player().press(card, 'duel:decline'),
      await bia.press(card, 'duel:monsters'),
    ];
    expect(refusals.map(({ ephemeral }) => ephemeral)).toEqual([true, true, true, true]);
    expect(card.revision).toBe(1);
    const decline = buttonId(card, 'duel:decline');
    expect((await bia.press(card, decline)).text).toContain('bia declined');
    expect(actionsOf(card)).toEqual(['start']);
    expect((await bia.press(card, decline)).text).toContain('was answered');
  });

  test('that was declined leaves the time of its ping, which is exported and can be erased', async () => {
    const { ana, bia, challenge, bot } = await openPair();
    await bia.press(await challenge(), 'duel:decline');
    expect(JSON.parse(await exportOf(ana)).duelPings).toHaveLength(1);
    expect((await ana.run('privacy delete')).text).toContain('1 recent challenge');
    await ana.erase();
    expect(bot.arcade.database.all('SELECT kind FROM sessions')).toEqual([{ kind: 'erased-today' }]);
  });

  test('an open one has one taker, whose double click shows the same duel', async () => {
    const { ana, bia, player } = await openPair();
    const card = await ana.run('duel start');
    const accept = buttonId(card, 'duel:accept');
    const menus = menusOf(await bia.press(card, accept));
    expect(menusOf(await bia.press(card, accept))).toEqual(menus);
    expect((await player().press(card, accept)).content).toContain('has been taken');
  });

  test("a newer one replaces it, and it lapses after 15 minutes, in its opener's language", async () => {
    setClock('2027-03-10T12:00:00Z');
    const { bia, challenge } = await openPair({ ana: { locale: 'pt-BR' } });
    const [older, newer] = [await challenge(), await challenge()];
    expect((await bia.press(older, 'duel:accept')).text).toContain('expirou');
    skipMinutes(15);
    expect((await bia.press(newer, 'duel:accept')).text).toContain('expirou');
  });

  test('one user pings three times in any ten minutes, even across a restart', async () => {
    setClock('2027-03-10T12:00:00Z');
    const { challenge, restart } = await openPair();
    const pings = [];
    for (const minutes of [0, 8, 0, 0, 3, 0]) {
      skipMinutes(minutes);
      pings.push((await challenge()).pings.length);
      if (pings.length === 3) await restart();
    }
    expect(pings).toEqual([1, 1, 1, 0, 1, 0]);
  });

  test('it waits while either player is in another duel', async () => {
    const { ana, bia, discord, challenge } = await openPair();
    const card = await challenge();
    for (const [busy, why] of [
      [ana, 'in another duel'],
      [bia, 'Finish your duel'],
    ]) {
      const solo = await busy.run('duel start', { opponent: discord.botUser });
      expect((await bia.press(card, 'duel:accept')).content).toContain(why);
      await busy.press(solo, 'duel:resign');
    }
    expect(menusOf(await bia.press(card, 'duel:accept'))).toHaveLength(2);
  });

  test('names show as typed, and the invited one is not stored before they play', async () => {
    const { player } = await openArcade();
    const [ana, bia] = [player({ nick: '**@everyone' }), player({ name: 'bia_[x](y)' })];
    const card = await ana.run('duel start', { opponent: bia });
    expect(JSON.parse(await exportOf(bia)).names).toEqual([]);
    expect((await bia.press(card, 'duel:accept')).text).toMatch(/\\\*\\\*\\@everyone.*bia\\_\\\[x/s);
    expect(menusOf(card)[1].placeholder).toContain('bia_[x](y)');
  });
});

describe('a duel', () => {
  test('a pick is confirmed privately, is final, and outlives a restart', async () => {
    const { ana, bia, begin, restart } = await openPair();
    const card = await begin();
    expect(card.text).toMatch(/Win chance \*\*50%.*about 18 points/s);
    const [own, other] = menusOf(card).map((menu) => menu.custom_id);
    expect((await ana.press(card, other, 'warrior:0')).content).toContain("opponent's menu");
    const secondCard = await ana.run('duel start');
    await ana.press(card, own, 'barbarian:4');
    expect(await ana.followUp()).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining('Barbarian + 4'),
    });
    await ana.press(secondCard, own, 'paladin:0');
    expect((await ana.followUp()).content).toContain('Barbarian + 4');
    await restart();
    await bia.press(secondCard, other, 'warrior:2');
    expect(secondCard.text).toMatch(/Barbarian \+ 4 potions.*93\.04%.*Warrior \+ 2 potions.*6\.96%/s);
    expect((await bia.press(card, other, 'paladin:0')).content).toContain('earlier turn');
    expect(card.embeds).toEqual(secondCard.embeds);
  });

  test("neither the card nor the opponent's export tells a pick", async () => {
    setClock('2027-03-10T12:00:00Z');
    async function seenAfter(pick) {
      const { ana, bia, begin } = await openPair();
      const card = await ana.press(await begin(), 'duel:pick', pick);
      const exported = await exportOf(bia);
      expect(exported).not.toContain(ana.user.id);
      const seen = JSON.stringify([card.text, card.components, { ...JSON.parse(exported).duel, id: '' }]);
      return [seen.replace(/"custom_id":"[^"]*"/g, ''), card.files[0].data];
    }
    expect(await seenAfter('barbarian:6')).toEqual(await seenAfter('paladin:0'));
  });

  test('a third bout needs no pick, and the last card gives ratings, the tally and trophies', async () => {
    const { ana, bia, begin, bout, board } = await openPair();
    const card = await bout(await begin(), 'paladin:0', 'barbarian:6');
    await bout(card, 'warrior:3', 'paladin:0');
    expect(actionsOf(card)).toEqual(['fight', 'resign']);
    await bia.press(card, 'duel:fight');
    expect(card.text).toMatch(
      /2–1.*ana wins.*Comeback.*Feint.*1,016\*\* \(\+16\).*984\*\* \(−16\).*1–0.*100%/s,
    );
    expect(await board()).toMatch(/ana · 1,016\n.*bia · 984/);
    expect((await ana.run('profile')).text).toMatch(/1,016.*rival: bia · \*\*1 win, 0 losses.*🔥/s);
  });

  test('only the one who picked can claim, five minutes later', async () => {
    setClock('2027-03-10T12:00:00Z');
    const { ana, bia, begin } = await openPair();
    const card = await begin();
    skipMinutes(10);
    await bia.press(card, 'duel:pick', 'warrior:1');
    skipMinutes(1.5);
    expect((await bia.press(card, 'duel:claim')).content).toContain('3 min 30 s');
    skipMinutes(3.5);
    expect((await ana.press(card, 'duel:claim')).ephemeral).toBe(true);
    expect((await bia.press(card, 'duel:claim')).text).toMatch(/bia wins.*ana did not pick in time.*\*0%/s);
  });

  test("a pair's fourth duel of a day is tallied and not rated", async () => {
    setClock('2027-03-10T23:00:00-03:00', 'America/Sao_Paulo');
    const { bia, begin, board } = await openPair();
    const resigned = async () => (await bia.press(await begin(), 'duel:resign')).text;
    for (let duel = 0; duel < 3; duel++) await resigned();
    expect(await resigned()).toMatch(/4–0.*Not rated/s);
    expect(await board()).toContain('1,044');
    skipMinutes(60);
    expect(await resigned()).toContain('1,056');
  });

  test('a rematch is a new challenge, even after the duel is forgotten', async () => {
    setClock('2027-03-10T12:00:00Z');
    const { bot, ana, bia, player, begin } = await openPair();
    const card = await begin();
    const resign = buttonId(card, 'duel:resign');
    await bia.press(card, resign);
    skipMinutes(31 * 24 * 60);
    bot.arcade.discordClock.observe(Date.now());
    await bot.arcade.housekeeping.tidy();
    expect((await ana.press(card, resign)).content).toContain('is over');
    expect((await player().press(card, 'duel:rematch')).ephemeral).toBe(true);
    const again = await bia.press(card, 'duel:rematch');
    expect([again.pings, actionsOf(card)]).toEqual([[ana.user.id], ['rematch']]);
    expect(menusOf(await ana.press(again, 'duel:accept'))[0].placeholder).toContain('bia');
  });

  test('a double click on Rematch posts one challenge, and pings once', async () => {
    setClock('2027-03-10T12:00:00Z');
    const { ana, bia, begin } = await openPair();
    const card = await bia.press(await begin(), 'duel:resign');
    const [first, second] = [await bia.press(card, 'duel:rematch'), await bia.press(card, 'duel:rematch')];
    expect([first.pings, second.pings, second.ephemeral]).toEqual([[ana.user.id], [], true]);
    expect(menusOf(await ana.press(first, 'duel:accept'))).toHaveLength(2);
  });

  test("its card speaks the opener's language, and private answers the reader's", async () => {
    const { bia, player, begin } = await openPair({ ana: { locale: 'pt-BR' } });
    const card = await bia.press(await begin(), 'duel:pick', 'barbarian:1');
    expect(card.text).toContain('Chance de vitória');
    expect((await bia.followUp()).content).toContain('You picked');
    const away = await player({ id: bia.user.id, guildId: ELSEWHERE }).run('duel start');
    expect([away.ephemeral, away.text]).toEqual([true, expect.stringContaining('Win chance')]);
  });
});

describe('where it is played', () => {
  test('a direct message brings the monsters, who are never rated', async () => {
    const ana = (await openArcade()).player({ guildId: null });
    const card = await ana.run('duel start');
    expect(card.text).toContain('58.12%');
    while (menusOf(card).length > 0) await ana.press(card, 'duel:pick', menusOf(card)[0].options[0].value);
    if (buttonId(card, 'duel:fight')) await ana.press(card, 'duel:fight');
    expect(card.text).toMatch(/wins? the duel/);
    expect(JSON.parse(await exportOf(ana))).toMatchObject({ scores: [], duelTallies: [] });
    expect(menusOf(await ana.press(card, 'duel:rematch'))).toHaveLength(1);
  });

  test('in a group chat it is tallied and not rated, and other chats do not see it', async () => {
    const { ana, bia, player, begin } = await openPair({ groupChat: true });
    const card = await begin();
    const otherChat = player({ id: ana.user.id, groupChat: true, channelId: '100000000000000200' });
    expect((await otherChat.run('duel start')).ephemeral).toBe(true);
    expect((await bia.press(card, 'duel:resign')).text).toMatch(/ana wins.*1–0.*outside a server/s);
  });

  test('brought along to a server, it is rated there', async () => {
    const { bia, begin } = await openPair({ install: 'user' });
    expect((await bia.press(await begin(), 'duel:resign')).text).toContain('1,016');
  });

  test('where every answer is private, only the monsters are offered', async () => {
    const { ana, challenge } = await openPair({ install: 'userPrivate' });
    const refusal = await challenge();
    expect(refusal.content).toContain('cannot work here');
    expect(menusOf(await ana.press(refusal, 'duel:solo'))).toHaveLength(1);
  });
});

describe('a player who is removed', () => {
  test('an erasure ends the duel with no result, and the opponent keeps their rating', async () => {
    const { ana, bia, begin, board } = await openPair();
    await bia.press(await begin(), 'duel:resign');
    const card = await bia.press(await begin(), 'duel:pick', 'barbarian:5');
    await erase(bia);
    expect((await ana.press(card, 'duel:resign')).text).toContain(
      'ana and a former player ended with no result',
    );
    expect(await board()).toMatch(/ana · 1,016(?!.*984)/s);
    expect((await bia.run('privacy export')).content).toContain('nothing stored');
    expect(actionsOf(await ana.press(card, 'duel:start'))).toContain('accept');
  });

  test("an erasure leaves none of the user's bytes in a duel, a tally or a challenge", async () => {
    const { ana, bia, player, begin, restart, dataDir } = await openPair({ ana: { name: 'zebedeu' } });
    await bia.press(await begin(), 'duel:resign');
    await begin();
    await player({ name: 'cid' }).run('duel start', { opponent: ana });
    expect(await exportOf(ana)).toMatch(/"won": 1.*1016.*zebedeu/s);
    await erase(ana);
    await restart();
    const bytes = readdirSync(dataDir).map((name) => readFileSync(join(dataDir, name), 'latin1'));
    expect(bytes.join()).toContain(bia.user.id);
    expect(bytes.join()).not.toMatch(new RegExp(`${ana.user.id}|zebedeu`));
  });

  test('an erasure takes the challenges to and from that user', async () => {
    const { ana, bia, challenge } = await openPair();
    const [received, sent] = [await challenge(), await bia.run('duel start')];
    await erase(bia);
    expect((await bia.press(received, 'duel:accept')).text).toContain('lapsed');
    expect((await ana.press(sent, 'duel:accept')).text).toContain('lapsed');
  });

  test('a ban ends the duel in that server only, and hides the rival until it is lifted', async () => {
    const { ana, bia, player, begin, challenge } = await openPair();
    const finished = await bia.press(await begin(), 'duel:resign');
    const card = await begin();
    await player({ moderator: true, guildId: ELSEWHERE }).run('arcade ban', { user: bia });
    expect((await ana.press(card, 'duel:pick', 'warrior:0')).text).toContain('picked');
    const moderator = player({ moderator: true });
    await moderator.run('arcade ban', { user: bia });
    expect((await ana.press(card, 'duel:claim')).text).toContain('a former player ended with no result');
    expect([(await challenge()).ephemeral, (await ana.press(finished, 'duel:rematch')).ephemeral]).toEqual([
      true,
      true,
    ]);
    expect((await ana.run('profile')).text).not.toContain('rival:');
    await moderator.run('arcade unban', { user: bia });
    expect((await ana.run('profile')).text).toContain('rival: bia');
  });
});
