import { SnowflakeUtil } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { UnsendableError } from '../../src/playground/discord/command-data.ts';
import { button, interaction, listenTo, menu, row, USER } from './interaction.ts';

const MEMBER = { ...USER, guildId: '9' };
const command = (name, more = {}) => ({ name, description: 'A', ...more });

describe('a message notifies', () => {
  const content = '<@2> <@3> \\<@4> @everyone';

  test.each([
    [undefined, ['2', '3']],
    [{ parse: [] }, []],
    [{ users: ['3', '4', '5'] }, ['3']],
    [{ parse: ['users', 'everyone'] }, ['2', '3', 'everyone']],
  ])('those whom it mentions and %j allows', async (allowed_mentions, pings) => {
    const { answer, exchange } = await interaction();
    await answer({ content, allowed_mentions });
    expect(exchange.message.pings).toEqual(pings);
  });

  test('nobody when it was deferred', async () => {
    const { answer, edit, exchange } = await interaction();
    expect([await answer({}, 5), await edit({ content }), exchange.message.pings]).toEqual(['ok', 'ok', []]);
  });
});

test.each(['1️⃣', '🇧🇷', '🐈‍⬛', '⏸'])('%s is an emoji', async (name) => {
  expect(await (await interaction()).answer(row(button('a', { emoji: { name } })))).toBe('ok');
});

test('a menu sends only what it offers, and a deferred update can be edited and followed up', async () => {
  const { discord, answer, exchange, routesOf } = await interaction();
  await answer(row(menu('pick', ['a', 'b'])));
  const choose = (values) => discord.press(USER, exchange.message, 'pick', values);
  for (const values of [undefined, ['c'], ['a', 'b']]) expect(() => choose(values)).toThrow(UnsendableError);
  const event = await (await listenTo(discord))(() => choose(['b']));
  expect(event.data).toEqual({ custom_id: 'pick', component_type: 3, values: ['b'] });

  const choice = routesOf(choose(['a']));
  await choice.answer({}, 6);
  await choice.edit({ content: 'Chosen' });
  await choice.followUp({ content: 'Yours', flags: 64 });
  await choice.followUp({ content: 'For <@2>' });
  expect(exchange.message.content).toBe('Chosen');
  expect(choice.exchange.followUps).toMatchObject([{ ephemeral: true }, { ephemeral: false, pings: ['2'] }]);
});

test('an event says who acted, where, and through which install', async () => {
  const { discord } = await interaction();
  const eventOf = await listenTo(discord);
  const ping = (user) => eventOf(() => discord.command(user, 'ping'));
  const moderator = await ping({ ...MEMBER, nick: 'Aninha', channelId: '7', moderator: true });
  expect(moderator).toMatchObject({
    context: 0,
    channel_id: '7',
    member: { nick: 'Aninha' },
    authorizing_integration_owners: { 0: '9' },
  });
  const visitor = await ping({ ...MEMBER, install: 'userPrivate' });
  expect(visitor.authorizing_integration_owners).toEqual({ 1: '1' });
  const bits = ({ member }) => [5n, 50n].map((bit) => (BigInt(member.permissions) >> bit) & 1n);
  expect([bits(moderator), bits(visitor)]).toEqual([
    [1n, 1n],
    [0n, 0n],
  ]);
  expect(await ping({ ...USER, groupChat: true })).toMatchObject({ context: 2, user: { id: '1' } });
});

test('without Use External Apps, an answer is private', async () => {
  const { answer, exchange } = await interaction({ ...MEMBER, install: 'userPrivate' });
  await answer();
  expect(exchange.message.ephemeral).toBe(true);
});

test('a user option comes with its user and member', async () => {
  const { discord } = await interaction();
  discord.commands = [command('poke', { options: [command('whom', { type: 6 })] })];
  const eventOf = await listenTo(discord);
  const poke = async (whom) => (await eventOf(() => discord.command(MEMBER, 'poke', { whom }))).data;
  expect(await poke({ ...MEMBER, id: '2', name: 'bia', nick: 'Bi' })).toMatchObject({
    options: [{ type: 6, value: '2' }],
    resolved: { users: { 2: { username: 'bia' } }, members: { 2: { nick: 'Bi' } } },
  });
  expect((await poke(discord.botUser)).resolved.users[discord.bot.id].bot).toBe(true);
  await expect(poke('bia')).rejects.toThrow(UnsendableError);
});

test('a command is offered by its scope, contexts, installs and permissions', async () => {
  const { discord, call } = await interaction();
  discord.commands = [
    command('shared', { contexts: [0], integration_types: [0] }),
    command('ban', { default_member_permissions: '32' }),
  ];
  await call('PUT', 'applications/1/guilds/9/commands', [command('local')], {
    authorization: `Bot ${discord.token}`,
  });
  const users = [
    USER,
    { ...MEMBER, moderator: true },
    { ...MEMBER, guildId: '8' },
    { ...MEMBER, install: 'user' },
  ];
  expect(users.map((user) => discord.registry.offeredTo(user).map(({ name }) => name))).toEqual([
    [],
    ['shared', 'ban', 'local'],
    ['shared'],
    [],
  ]);
  expect(() => discord.command(MEMBER, 'ban')).toThrow(UnsendableError);
});

test('an event is dated by the stand-in’s own clock, and can come twice or late', async () => {
  const { discord } = await interaction();
  const eventOf = await listenTo(discord);
  const now = Date.now();
  vi.useFakeTimers({ toFake: ['Date', 'performance'], now: 0 });
  const late = discord.deliverLate(3_600_000, () => discord.command(USER, 'ping'));
  const first = await eventOf(() => undefined);
  expect(await eventOf(() => discord.deliverAgain(late))).toEqual(first);
  expect(Math.round((now - SnowflakeUtil.timestampFrom(first.id)) / 60_000)).toBe(60);
  expect(await late.answered).toBe(false);
});

test('a test can drop a request, or hold it up', async () => {
  const { discord, answer, exchange } = await interaction();
  discord.sabotage = () => 'reset';
  await expect(answer()).rejects.toThrow('fetch failed');
  let whileHeld: unknown = 'never held';
  discord.sabotage = async () => {
    await new Promise(setImmediate);
    whileHeld = exchange.message;
  };
  expect([await answer(), whileHeld]).toEqual(['ok', undefined]);
});
