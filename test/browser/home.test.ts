import { expect, test } from 'vitest';
import { play } from './visit.ts';

test('a moderator makes the channel the home, sees its welcome, and starts a race from it', async () => {
  const { visitor } = await play();
  await visitor.become('Player 4');
  await visitor.type('/arcade home\n');
  const welcome = visitor.messages.filter({ hasText: 'The arcade is open!' });
  await expect.poll(() => welcome.getByRole('img').evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);
  const answer = visitor.messages.filter({ hasText: 'The home channel is' });
  expect(await answer.innerText()).toMatch(/#\w+, in English.*next morning's post is due \w+day/s);
  expect(await (await visitor.ask(welcome, 'Daily race')).innerText()).toContain('your one try today');
});
