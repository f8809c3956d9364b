import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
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

test('a profile has places, bests and trophies, and shows the rest as goals', async () => {
  const { ana, player } = await winner(AWAY, HOME);
  const { text } = await player().run('profile', { user: ana });
  expect(text).toMatch(
    /^Aninha\nIn this server\nBattles: \*\*1 win\*\* · 🥇.*Trophies 1\/\d+\*\*\n✨ \*\*Untouched.*Still to win.*Underdog/s,
  );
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
