import { describe, expect, test } from 'vitest';
import { actionsOf, ELSEWHERE, erase, exportOf, menusOf, openPair } from '../games/duel/pair.ts';
import { openArcade } from '../support/arcade.ts';
import { setClock, skipMinutes } from '../support/clock.ts';
import { buttonId } from '../support/player.ts';
import { filesWith } from '../support/store.ts';

describe('a challenge', () => {
  test('only the one challenged can accept it, and a refusal leaves its card alone', async () => {
    const { ana, bia, player, challenge } = await openPair();
    const card = await challenge();
    expect(card.pings).toEqual([bia.user.id]);
    expect(card.files).toHaveLength(1);
    const refusals = [
      await ana.press(card, 'duel:accept'),
      await player().press(card, 'duel:accept'),
      await player().press(card, 'duel:decline'),
      await bia.press(card, 'duel:monsters'),
    ];
    expect(refusals.filter(({ ephemeral }) => !ephemeral)).toEqual([]);
    expect(card.revision).toBe(1);
    const decline = buttonId(card, 'duel:decline');
    expect((await bia.press(card, decline)).text).toContain('bia declined');
    expect(actionsOf(card)).toEqual(['start']);
    expect((await bia.press(card, decline)).text).toContain('was declined');
  });

  test('that was declined leaves the time of its ping, which is exported and can be erased', async () => {
    const { ana, bia, challenge, bot } = await openPair();
    await bia.press(await challenge(), 'duel:decline');
    expect(JSON.parse(await exportOf(ana)).duelPings).toHaveLength(1);
    expect((await ana.run('privacy delete')).text).toContain('1 recent challenge');
    await ana.erase();
    expect(JSON.stringify(bot.arcade.database.all('SELECT * FROM sessions'))).not.toContain(ana.user.id);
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
    expect(newer.text).toContain(`prazo para aceitar: <t:${Date.parse('2027-03-10T12:15:00Z') / 1000}:R>`);
    expect((await bia.press(older, 'duel:accept')).text).toContain('por um mais novo');
    skipMinutes(15);
    expect((await bia.press(newer, 'duel:accept')).text).toContain('prazo para aceitar este desafio acabou');
  });

  test('that was withdrawn says so to whoever accepts it too late', async () => {
    const { ana, bia, challenge } = await openPair();
    const card = await challenge();
    const accept = buttonId(card, 'duel:accept');
    await ana.press(card, 'duel:decline');
    expect((await bia.press(card, accept)).text).toContain('was withdrawn');
  });

  test('that had lapsed before a newer one was made does not say that it was replaced', async () => {
    const { bia, challenge } = await openPair();
    const older = await challenge();
    skipMinutes(15);
    await challenge();
    expect((await bia.press(older, 'duel:accept')).text).toContain('has run out');
  });

  test('whose duel has given way to another says that it was played', async () => {
    const { ana, bia, discord, challenge } = await openPair();
    const card = await challenge();
    await bia.press(await bia.run('duel start', { opponent: ana }), 'duel:resign');
    await ana.run('duel start', { opponent: discord.botUser });
    expect((await bia.press(card, 'duel:accept')).text).toContain('led to a duel, which is over');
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
  test('a pick sends no message, is final, is in the details of its maker alone, and outlives a restart', async () => {
    const { ana, bia, player, begin, restart } = await openPair();
    const card = await begin();
    expect(card.text).toMatch(/Win chance \*\*50%.*about 68%/s);
    const [own, other] = menusOf(card).map((menu) => menu.custom_id);
    const secondCard = await ana.run('duel start');
    expect((await ana.press(card, own, 'barbarian:4')).text).toContain('ana has picked');
    const { followUps } = ana.last;
    expect((await ana.press(secondCard, own, 'paladin:0')).content).toContain('the first one stands');
    expect((await ana.press(card, 'duel:details')).text).toContain('You picked **Barbarian + 4 potions**');
    for (const reader of [bia, player()])
      expect((await reader.press(card, 'duel:details')).text).not.toContain('picked');
    expect(followUps).toEqual([]);
    await restart();
    await bia.press(secondCard, other, 'warrior:2');
    expect(secondCard.text).toMatch(
      /^\*\*ana won bout 1.*Barbarian \+ 4 potions.*beat.*Warrior \+ 2 potions.*93\.04%/s,
    );
    expect((await bia.press(card, other, 'paladin:0')).content).toContain('earlier turn');
    expect(card.embeds[0].description).toBe(secondCard.embeds[0].description);
  });

  test("neither the card, its details nor the opponent's export tells a pick", async () => {
    setClock('2027-03-10T12:00:00Z');
    async function seenAfter(pick) {
      const { ana, bia, begin } = await openPair();
      const card = await ana.press(await begin(), 'duel:pick', pick);
      const exported = await exportOf(bia);
      expect(exported).not.toContain(ana.user.id);
      const details = await bia.press(card, 'duel:details');
      const seen = JSON.stringify([
        card.text,
        details.text,
        card.components,
        { ...JSON.parse(exported).duel, id: '' },
      ]);
      return [seen.replace(/"custom_id":"[^"]*"/g, ''), card.files[0].data, card.files[0].description];
    }
    expect(await seenAfter('barbarian:6')).toEqual(await seenAfter('paladin:0'));
  });

  test('a third bout needs no pick, and the last card gives ratings, the tally and trophies', async () => {
    const { ana, bia, begin, bout, board } = await openPair();
    const card = await bout(await begin(), 'paladin:0', 'barbarian:6');
    await bout(card, 'warrior:3', 'paladin:0');
    expect(actionsOf(card)).toEqual(['fight', 'details', 'resign']);
    await bia.press(card, 'duel:fight');
    expect(card.text).toMatch(/^🏆 \*\*ana wins.*Comeback.*Feint.*1,016\*\* \(\+16\).*984\*\* \(−16\).*1–0/s);
    expect(card.text).not.toContain('Win chance');
    expect(await board()).toMatch(/ana · 1,016\n.*bia · 984/);
    expect((await ana.run('profile')).text).toMatch(/1,016.*rival: bia · \*\*1 win, 0 losses.*🔥/s);
  });

  test('has the newest bout first in its details', async () => {
    const { ana, begin, bout } = await openPair();
    const card = await bout(await bout(await begin(), 'paladin:0', 'barbarian:6'), 'warrior:3', 'paladin:0');
    expect((await ana.press(card, 'duel:details')).text).toMatch(/Bout 2.*Bout 1/s);
  });

  test('only the one who picked can claim, five minutes later', async () => {
    setClock('2027-03-10T12:00:00Z');
    const { ana, bia, begin, bout } = await openPair();
    const card = await bout(await begin());
    skipMinutes(10);
    await bia.press(card, 'duel:pick', 'paladin:1');
    skipMinutes(1.5);
    expect((await bia.press(card, 'duel:claim')).content).toContain('3 min 30 s');
    skipMinutes(3.5);
    expect((await ana.press(card, 'duel:claim')).ephemeral).toBe(true);
    expect((await bia.press(card, 'duel:claim')).text).toMatch(/bia wins.*ana did not pick in time/s);
  });

  test("a pair's fourth duel of a day is tallied and not rated", async () => {
    setClock('2027-03-10T23:00:00-03:00', 'America/Sao_Paulo');
    const { anaWins, board } = await openPair();
    const resigned = async () => (await anaWins()).text;
    for (let duel = 0; duel < 3; duel++) await resigned();
    expect(await resigned()).toMatch(/4–0.*Not rated/s);
    expect(await board()).toContain('1,044');
    skipMinutes(60);
    expect(await resigned()).toContain('1,056');
  });

  test('a rematch is a new challenge, even after the duel is forgotten', async () => {
    setClock('2027-03-10T12:00:00Z');
    const { bot, ana, bia, player, begin, bout } = await openPair();
    const card = await bout(await begin());
    const resign = buttonId(card, 'duel:resign');
    await bia.press(card, resign);
    skipMinutes(31 * 24 * 60);
    bot.arcade.discordClock.observe(Date.now());
    await bot.arcade.housekeeping.tidy();
    expect((await ana.press(card, resign)).content).toContain('is over');
    expect((await player().press(card, 'duel:rematch')).ephemeral).toBe(true);
    const again = await bia.press(card, 'duel:rematch');
    expect(again.pings).toEqual([ana.user.id]);
    expect(actionsOf(card)).toEqual(['rematch', 'details']);
    expect((await ana.press(card, 'duel:details')).content).toContain('no longer have');
    expect(menusOf(await ana.press(again, 'duel:accept'))[0].placeholder).toContain('bia');
  });

  test('a double click on Rematch posts one challenge, and pings once', async () => {
    setClock('2027-03-10T12:00:00Z');
    const { ana, bia, anaWins } = await openPair();
    const card = await anaWins();
    const [first, second] = [await bia.press(card, 'duel:rematch'), await bia.press(card, 'duel:rematch')];
    expect(first.pings).toEqual([ana.user.id]);
    expect(second).toMatchObject({ pings: [], ephemeral: true });
    expect(menusOf(await ana.press(first, 'duel:accept'))).toHaveLength(2);
  });

  test("its card speaks the opener's language, and private answers the reader's", async () => {
    const { bia, player, begin } = await openPair({ ana: { locale: 'pt-BR' } });
    const card = await bia.press(await begin(), 'duel:pick', 'barbarian:1');
    expect(card.text).toContain('Chance de vitória');
    expect((await bia.press(card, 'duel:details')).text).toContain('You picked');
    const away = await player({ id: bia.user.id, guildId: ELSEWHERE }).run('duel start');
    expect(away).toMatchObject({ ephemeral: true, text: expect.stringContaining('Win chance') });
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
    const { ana, bia, player, begin, bout } = await openPair({ groupChat: true });
    const card = await bout(await begin());
    const otherChat = player({ id: ana.user.id, groupChat: true, channelId: '100000000000000200' });
    expect((await otherChat.run('duel start')).ephemeral).toBe(true);
    expect((await bia.press(card, 'duel:resign')).text).toMatch(/ana wins.*1–0.*outside a server/s);
  });

  test('brought along to a server, it is rated there', async () => {
    const { anaWins } = await openPair({ install: 'user' });
    expect((await anaWins()).text).toContain('1,016');
  });

  test('where every answer is private, only the monsters are offered', async () => {
    const { ana, challenge } = await openPair({ install: 'userPrivate' });
    const refusal = await challenge();
    expect(refusal.content).toContain('cannot work here');
    expect(menusOf(await ana.press(refusal, 'duel:solo'))).toHaveLength(1);
  });

  test('a player whose every answer is private cannot accept a challenge', async () => {
    const { player } = await openArcade();
    const card = await player({ install: 'user' }).run('duel start');
    const refusal = await player({ install: 'userPrivate' }).press(card, 'duel:accept');
    expect(refusal.content).toContain('cannot work here');
  });
});

describe('a player who is removed', () => {
  test('an erasure ends the duel with no result, and the opponent keeps their rating', async () => {
    const { ana, bia, begin, anaWins, board } = await openPair();
    await anaWins();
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
    const { ana, bia, player, begin, anaWins, restart, dataDir } = await openPair({
      ana: { name: 'zebedeu' },
    });
    await anaWins();
    await begin();
    await player({ name: 'cid' }).run('duel start', { opponent: ana });
    expect(await exportOf(ana)).toMatch(/"won": 1.*1016.*zebedeu/s);
    await erase(ana);
    await restart();
    expect(filesWith(dataDir, bia.user.id)).toEqual(['fliperama.db']);
    expect([ana.user.id, 'zebedeu'].flatMap((text) => filesWith(dataDir, text))).toEqual([]);
  });

  test('an erasure takes the challenges to and from that user', async () => {
    const { ana, bia, challenge } = await openPair();
    const [received, sent] = [await challenge(), await bia.run('duel start')];
    await erase(bia);
    expect((await bia.press(received, 'duel:accept')).text).toContain('had to leave');
    expect((await ana.press(sent, 'duel:accept')).text).toContain('had to leave');
  });

  test('a ban ends the duel in that server only, and hides the rival until it is lifted', async () => {
    const { ana, bia, player, begin, anaWins, challenge } = await openPair();
    const finished = await anaWins();
    const card = await begin();
    await player({ moderator: true, guildId: ELSEWHERE }).run('arcade ban', { user: bia });
    expect((await ana.press(card, 'duel:pick', 'warrior:0')).text).toContain('picked');
    const moderator = player({ moderator: true });
    await moderator.run('arcade ban', { user: bia });
    expect((await ana.press(card, 'duel:claim')).text).toContain('a former player ended with no result');
    expect(card.text).not.toContain('earlier turn');
    expect((await challenge()).content).toContain('cannot challenge');
    expect((await ana.press(finished, 'duel:rematch')).content).toContain('cannot challenge');
    expect((await ana.run('profile')).text).not.toContain('rival:');
    await moderator.run('arcade unban', { user: bia });
    expect((await ana.run('profile')).text).toContain('rival: bia');
  });

  test('the moderator is told that the duel which a ban ends is over for good', async () => {
    const { bia, player, begin } = await openPair();
    await begin();
    const answer = await player({ moderator: true }).run('arcade ban', { user: bia });
    expect(answer.text).toContain('has ended with no result, and that cannot be undone');
  });

  test("the moderator is told nothing of another server's duel", async () => {
    const { bia, player, begin } = await openPair();
    await begin();
    const answer = await player({ moderator: true, guildId: ELSEWHERE }).run('arcade ban', { user: bia });
    expect(answer.text).not.toContain('duel');
  });

  test('a duel that a ban ended says nothing untrue once the ban is lifted', async () => {
    const { ana, bia, player, begin } = await openPair();
    const card = await begin();
    for (const command of ['arcade ban', 'arcade unban'])
      await player({ moderator: true }).run(command, { user: bia });
    expect((await ana.press(card, 'duel:resign')).text).toMatch(/ana and bia ended.*had to leave/s);
  });
});
