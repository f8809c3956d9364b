import { expect, test } from 'vitest';
import { everyoneIn, RACERS, STAFF } from '../../src/playground/discord/roles.ts';
import { openArcade } from '../support/arcade.ts';
import { buttonIds, HOME } from '../support/player.ts';
import { FORBIDDEN, nthPost, refuseIn } from '../support/posts.ts';

const LOUNGE = '100000000000000300';
const NIGHT = { day: 'friday', hour: 20 };

async function openServer() {
  const arcade = await openArcade();
  return { ...arcade, moderator: arcade.player({ moderator: true, channelId: LOUNGE }) };
}

test('setting a home posts a welcome with a picture, and each of its buttons starts a game', async () => {
  const { discord, moderator, player } = await openServer();
  expect(await moderator.run('arcade home')).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining(`<#${LOUNGE}>`),
  });
  const welcome = await nthPost(discord);
  expect(welcome.channelId).toBe(LOUNGE);
  expect(welcome.files).toHaveLength(1);
  expect(buttonIds(welcome)).toHaveLength(6);
  for (const id of buttonIds(welcome)) {
    const answer = await player({ channelId: LOUNGE }).press(welcome, id);
    expect(answer, `The answer to ${id}`).not.toBe(welcome);
    expect(buttonIds(answer), `The buttons that ${id} brings`).not.toEqual([]);
  }
});

test('the welcome leaves out a game that is off', async () => {
  const { discord, moderator } = await openServer();
  await moderator.run('arcade disable', { game: 'f1' });
  await moderator.run('arcade home');
  const welcome = await nthPost(discord);
  expect(buttonIds(welcome).map((id) => id.split(':')[0])).toEqual(['pet', 'battle', 'duel', 'mascot']);
  expect(welcome.text).not.toContain('road');
  expect(welcome.files).toMatchObject([{ description: expect.stringContaining('A sign that says') }]);
});

test('without Embed Links nothing is posted or saved, and the answer says what to allow', async () => {
  const { discord, player } = await openArcade();
  const moderator = player({ moderator: true, botCannotEmbed: true });
  expect((await moderator.run('arcade home')).text).toMatch(/Without \*\*Embed Links.*oauth2/s);
  expect(discord.channels.posts).toEqual([]);
  expect((await moderator.run('arcade status')).text).toContain('no home channel');
});

test('turning the races off says that the posts stop, in a server that has any', async () => {
  const { moderator } = await openServer();
  const turnOff = async () => (await moderator.run('arcade disable', { game: 'f1' })).text;
  expect(await turnOff()).not.toContain('morning');
  await moderator.run('arcade home');
  expect(await turnOff()).toContain('no morning post and no game night');
});

test('where it cannot post nothing is saved, the answer says what to allow, and the status counts the refusal', async () => {
  const { discord, moderator, refusals } = await openServer();
  refuseIn(discord, LOUNGE, FORBIDDEN);
  expect((await moderator.run('arcade home')).text).toMatch(
    /Missing Permissions \(403, 50013\).*View Channel.*Send Messages in Threads.*Embed Links.*Attach Files.*oauth2\/authorize\?client_id=\d+&scope=[^&]*>/s,
  );
  expect((await moderator.run('arcade status')).text).toMatch(/no home channel.*by status: 403 × 1/s);
  refusals.length = 0;
});

test('game night needs a home, and a role that anyone may mention', async () => {
  const { moderator } = await openServer();
  const answerFor = async (role) => (await moderator.run('arcade night', { ...NIGHT, role })).text;
  expect(await answerFor(RACERS)).toContain('needs a home channel');
  await moderator.run('arcade home');
  expect(await answerFor(STAFF)).toContain('could not ping that role');
  expect(await answerFor(everyoneIn(HOME))).toContain('never pings everyone');
  expect(await answerFor(RACERS)).toContain(`It pings <@&${RACERS.id}>`);
});

test('the status tells how the bot is doing, and nothing of another server', async () => {
  const { discord, moderator, player } = await openServer();
  await moderator.run('arcade home');
  const { text } = await player({ moderator: true, guildId: '100000000000000002' }).run('arcade status');
  expect(text).toMatch(
    /Fliperama \d+\.\d+\.\d+ on Node \d+.*Up for .* MiB.*Backups: turned off.*Time zone.*Clock: .* s .*Answers: .*median \d+/s,
  );
  expect(text).not.toContain(LOUNGE);
  expect(text).not.toContain(discord.token);
});

test('the status gives the date of the last good backup', async () => {
  const { restart, player } = await openArcade({ backupsKept: 7 });
  const moderator = player({ moderator: true });
  expect((await moderator.run('arcade status')).text).toContain('Last good backup: none yet');
  await restart();
  expect((await moderator.run('arcade status')).text).toContain('Last good backup: Jun 17, 2026');
});

test("shared cards speak the server's language, and private answers the reader's", async () => {
  const { moderator, player } = await openServer();
  await moderator.run('arcade home', { language: 'pt-BR' });
  const reader = player();
  const card = await reader.run('f1 gp');
  expect(card.text).toContain('Grande Prêmio');
  expect((await reader.press(card, 'f1:join')).text).toContain('your one try');
});
