import { expect, test } from 'vitest';
import { CLASSIC_BOARD } from '../../src/games/f1/boards.ts';
import { openArcade } from '../support/arcade.ts';
import { figure, HOME } from '../support/player.ts';

const AWAY = '200000000000000002';
const mentioned = ({ text }) => [...text.matchAll(/<@(\d+)>/g)].map(([, id]) => id);

test("a board has the top ten and one's own place, by silent mention", async () => {
  const { player, bot } = await openArcade();
  const players = Array.from({ length: 12 }, () => player());
  const ids = players.map(({ user }) => user.id);
  ids.forEach((userId, index) =>
    bot.arcade.results.record({ userId, guildId: HOME }, { board: CLASSIC_BOARD, score: 900 - index }),
  );
  const board = await players[11].run('leaderboard', { game: 'f1' });
  expect(mentioned(board)).toEqual([...ids.slice(0, 10), ids[11]]);
  expect([board.text.includes('`12`'), board.pings]).toEqual([true, []]);
});

test('a result counts where its game began, and shows nothing that was typed', async () => {
  const ana = (await openArcade()).player();
  await ana.adopt('Typed');
  ana.user.guildId = AWAY;
  const grave = await ana.raise('Typed', 'feed');
  expect((await ana.run('leaderboard', { game: 'pet' })).text).toContain('Nobody');
  ana.user.guildId = HOME;
  const board = await ana.run('leaderboard', { game: 'pet' });
  expect([figure(board, '>'), board.text.includes('Typed')]).toEqual([figure(grave, 'Score'), false]);
});

test("a direct message shows one's own bests from everywhere", async () => {
  const { player, rows } = await openArcade();
  const ana = player();
  for (const guildId of [HOME, AWAY, null, HOME, AWAY, null]) {
    ana.user.guildId = guildId;
    await ana.fight();
  }
  const wins = rows('ana').filter((row) => row.includes('GANHOU'));
  expect(wins.length).toBeGreaterThan(1);
  expect(figure(await ana.run('leaderboard', { game: 'battle' }), 'Battles')).toBe(wins.length);
});
