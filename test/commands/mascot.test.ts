import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { setClock, skipMinutes } from '../support/clock.ts';
import { highest } from '../support/dice.ts';
import { buttonId, figure, HOME } from '../support/player.ts';

async function server(dice = highest) {
  setClock('2027-03-10T12:00:00Z');
  const arcade = await openArcade({ dice });
  const [ana, bia] = ['ana', 'bia'].map((name) => arcade.player({ name }));
  /** The two take turns, an hour apart, for as long as it lives. */
  async function raise(card, ...actions) {
    const texts = [];
    for (let turn = 0; buttonId(card, 'mascot:feed') && turn < 16; turn++, skipMinutes(60)) {
      texts.push((await [ana, bia][turn % 2].press(card, `mascot:${actions[turn % actions.length]}`)).text);
    }
    return texts;
  }
  return { ...arcade, ana, bia, raise };
}

test('it takes one turn an hour, the last carer waits two, and a press that comes sooner is told when', async () => {
  const { ana, bia, restart } = await server();
  const card = await ana.run('mascot');
  await ana.press(card, 'mascot:feed');
  const inHours = (hours) => `<t:${Date.parse('2027-03-10T12:00:00Z') / 1000 + hours * 3600}:R>`;
  expect(card.text).toContain(`Next turn due ${inHours(1)}. For ana, who took the last one: ${inHours(2)}.`);
  await restart();
  skipMinutes(59);
  expect(await bia.press(card, 'mascot:play')).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining(inHours(1)),
  });
  skipMinutes(1);
  expect((await ana.run('mascot')).text).toContain(
    `Next turn due now. For ana, who took the last one: ${inHours(2)}.`,
  );
  expect(await ana.press(card, 'mascot:play')).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining(inHours(2)),
  });
  expect(figure(await bia.press(card, 'mascot:play'), 'Age')).toBe(2);
});

test("an old button takes no turn, and the card keeps its opener's language", async () => {
  const { player, ana, bia } = await server();
  const card = await player({ locale: 'pt-BR' }).run('mascot');
  const feed = buttonId(card, 'mascot:feed');
  await ana.press(card, feed);
  skipMinutes(60);
  await bia.press(card, feed);
  expect(figure(card, 'Idade')).toBe(1);
  expect(card.content).toContain('turno anterior');
  expect(figure(await player({ guildId: '200000000000000002' }).run('mascot'), 'Age')).toBe(0);
});

test("its death credits its carers and is set beside the server's best, and it is nobody's own", async () => {
  const { ana, bia, raise } = await server();
  const first = await ana.run('mascot');
  await raise(first, 'medicate');
  expect(first.text).toMatch(/first record.*Raised by ana and bia/s);
  expect((await bia.press(first, 'mascot:details')).text).toContain('ana: 7 turns\nbia: 7 turns');
  const second = await bia.press(first, 'mascot:show');
  await raise(second, 'clean');
  expect(second.text).toContain(`new best!** It was ${figure(first, 'Score')}`);
  const third = await bia.run('mascot');
  await raise(third, 'medicate');
  const fourth = await bia.run('mascot');
  await raise(fourth, 'medicate');
  for (const later of [third, fourth]) expect(figure(later, 'stays at')).toBe(figure(second, 'Score'));
  expect(await ana.run('pet list')).toMatchObject({ ephemeral: true });
  expect((await ana.run('leaderboard', { game: 'pet' })).text).toContain('Nobody');
});

test('its successor has another name, and tells of it until its own first turn', async () => {
  const { ana, bia, raise } = await server();
  const grave = await ana.run('mascot');
  await raise(grave, 'medicate');
  const card = await bia.run('mascot');
  expect(card.text).toMatch(
    /Olive, our mascot.*follows \*\*Toffee\*\*, who died at age 14 with 400 points, raised by ana and bia/s,
  );
  expect((await ana.press(card, 'mascot:details')).text).toContain('cared for Toffee**\nana: 7 turns');
  expect((await ana.press(grave, 'mascot:details')).content).toContain('from an earlier game');
  expect((await ana.press(card, 'mascot:feed')).text).not.toContain('Toffee');
});

test('a rescue earns its taker a trophy, and old age earns one for every carer', async () => {
  const { ana, raise } = await server();
  const texts = await raise(
    await ana.run('mascot'),
    'play',
    'clean',
    'play',
    'clean',
    'feed',
    'feed',
    'feed',
    'feed',
  );
  expect(texts[4]).toContain('**To the rescue** · ana');
  expect(texts.map((text) => text.includes('**It takes a village** · ana and bia')).indexOf(true)).toBe(15);
});

test("its card speaks the server's language, and a private answer the reader's", async () => {
  const { ana, bot } = await server();
  const card = await ana.run('mascot');
  bot.arcade.homes.save(HOME, { channelId: '1', hour: 9, language: 'pt-BR' });
  expect((await ana.press(card, 'mascot:feed')).text).toContain('Fome');
  expect((await ana.press(card, 'mascot:feed')).content).toContain('You took its last turn');
  expect((await ana.run('mascot')).text).toContain('Fome');
});

test("the morning's post is told of a waiting turn only if somebody cared for the mascot the day before", async () => {
  const { ana, bot } = await server();
  const lineAt = (instant) => {
    setClock(instant);
    return bot.arcade.games.mascot.morningLine(HOME, 0, 'en');
  };
  const card = await ana.run('mascot');
  expect(lineAt('2027-03-11T23:30:00Z'), 'before any turn').toBeUndefined();
  await ana.press(card, 'mascot:feed');
  expect(lineAt('2027-03-12T00:15:00Z'), 'while it rests').toBeUndefined();
  expect(lineAt('2027-03-12T09:00:00Z')).toContain("Toffee, the server's mascot, is waiting");
  expect(lineAt('2027-03-13T09:00:00Z'), 'after a day with no turn').toBeUndefined();
});

test("the morning's post is told once of a death", async () => {
  const { ana, bot, raise } = await server();
  const line = (since = 0) => bot.arcade.games.mascot.morningLine(HOME, since, 'en');
  expect(line()).toBeUndefined();
  const card = await ana.run('mascot');
  await raise(card, 'medicate');
  expect(line()).toMatch(/Toffee.* died at age 14/);
  expect(line(Date.now())).toBeUndefined();
  await ana.run('mascot');
  expect(line()).toMatch(/Toffee.* died/);
  expect(line(Date.now())).toBeUndefined();
});

test("an erasure reaches the carers of the mascot before, whom its successor's card names", async () => {
  const { ana, bia, bot, raise } = await server();
  await raise(await ana.run('mascot'), 'medicate');
  await bia.run('mascot');
  await ana.erase();
  expect(JSON.stringify(bot.arcade.database.all('SELECT * FROM sessions'))).not.toContain(ana.user.id);
});

test('an erased carer is a former player', async () => {
  const { ana, bia } = await server();
  await ana.press(await ana.run('mascot'), 'mascot:feed');
  await ana.erase();
  expect((await bia.run('mascot')).text).toContain('For a former player, who took the last one');
});

test('an erased carer who has just earned a trophy is named in no session', async () => {
  const { ana, bia, bot } = await server();
  const card = await ana.run('mascot');
  for (const [turn, action] of ['play', 'clean', 'play', 'clean', 'feed'].entries()) {
    await [ana, bia][turn % 2].press(card, `mascot:${action}`);
    skipMinutes(60);
  }
  expect(card.text).toContain('To the rescue');
  await ana.erase();
  expect(JSON.stringify(bot.arcade.database.all('SELECT * FROM sessions'))).not.toContain(ana.user.id);
});

test.each([{ guildId: null }, { install: 'user' }])('its buttons are refused with %j', async (place) => {
  const { ana, player } = await server();
  expect((await player(place).press(await ana.run('mascot'), 'mascot:feed')).content).toContain(
    'only in a server',
  );
});
