import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';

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

test('Discord is asked to keep /arcade to members with Manage Server, and no other command', async () => {
  const { discord } = await openArcade();
  const guarded = discord.commands.filter((command) => command.default_member_permissions);
  expect(guarded).toMatchObject([{ name: 'arcade', default_member_permissions: '32', contexts: [0] }]);
});
