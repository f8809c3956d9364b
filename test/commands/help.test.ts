import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { buttonIds } from '../support/player.ts';

test('help is private, and each of its buttons starts a game in public', async () => {
  const { player } = await openArcade();
  const help = await player().run('help');
  const games = await Promise.all(buttonIds(help).map((id) => player().press(help, id)));
  expect(help.ephemeral).toBe(true);
  expect(games.map(({ ephemeral, text }) => !ephemeral && text)).toEqual(
    ['Hunger', 'Choose your hero', 'Classic race', 'Step by step', 'Daily race'].map((words) =>
      expect.stringContaining(words),
    ),
  );
});

test('both languages state the same figures', async () => {
  const { player } = await openArcade();
  const numbersIn = async (locale) =>
    (await player({ locale }).run('help')).text.replace(/(?<=\d)[.,](?=\d)/g, '').match(/\d+/g);
  expect(await numbersIn('pt-BR')).toEqual(await numbersIn('en-US'));
});
