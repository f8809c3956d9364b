import { REST, Routes } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { everyoneIn, RACERS, STAFF } from '../../src/playground/discord/roles.ts';
import { DELETED, FORBIDDEN, nthPost, refuseIn, UNAVAILABLE } from '../support/posts.ts';
import { button, interaction, listenTo, row, USER } from './interaction.ts';

const HELLO = { content: 'Hello' };

/** The channel routes, through discord.js's own client. */
async function channels() {
  const opened = await interaction();
  const { discord } = opened;
  const rest = new REST({ api: discord.apiUrl, retries: 0, rejectOnRateLimit: () => true }).setToken(
    discord.token,
  );
  return {
    ...opened,
    posts: discord.channels.posts,
    post: (channelId, body, files?) => rest.post(Routes.channelMessages(channelId), { body, files }),
    edit: (channelId, id, body) => rest.patch(Routes.channelMessage(channelId, id), { body }),
  };
}

test('a post carries a picture, is edited through its channel, and has buttons that can be pressed', async () => {
  const { discord, post, edit, routesOf } = await channels();
  const card = { embeds: [{ image: { url: 'attachment://a.png' } }], ...row(button('f1:join')) };
  const { id } = await post('7', card, [{ name: 'a.png', data: Buffer.from('picture') }]);
  const message = await nthPost(discord);
  await edit('7', id, HELLO);
  expect(message).toMatchObject({ id, channelId: '7', content: 'Hello', files: [{ name: 'a.png' }] });
  await expect(edit('8', id, HELLO)).rejects.toMatchObject({ code: 10008 });

  const event = await (await listenTo(discord))(() => discord.press(USER, message, 'f1:join'));
  expect(event.message).toMatchObject({ id, channel_id: '7' });
  await routesOf(discord.press(USER, message, 'f1:join')).answer({ content: 'Joined' }, 7);
  expect(message.content).toBe('Joined');
});

test('an enforced nonce returns the first post in any channel, for a few minutes', async () => {
  const { post, posts } = await channels();
  vi.useFakeTimers({ toFake: ['Date'] });
  const once = { ...HELLO, nonce: 'n'.repeat(25), enforce_nonce: true };
  const { id } = await post('7', once);
  vi.advanceTimersByTime(2 * 60_000);
  expect(await post('8', once)).toMatchObject({ id, channel_id: '7' });
  await post('9', { ...once, enforce_nonce: false });
  vi.advanceTimersByTime(10 * 60_000);
  await post('10', once);
  expect(posts.map(({ channelId }) => channelId)).toEqual(['7', '9', '10']);
});

test.each([
  [undefined, [RACERS.id, 'everyone']],
  [{ parse: [] }, []],
  [{ roles: [RACERS.id, STAFF.id] }, [RACERS.id]],
])('a post pings the mentionable roles that %j allows', async (allowed_mentions, pings) => {
  const { post, posts } = await channels();
  await post('7', { content: `<@&${RACERS.id}> <@&${STAFF.id}> @here`, allowed_mentions });
  expect(posts[0].pings).toEqual(pings);
});

test.each([
  ['a nonce of 26 characters', { ...HELLO, nonce: 'n'.repeat(26) }],
  [
    'roles that are both parsed and listed',
    { ...HELLO, allowed_mentions: { parse: ['roles'], roles: ['1'] } },
  ],
  ['a picture that is not attached', { embeds: [{ image: { url: 'attachment://a.png' } }] }],
])('a post with %s is refused', async (_, body) => {
  const { post, posts } = await channels();
  await expect(post('7', body)).rejects.toMatchObject({ code: 50035 });
  expect(posts).toEqual([]);
});

test("a post needs the bot's token, and a channel takes five edits in 5 s", async () => {
  const { call, post, edit } = await channels();
  vi.useFakeTimers({ toFake: ['performance'] });
  expect(await call('POST', 'channels/7/messages', HELLO)).toBe(401);
  const { id } = await post('7', HELLO);
  for (let edits = 0; edits < 5; edits++) await edit('7', id, HELLO);
  await expect(edit('7', id, HELLO)).rejects.toThrow(expect.objectContaining({ scope: 'user' }));
});

test('a test can have a channel refuse for good, or for a while', async () => {
  const { discord, post, posts } = await channels();
  const forbidden = refuseIn(discord, '7', FORBIDDEN);
  refuseIn(discord, '8', DELETED);
  refuseIn(discord, '9', UNAVAILABLE, 1);
  await expect(post('7', HELLO)).rejects.toMatchObject({ status: 403, code: 50013 });
  await expect(post('8', HELLO)).rejects.toMatchObject({ status: 404, code: 10003 });
  await expect(post('9', HELLO)).rejects.toMatchObject({ status: 503 });
  forbidden.end();
  for (const channelId of ['9', '7']) await post(channelId, HELLO);
  expect(posts.map(({ channelId }) => channelId)).toEqual(['9', '7']);
});

test('an integer option keeps to its range, and a role option comes with its role', async () => {
  const { discord } = await interaction();
  const hour = { type: 4, name: 'hour', description: 'A', min_value: 0, max_value: 23 };
  discord.commands = [
    { name: 'night', description: 'A', options: [hour, { type: 8, name: 'role', description: 'A' }] },
  ];
  const night = (values) => discord.command({ ...USER, guildId: '9' }, 'night', values);
  const { data } = await (await listenTo(discord))(() => night({ hour: 0, role: everyoneIn('9') }));
  expect(data).toMatchObject({
    options: [
      { type: 4, value: 0 },
      { type: 8, value: '9' },
    ],
    resolved: { roles: { 9: { name: '@everyone' } } },
  });
  for (const wrong of [-1, 24, 1.5, '9'])
    expect(() => night({ hour: wrong })).toThrow('does not take that as hour');
});
