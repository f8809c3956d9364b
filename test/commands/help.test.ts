import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { buttonIds } from '../support/player.ts';

const startersOf = (help) => buttonIds(help).filter((id) => !id.startsWith('help:'));
const topicsOf = (help) => help.components.at(-1).components[0].options.map(({ value }) => value);

test.each([
  ['a server', {}],
  ['a direct message', { guildId: null }],
])('help in %s is private, and each of its buttons starts a game', async (_, place) => {
  const { player } = await openArcade();
  const help = await player(place).run('help');
  expect(help.ephemeral).toBe(true);
  const games = await Promise.all(startersOf(help).map((id) => player(place).press(help, id)));
  expect(games.filter((game) => game === help || buttonIds(game).length === 0)).toEqual([]);
  expect(games.map(({ text }) => text).join()).toMatch(/Daily race.*Hunger.*Choose your hero.*Classic race/s);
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
  expect(english[1]).toContain('55');
  expect(await numbersIn('pt-BR')).toEqual(english);
});

test('the racing pages tell of pauses and speed, and offer every kind of race', async () => {
  const reader = (await openArcade()).player();
  const help = await reader.run('help');
  await reader.press(help, 'help:rules', 'f1');
  expect(help.text).toContain('paused 3 times');
  expect(startersOf(help)).toEqual(['f1:start::', 'f1:start::step']);
  await reader.press(help, 'help:rules', 'f1-2');
  expect(help.text).toContain('100 × your new speed');
  expect(startersOf(help)).toEqual(['f1:start::daily', 'f1:gp::']);
});

test('the daily race has the first line of the overview, and its first button', async () => {
  const help = await (await openArcade()).player().run('help');
  expect(help.embeds[0].description).toMatch(/^📅 \*\*Daily race:/);
  expect(startersOf(help)[0]).toBe('f1:start::daily');
});

test('the home channel is offered only in a server', async () => {
  const { player } = await openArcade();
  expect((await player().run('help')).text).toContain('/arcade home');
  expect((await player({ guildId: null }).run('help')).text).not.toContain('/arcade');
});

test('the overview names, outside its embed, the setting that hides embeds', async () => {
  const { player } = await openArcade();
  expect((await player().run('help')).content).toContain('“Show embeds”');
});
