import { expect, test } from 'vitest';
import { bestLine, coinLine } from '../support/sprint.ts';
import { driveLine } from './driving.ts';
import { play } from './visit.ts';

test('someone alone at the page takes a Grand Prix to its podium by switching player', async () => {
  const { visitor } = await play();
  const card = await visitor.send('/f1 gp\n');
  for (const [player, lineOf] of Object.entries({ 'Player 2': bestLine, 'Player 3': coinLine })) {
    await visitor.become(player);
    await driveLine(visitor, await visitor.ask(card, 'f1:join'), lineOf);
  }
  await visitor.become('Player 1');
  await expect.poll(() => card.innerText(), { timeout: 10_000 }).toMatch(/🥇 Player 2.*🥈 Player 3/s);
  expect(await visitor.messages.count()).toBe(1);
  await visitor.press(card, 'Close entry');
  expect(await card.innerText()).toContain('Player 2 wins!');
  await expect.poll(() => card.getByRole('img').evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);
  const announcement = visitor.messages.filter({ hasText: 'Player 2 wins the Grand Prix' });
  await announcement.waitFor();
  expect(await (await visitor.ask(announcement, 'Next Grand Prix')).innerText()).toContain('End of entry');
});
