import { REST } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { register } from '../../../src/discord/connection/registration.ts';
import { Refusal } from '../../../src/playground/discord/refusal.ts';
import { openArcade, openWorld } from '../../support/arcade.ts';
import { AWAY, HOME, openStore } from '../../support/store.ts';

const PLAIN = { name: 'plain', description: 'Anywhere' };
const SERVERS = { name: 'servers', description: 'In servers', contexts: [0] };
const OWN = { name: 'own', description: 'On an account', contexts: [2], integration_types: [1] };

async function application(setup = {}) {
  const { discord } = await openWorld();
  Object.assign(discord, setup);
  const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
  const { settings } = openStore().storage;
  return {
    discord,
    start: (guildId?) => register(rest, { definitions: [PLAIN, SERVERS, OWN], guildId, settings }),
    counts: () => ['global', HOME, AWAY].map((scope) => discord.registry.get(scope).length),
    places: (scope = 'global') =>
      discord.registry.get(scope).map(({ contexts, integration_types }) => [contexts, integration_types]),
  };
}

describe('everywhere', () => {
  test("a definition's own places win over the application's, and a second link is offered", async () => {
    const { start, places, discord } = await application();
    expect(await start()).toMatchObject({
      inviteUrl: expect.stringContaining(`client_id=${discord.bot.id}&scope=bot`),
      userInstallUrl: expect.stringContaining(`client_id=${discord.bot.id}&integration_type=1`),
      advice: [],
    });
    expect(places()).toEqual([
      [
        [0, 1, 2],
        [0, 1],
      ],
      [[0], [0]],
      [[2], [1]],
    ]);
  });

  test('no command names an install type that is off', async () => {
    const { start, places } = await application({ installTypes: [0] });
    expect(await start()).toMatchObject({
      userInstallUrl: undefined,
      advice: [expect.stringContaining('User Install')],
    });
    expect(places()).toEqual([
      [[0, 1], [0]],
      [[0], [0]],
    ]);
  });

  test('an Entry Point command is carried over, and any other stranger is not', async () => {
    const { start, discord } = await application();
    const launch = { type: 4, name: 'launch', description: 'Launch', handler: 2 };
    discord.commands = [launch, { name: 'old', description: 'From another bot' }];
    await start();
    expect(discord.registry.get('global')).toMatchObject([PLAIN, SERVERS, OWN, launch]);
  });
});

describe('in one server', () => {
  test('what only global commands may have is left out', async () => {
    const { start, places } = await application();
    expect(await start(HOME)).toMatchObject({ userInstallUrl: undefined, advice: [] });
    expect(places(HOME).flat()).toEqual(Array(6).fill(undefined));
  });

  test('its copies are cleared on moving to another, or to everywhere', async () => {
    const { start, counts } = await application();
    const seen = [];
    for (const guildId of [HOME, HOME, AWAY, undefined]) seen.push(await start(guildId).then(counts));
    expect(seen).toEqual([
      [0, 3, 0],
      [0, 3, 0],
      [0, 0, 3],
      [3, 0, 0],
    ]);
  });

  test('global copies are warned of, and left for the other servers', async () => {
    const { start, counts } = await application();
    await start();
    expect((await start(HOME)).advice).toEqual([expect.stringContaining('twice')]);
    expect(counts()).toEqual([3, 3, 0]);
  });

  test('that the bot is not in is named, and does not stand in the way of the next start', async () => {
    const { start, counts, discord } = await application();
    discord.sabotage = ({ path }) =>
      path.includes(HOME) ? new Refusal(403, 50001, 'Missing Access') : undefined;
    await expect(start(HOME)).rejects.toThrow(/^DISCORD_GUILD_ID .* Invite it: https/);
    await start();
    expect(counts()).toEqual([3, 0, 0]);
  });
});

test("an Interactions Endpoint URL is refused before its owner's commands are replaced", async () => {
  const { start, counts } = await application({
    application: { interactions_endpoint_url: 'http://127.0.0.1/old' },
  });
  await expect(start()).rejects.toThrow('Interactions Endpoint URL');
  expect(counts()).toEqual([0, 0, 0]);
});

test('a code grant is named', async () => {
  const { start } = await application({ application: { bot_require_code_grant: true } });
  expect((await start()).advice).toEqual([expect.stringContaining('Requires OAuth2 Code Grant')]);
});

test('the bot keeps the names, options and choices that people rely on', async () => {
  const outline = ({ name, options = [], choices, required }) => {
    const inside = choices?.map(({ value }) => value).join('|') ?? options.map(outline).join(' ');
    return `${name}${required ? '!' : ''}${inside && `(${inside})`}`;
  };
  expect((await openArcade()).discord.commands.map(outline)).toEqual([
    'pet(create(name! species!(dog|cat|penguin) coat(classic|golden|snow|midnight)) feed play clean medicate status(name) list)',
    'battle(start(nickname hero(warrior|barbarian|paladin)) attack auto)',
    'report(nickname file)',
    'duel(start(opponent))',
    'f1(start(mode(classic|step|daily)) gp)',
    'mascot',
    'leaderboard(game!(pet|battle|duel|f1|daily|gp) period(today|yesterday|month|last-month|all))',
    'profile(user)',
    'help',
    'privacy(export delete)',
    'arcade(home(hour language(en|pt-BR)) night(day!(monday|tuesday|wednesday|thursday|friday|saturday|sunday) hour! role) quiet status ban(user!) unban(user!) disable(game!(pet|battle|duel|f1|mascot)) enable(game!(pet|battle|duel|f1|mascot)))',
  ]);
});
