import { describe, expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { figure, HOME } from '../support/player.ts';

describe('registration', () => {
  test.each([
    [[0, 1], true, [0, 1, 2]],
    [[0], false, [0, 1]],
  ])('follows the install types %j', async (installTypes, userInstalls, contexts) => {
    const { discord, bot } = await openArcade({ discord: { installTypes } });
    expect(await bot.ready).toMatchObject({
      userInstalls,
      inviteUrl: expect.stringContaining(discord.bot.id),
    });
    expect(discord.commands).toHaveLength(9);
    for (const command of discord.commands) {
      expect(command).toMatchObject({ contexts, integration_types: installTypes });
    }
  });

  test('in one server leaves out what only global commands may have', async () => {
    const { discord } = await openArcade({ guildId: HOME });
    expect(discord.commands[0]).not.toHaveProperty('contexts');
  });

  test('keeps the names, options and choices that people rely on', async () => {
    const outline = ({ name, options = [], choices, required }) => {
      const inside = choices?.map(({ value }) => value).join('|') ?? options.map(outline).join(' ');
      return `${name}${required ? '!' : ''}${inside && `(${inside})`}`;
    };
    expect((await openArcade()).discord.commands.map(outline)).toEqual([
      'pet(create(name! species!(dog|cat|penguin) coat(classic|golden|snow|midnight)) feed play clean medicate status(name) list)',
      'battle(start(nickname hero(warrior|barbarian|paladin)) attack auto)',
      'report(nickname file)',
      'f1(start(mode(classic|step|daily)))',
      'leaderboard(game!(pet|battle|f1|daily) period(today|yesterday|month|last-month|all))',
      'profile(user)',
      'help',
      'privacy(export delete)',
      'arcade(ban(user!) unban(user!))',
    ]);
  });
});

test('one process serves every shard', async () => {
  const { discord, player } = await openArcade({ discord: { shards: 2 } });
  const cards = await Promise.all([2n, 3n].map((n) => player({ guildId: String(n << 22n) }).adopt()));
  expect([discord.gateway.connectedShards, ...cards.map((card) => figure(card, 'Life'))]).toEqual([
    2, 100, 100,
  ]);
});

test('a Brazilian plays everything in Portuguese, in a direct message, into the same log', async () => {
  const { player, rows } = await openArcade();
  const ana = player({ locale: 'pt-BR', guildId: null });
  const texts = [
    await ana.raise('Rex', 'feed'),
    await ana.fight(),
    await ana.run('report'),
    await ana.run('f1 start'),
    await ana.run('leaderboard', { game: 'pet' }),
    await ana.run('privacy delete'),
    await ana.run('pet feed'),
  ].map(({ text }) => text);
  expect(texts).toEqual(
    ['Fome', 'Bárbaro', 'Herói mais jogado', 'Vidas', 'Recordes', '1 batalha', '/pet '].map((words) =>
      expect.stringContaining(words),
    ),
  );
  expect(texts.join()).not.toMatch(/\b(the|you|your|Score|Round)\b/i);
  expect(rows('ana')).toHaveLength(1);
});

test('any other language gets English', async () => {
  expect(figure(await (await openArcade()).player({ locale: 'ja' }).adopt(), 'Hunger')).toBe(15);
});
