import { expect, test } from 'vitest';
import { play } from './visit.ts';

test('two players finish a duel, and it shows on the board', async () => {
  const { visitor } = await play();
  const card = await visitor.send('/duel start Player 2\n');
  await visitor.become('Player 2');
  await visitor.press(card, 'Accept');

  async function pick(seat, choice) {
    await visitor.become(`Player ${seat}`);
    await visitor.edit(card, () => visitor.choose(visitor.menu('duel:pick', card).nth(seat - 1), choice));
  }
  await pick(1, 'paladin:0');
  expect(await card.innerText()).not.toContain('no potion');
  await pick(2, 'barbarian:6');
  expect(await card.innerText()).toMatch(
    /Player 2 won bout 1.*Barbarian \+ 6 potions.*Paladin with no potion/s,
  );
  await expect.poll(() => card.getByRole('img').evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);
  await pick(2, 'paladin:0');
  await pick(1, 'warrior:3');
  await visitor.press(card, 'Fight!');
  expect(await card.innerText()).toContain('Player 1 wins the duel!');
  expect(await (await visitor.send('/leaderboard duel\n')).innerText()).toMatch(
    /Player 1 · 1,016.*Player 2 · 984/s,
  );
});
