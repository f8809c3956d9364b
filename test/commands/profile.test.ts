import { expect, test } from 'vitest';
import { CLASSIC_BOARD, DAILY_BOARD } from '../../src/games/f1/boards.ts';
import { openArcade } from '../support/arcade.ts';
import { setClock } from '../support/clock.ts';
import { scripted } from '../support/dice.ts';
import { HOME } from '../support/player.ts';

const AWAY = '200000000000000002';
const FLAWLESS_WIN = [2, 9, 1, 8, 2, 6, 5, 9, 1, 8, 2, 6, 5];

async function winner(...guildIds) {
  const arcade = await openArcade({ dice: scripted(...guildIds.flatMap(() => FLAWLESS_WIN)) });
  const ana = arcade.player({ name: 'Aninha' });
  for (const guildId of guildIds) {
    ana.user.guildId = guildId;
    await ana.fight();
  }
  return { ...arcade, ana };
}

test('a profile has places and earned trophies, and its details give anyone the rest as goals', async () => {
  const { ana, player } = await winner(AWAY, HOME);
  const card = await player().run('profile', { user: ana });
  expect(card.text).toMatch(
    /^Aninha\n-# In this server\nBattles: \*\*1 win\*\* · 🥇.*Trophies 1\/\d+\*\*\n✨\sUntouched$/s,
  );
  const details = await player({ locale: 'pt-BR' }).press(card, 'profile:details');
  expect(details).toMatchObject({ ephemeral: true, text: expect.stringContaining('Troféus a conquistar') });
  const { text } = await player().press(card, 'profile:details');
  expect(text).toContain('Underdog');
  expect(text).not.toContain('Untouched');
});

test.each([
  [4, '4th'],
  [12, '12th'],
  [22, '22nd'],
])('a best race is labelled as such, and place %i is in words', async (place, written) => {
  const { player, bot } = await openArcade();
  const drivers = Array.from({ length: place }, () => player());
  for (const [index, { user }] of drivers.entries())
    bot.arcade.results.record(
      { userId: user.id, guildId: HOME },
      { ranked: { board: CLASSIC_BOARD, score: 900 - index } },
    );
  expect((await drivers.at(-1).run('profile')).text).toContain(
    `Formula 1: best classic race **${901 - place}** · ${written} place`,
  );
});

test('only someone who has finished nothing is told that there are no results', async () => {
  const { player } = await openArcade();
  const ana = player();
  expect((await ana.run('profile')).text).toContain('No results yet');
  await ana.fight('ana', 'paladin');
  expect((await ana.run('profile')).text).toContain('Has played, but is not on a board yet.');
});

test('another server sees nothing of it, and nor does one that has banned its owner', async () => {
  const { ana, player } = await winner(HOME);
  const blank = (await player({ name: 'Aninha' }).run('profile')).text;
  expect((await player({ guildId: AWAY }).run('profile', { user: ana })).text).toBe(blank);
  await player({ moderator: true }).run('arcade ban', { user: ana });
  expect((await player().run('profile', { user: ana })).text).toBe(blank);
});

test("outside a server it has one's own results from everywhere, and nobody else's", async () => {
  const { ana, player } = await winner(HOME, AWAY, null);
  expect((await ana.run('profile')).text).toMatch(/Everywhere\nBattles: \*\*3 wins.*Trophies 1\//s);
  expect((await player({ id: ana.user.id, groupChat: true }).run('profile')).ephemeral).toBe(true);
  expect((await player({ groupChat: true }).run('profile', { user: ana })).text).toContain('only your own');
});

test('a champion keeps the months of the last year that they won, alone or not, and no best sprint is given', async () => {
  setClock('2027-07-01T12:00:00Z');
  const { player, bot } = await openArcade();
  const [ana, bia] = [player(), player()];
  function drive({ user }, day, score) {
    const member = { userId: user.id, guildId: HOME, displayName: user.name };
    bot.arcade.members.join(member);
    bot.arcade.results.record(member, { ranked: { board: DAILY_BOARD, score }, day });
  }
  for (const day of ['2026-06-30', '2026-07-01', '2027-03-29', '2027-05-02']) drive(ana, day, 500);
  drive(bia, '2027-03-29', 500);
  drive(bia, '2027-05-02', 600);
  const titlesOf = async (who) => (await who.run('profile')).text.match(/👑.*/)[0];
  expect(await titlesOf(ana)).toBe('👑 Champion: **Jul 2026; Mar 2027**');
  expect(await titlesOf(player({ id: bia.user.id, guildId: null }))).toBe(
    '👑 Champion: **Mar and May 2027**',
  );
  await player({ moderator: true }).run('arcade ban', { user: bia });
  expect(await titlesOf(ana)).toBe('👑 Champion: **Jul 2026; Mar and May 2027**');
});

async function pastDrivers() {
  const { player, bot } = await openArcade();
  const [ana, bia] = [player(), player()];
  for (const [{ user }, guildId, score] of [
    [ana, HOME, 600],
    [bia, HOME, 500],
    [bia, AWAY, 500],
  ]) {
    const member = { userId: user.id, guildId, displayName: user.name };
    bot.arcade.members.join(member);
    bot.arcade.results.record(member, { ranked: { board: DAILY_BOARD, score }, day: '2026-03-10' });
  }
  return { bia, player };
}

test('a place on the all-time daily board is on the profile, months after the last race', async () => {
  const { bia } = await pastDrivers();
  expect((await bia.run('profile')).text).toContain('Daily race: **18 points** · 🥈');
});

test("outside a server the daily's points of every server are added up, with no place", async () => {
  const { bia, player } = await pastDrivers();
  expect((await player({ id: bia.user.id, guildId: null }).run('profile')).text).toContain(
    'Daily race: **43 points**\n',
  );
});
