import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { buttonIds } from '../support/player.ts';

const startersOf = (help) => buttonIds(help).filter((id) => !id.startsWith('help:'));
const topicsOf = (help) => help.components.at(-1).components[0].options.map(({ value }) => value);

test.each([
  ['a server', {}],
  ['a direct message', { guildId: null }],
])('help in %s is private and short, and each of its buttons starts a game', async (_, place) => {
  const { player } = await openArcade();
  const help = await player(place).run('help');
  expect([help.ephemeral, help.text.length < 900]).toEqual([true, true]);
  const games = await Promise.all(startersOf(help).map((id) => player(place).press(help, id)));
  expect(games.filter((game) => game === help || buttonIds(game).length === 0)).toEqual([]);
  expect(games.map(({ text }) => text).join()).toMatch(
    /Hunger.*Choose your hero.*Classic race.*Step by step.*Daily race/s,
  );
});

test("the menu shows each game's rules in place, with the same figures in both languages", async () => {
  const { player } = await openArcade();
  async function numbersIn(locale) {
    const reader = player({ locale });
    const help = await reader.run('help');
    const pages = [];
    for (const topic of topicsOf(help)) pages.push((await reader.press(help, 'help:rules', topic)).text);
    expect((await reader.press(help, 'help:rules', 'overview')).text).toContain('/privac');
    return pages.map((page) => page.replace(/(?<=\d)[.,](?=\d)/g, '').match(/\d+/g));
  }
  const english = await numbersIn('en-US');
  expect(english[0]).toContain('55');
  expect(await numbersIn('pt-BR')).toEqual(english);
});
