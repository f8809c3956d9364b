import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { figure } from '../support/player.ts';

test('one process serves every shard', async () => {
  const { discord, player } = await openArcade({ discord: { shards: 2 } });
  const cards = await Promise.all([2n, 3n].map((n) => player({ guildId: String(n << 22n) }).adopt()));
  expect([discord.connectedShards, ...cards.map((card) => figure(card, 'Life'))]).toEqual([2, 100, 100]);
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
