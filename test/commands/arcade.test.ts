import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { buttonIds, figure, HOME } from '../support/player.ts';

const GAMES = ['pet', 'battle', 'duel', 'f1', 'mascot'];

async function withTroll() {
  const arcade = await openArcade();
  const [moderator, troll] = [arcade.player({ moderator: true }), arcade.player({ name: 'troll' })];
  await troll.raise('Rex');
  await troll.fight('rude');
  const pet = await troll.adopt('Mia');
  const moderate = (action, user = troll) => moderator.run(`arcade ${action}`, { user });
  const sightings = async () => [
    (await moderator.run('leaderboard', { game: 'pet' })).text.includes('troll'),
    (await moderator.suggestions('report', 'nickname', '')).includes('rude'),
  ];
  return { ...arcade, moderator, troll, pet, moderate, sightings };
}

test('a banned user can use only help and privacy in that server, and plays on in others', async () => {
  const { troll, pet, moderate, player, restart } = await withTroll();
  expect((await moderate('ban')).ephemeral).toBe(true);
  await restart();
  const answers = [
    await troll.press(pet, 'pet:feed'),
    await troll.run('profile'),
    await troll.run('help'),
    await troll.run('privacy delete'),
  ];
  expect(answers.map(({ text }) => text.includes('has banned you'))).toEqual([true, true, false, false]);
  expect(await troll.suggestions('pet status', 'name', '')).toEqual([]);
  expect((await player({ id: troll.user.id, guildId: '200000000000000002' }).run('pet feed')).ephemeral).toBe(
    false,
  );
});

test('they are missing from boards and autocomplete until an unban puts it all back', async () => {
  const { moderate, sightings } = await withTroll();
  await moderate('ban');
  expect(await sightings()).toEqual([false, false]);
  await moderate('unban');
  expect(await sightings()).toEqual([true, true]);
});

test('a ban outlasts an erasure, whose question says so', async () => {
  const { troll, moderate } = await withTroll();
  await moderate('ban');
  expect((await troll.run('privacy delete')).text).toContain("so does any server's ban");
  await troll.erase();
  expect((await troll.adopt()).text).toContain('has banned you');
});

test('what would change nothing, or could not be undone, is explained', async () => {
  const { moderate, moderator, discord } = await withTroll();
  const answers = [
    await moderate('unban'),
    await moderate('ban', moderator),
    await moderate('ban', discord.botUser),
    await moderate('ban'),
    await moderate('ban'),
  ];
  expect(answers.map(({ text }) => text)).toEqual(
    ['not banned', 'yourself', 'Bots', 'is banned', 'already'].map((words) => expect.stringContaining(words)),
  );
});

test('a game that is off is refused by command and by button, in that server alone, and loses nothing', async () => {
  const { moderator, troll, pet, player, restart } = await withTroll();
  await moderator.run('arcade disable', { game: 'pet' });
  await moderator.run('arcade quiet');
  await restart();
  for (const answer of [await troll.run('pet feed'), await troll.press(pet, 'pet:feed')])
    expect(answer).toMatchObject({ ephemeral: true, text: expect.stringContaining('turned that game off') });
  const others = [await troll.run('mascot'), await player({ guildId: '200000000000000002' }).adopt()];
  expect(others.map(({ ephemeral }) => ephemeral)).toEqual([false, false]);
  await moderator.run('arcade enable', { game: 'pet' });
  expect(figure(await troll.press(pet, 'pet:feed'), 'Age')).toBe(1);
});

test.each(GAMES)(
  'with %s off, the help leaves it out, and the buttons of an older help are refused',
  async (game) => {
    const moderator = (await openArcade()).player({ moderator: true });
    const buttonsOf = (help) => buttonIds(help).filter((id) => id.startsWith(`${game}:`));
    const older = await moderator.run('help');
    await moderator.run('arcade disable', { game });
    expect(buttonsOf(await moderator.run('help'))).toEqual([]);
    expect(buttonsOf(older)).not.toEqual([]);
    for (const id of buttonsOf(older))
      expect((await moderator.press(older, id)).text).toContain('turned that game off');
  },
);

test('with every game off, the help says so, and the boards and reports stay', async () => {
  const { moderator, troll, sightings } = await withTroll();
  for (const game of GAMES) await moderator.run('arcade disable', { game });
  expect((await troll.run('help')).text).toContain('every game off');
  expect(await sightings()).toEqual([true, true]);
  expect(figure(await troll.run('report'), 'Battles')).toBe(1);
});

test("the status lists this server's bans and the games that are off", async () => {
  const { moderator, moderate, player } = await withTroll();
  const stranger = player();
  await moderate('ban');
  await moderate('ban', stranger);
  await moderator.run('arcade disable', { game: 'battle' });
  const { text } = await moderator.run('arcade status');
  for (const part of ['Turned off here: Medieval Battle.', 'troll', `<@${stranger.user.id}>`])
    expect(text).toContain(part);
  const elsewhere = await player({ moderator: true, guildId: '200000000000000002' }).run('arcade status');
  expect(elsewhere.text).not.toMatch(/Turned off|Banned/);
});

test("the status fits Discord's limits, however much there is to tell", async () => {
  const { bot, player } = await openArcade();
  const { members, writeStats, database } = bot.arcade;
  database.transaction(() => {
    for (let number = 0; number < 200; number++) {
      const member = { guildId: HOME, userId: String(number), displayName: '*'.repeat(32) };
      members.join(member);
      members.ban(member);
      writeStats.failed('POST channels', { status: 400 + number });
    }
  });
  const { content, embeds } = await player({ moderator: true }).run('arcade status');
  expect(content.length).toBeLessThanOrEqual(2000);
  expect(embeds[0].description).toMatch(/^.{1,4000} and 150 more$/);
});

test('Discord is asked to keep /arcade to members with Manage Server, and no other command', async () => {
  const { discord } = await openArcade();
  const guarded = discord.commands.filter((command) => command.default_member_permissions);
  expect(guarded).toMatchObject([{ name: 'arcade', default_member_permissions: '32', contexts: [0] }]);
});
