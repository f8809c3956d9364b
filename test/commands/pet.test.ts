import { describe, expect, test } from 'vitest';
import { mostUrgent } from '../../bench/trophies.ts';
import { MOST_PETS } from '../../src/games/pet/limits.ts';
import { petPicture } from '../../src/games/pet/pictures/pet.ts';
import { openArcade } from '../support/arcade.ts';
import { highest } from '../support/dice.ts';
import { buttonId, buttonIds, figure } from '../support/player.ts';
import { petSession } from '../support/store.ts';

const figures = (card) =>
  ['Hunger', 'Happiness', 'Cleanliness', 'Life', 'Age'].map((each) => figure(card, each));

describe('a living pet', () => {
  test('is shown in public with a picture, at the values that the next action meets', async () => {
    const card = await (await openArcade()).player().adopt();
    expect(figures(card)).toEqual([15, 90, 90, 100, 0]);
    expect(card).toMatchObject({ ephemeral: false, pings: [], files: [{ name: 'picture.png' }] });
  });

  test('takes the same turn by button, in place, and by command, in a new message', async () => {
    const { player } = await openArcade({ dice: highest });
    const [ana, bia] = [player(), player()];
    const card = await ana.adopt();
    const old = await bia.adopt();
    expect(await ana.press(card, 'pet:feed')).toBe(card);
    const next = await bia.run('pet feed');
    expect([figures(card), figures(next), figure(old, 'Age')]).toEqual([
      [15, 80, 80, 100, 1],
      [15, 80, 80, 100, 1],
      0,
    ]);
    expect(card.files).toHaveLength(1);
  });

  test('tells what happened and warns of what threatens', async () => {
    const ana = (await openArcade({ dice: highest })).player();
    const card = await ana.adopt('Pingu', 'penguin');
    for (let turns = 0; turns < 4; turns++) await ana.press(card, 'pet:play');
    expect(card.text).toContain('Slid down the ice: happiness\u00a0+10');
    expect(card.text).toContain('⚠️ Feed it, or it loses 10 life.');
    expect((await ana.press(card, 'pet:details')).text).toContain('hunger 70 or more: life −10');
    expect((await ana.press(card, 'pet:play')).text).toMatch(/Went hungry: life.−10.*Danger: hunger, dirt/s);
  });

  test('explains why its first Feed leaves the hunger as it was, and shows no score that fell', async () => {
    const ana = (await openArcade({ dice: highest })).player();
    const { text } = await ana.press(await ana.adopt(), 'pet:feed');
    expect(text).toMatch(/hunger.−15\nThen time passed: hunger.\+15.*Best day ever.*▰/s);
    expect(text).not.toContain('Score');
    expect(figure(await ana.run('pet status'), 'Score')).toBe(1900);
  });

  test('takes one turn for a double click', async () => {
    const ana = (await openArcade()).player();
    const card = await ana.adopt();
    const feed = buttonId(card, 'pet:feed');
    await Promise.all([ana.press(card, feed), ana.press(card, feed)]);
    expect(figure(card, 'Age')).toBe(1);
  });

  test('is shown again, and not replaced, by an adoption after its first turn', async () => {
    const ana = (await openArcade()).player();
    await ana.press(await ana.adopt('Rex'), 'pet:feed');
    const { text } = await ana.adopt('Mia', 'cat');
    expect(text).toMatch(/already have a pet. Too late to swap.*Rex/s);
  });

  test('can be swapped by the command until its first turn, as a surprise says, and leaves no grave', async () => {
    const ana = (await openArcade({ dice: highest })).player();
    const surprise = await ana.press(await ana.run('help'), 'pet:create');
    expect(surprise.text).toMatch(/Toffee.*`\/pet create` can swap/s);
    expect((await ana.adopt('Mia', 'cat')).text).toMatch(/replaces \*\*Toffee.*🐱 Mia/s);
    expect((await ana.press(surprise, 'pet:feed')).text).toMatch(/earlier turn.*Mia.*Age 0/s);
    expect((await ana.run('pet list')).text).not.toContain('Toffee');
  });

  test('is swapped neither by a button nor for a name that is refused', async () => {
    const ana = (await openArcade()).player();
    await ana.adopt('Rex');
    expect((await ana.adopt('x'.repeat(33))).ephemeral).toBe(true);
    expect((await ana.press(await ana.run('help'), 'pet:create')).text).toMatch(/already have a pet.*Rex/s);
  });

  test('takes no turn for its status', async () => {
    const ana = (await openArcade()).player();
    await ana.adopt();
    await ana.run('pet status');
    expect(figure(await ana.run('pet status', { name: ' REX ' }), 'Age')).toBe(0);
  });

  test('belongs to its owner', async () => {
    const { player } = await openArcade();
    const card = await player().adopt();
    const hint = await player().press(card, 'pet:feed');
    expect(hint).toMatchObject({ ephemeral: true, content: expect.stringContaining('/pet create') });
    expect(figure(card, 'Age')).toBe(0);
  });
});

describe('a dead pet', () => {
  test('has a score that adds up, and can be looked up by name ever after', async () => {
    const ana = (await openArcade()).player();
    const grave = await ana.raise('Rex', 'feed');
    const [hunger, happiness, cleanliness, , age] = figures(grave);
    expect(figure(grave, 'Score')).toBe(age * 100 + (cleanliness + happiness - hunger) * 10);
    await ana.adopt('Mia');
    expect((await ana.run('pet status', { name: 'rex' })).text).toContain(grave.embeds[0].description);
    expect(await ana.suggestions('pet status', 'name', 'E')).toEqual(['Rex']);
    expect(await ana.suggestions('pet status', 'name', '')).toEqual(['Mia', 'Rex']);
  });

  test("keeps its score's parts behind Details, for anyone, until its owner is erased", async () => {
    const { player } = await openArcade({ dice: highest });
    const [ana, bia] = [player(), player()];
    const grave = await ana.raise('Rex');
    await ana.adopt('Mia');
    const details = await bia.press(grave, 'pet:details');
    expect(details).toMatchObject({
      ephemeral: true,
      text: expect.stringMatching(/Rex.*Score 400.*Age 14 × 100 = 1,400/s),
    });
    await ana.erase();
    expect((await bia.press(grave, 'pet:details')).content).toContain('no longer have');
  });

  test('offers another, which is given a name, and keeps its own', async () => {
    const ana = (await openArcade({ dice: highest })).player();
    const grave = await ana.raise('Toffee');
    expect(buttonIds(grave).map((id) => id.split(':')[1])).toEqual(['create', 'details']);
    expect(await ana.adopt('TOFFEE')).toMatchObject({ ephemeral: true });
    expect((await ana.press(grave, 'pet:create')).text).toContain('Toffee 2');
  });

  test('has old buttons that bring up the current pet and take no turn', async () => {
    const ana = (await openArcade()).player();
    const old = await ana.adopt('Rex');
    await ana.raise('Rex');
    await ana.adopt('Mia');
    await ana.press(old, 'pet:feed');
    expect(old.text).toMatch(/Mia.*Age 0/);
  });

  test('announces a beaten best', async () => {
    const ana = (await openArcade({ dice: highest })).player();
    expect((await ana.raise('Rex', 'medicate')).text).not.toContain('New best');
    expect((await ana.raise('Mia', 'clean')).text).toContain('New best');
  });
});

test('the list comes in pages, newest first, with each pet once', async () => {
  const ana = (await openArcade()).player();
  const names = Array.from({ length: 11 }, (_, index) => `Pet${index}`);
  for (const name of names.slice(0, -1)) await ana.raise(name);
  await ana.adopt(names.at(-1));
  const list = await ana.run('pet list');
  const first = list.text.match(/Pet\d+/g);
  await ana.press(list, 'pet:list');
  expect([...first, ...list.text.match(/Pet\d+/g)]).toEqual(names.toReversed());
  expect(list.text).toContain('Page 2 of 2');
});

test.each([
  ['pet feed', {}, '/pet create'],
  ['pet list', {}, '/pet create'],
  ['pet status', { name: 'Nobody' }, '/pet create'],
  ['pet create', { name: 'x'.repeat(33), species: 'cat' }, 'at most 32'],
  ['pet create', { name: '\u200b', species: 'cat' }, 'can be seen'],
  ['pet create', { name: 'a\nb', species: 'cat' }, 'one line'],
])('/%s with %j is a mistake, answered privately', async (path, values, advice) => {
  const answer = await (await openArcade()).player().run(path, values);
  expect(answer).toMatchObject({ ephemeral: true, content: expect.stringContaining(advice) });
});

test('a name shows as typed', async () => {
  const ana = (await openArcade()).player();
  const name = '@everyone **[a](b)** <@1>';
  expect((await ana.adopt(name)).embeds[0].author.name).toContain(`🐶 ${name}, `);
  expect((await ana.run('pet list')).text).toContain(String.raw`\@everyone \*\*\[a\]\(b\)\*\* \<\@1\>`);
});

test('the picture shows the coat that was asked for, and how the pet is doing', async () => {
  const ana = (await openArcade({ dice: highest })).player();
  const card = await ana.run('pet create', { name: 'Mia', species: 'cat', coat: 'midnight' });
  const look = { species: 'cat', coat: 'midnight' };
  expect(card.files[0].data).toEqual(petPicture({ ...look, mood: 'happy', stage: 'baby', prop: null }));
  for (let turns = 0; turns < 4; turns++) await ana.press(card, 'pet:play');
  expect(card.files[0].data).toEqual(petPicture({ ...look, mood: 'hungry', stage: 'adult', prop: 'yarn' }));
});

test('a card says whose it is, and a status announces no old best as new', async () => {
  const ana = (await openArcade({ dice: highest })).player({ nick: 'Aninha' });
  await ana.raise('Rex', 'medicate');
  await ana.raise('Paçoca', 'clean');
  const { text } = await ana.run('pet status');
  expect(text).toContain("Aninha's pet");
  expect(text).not.toContain('New best');
  await ana.adopt('Açaí*');
  const found = ['paco', 'AÇ', 'acai*', '?', '[a]'].map((typed) =>
    ana.suggestions('pet status', 'name', typed),
  );
  expect(await Promise.all(found)).toEqual([['Paçoca'], ['Açaí*', 'Paçoca'], ['Açaí*'], [], []]);
});

test('good care earns its trophies on the cards of their turns', async () => {
  const ana = (await openArcade()).player();
  const card = await ana.adopt();
  const earned = [];
  while (buttonId(card, 'pet:feed')) {
    const [hunger, happiness, cleanliness] = figures(card);
    await ana.press(card, `pet:${mostUrgent({ hunger, happiness, cleanliness })}`);
    if (card.text.includes('Pampered')) earned.push(figure(card, 'Age'));
  }
  expect(earned).toEqual([16]);
  expect(card.text.includes('Best in show')).toBe(figure(card, 'Score') >= 2500);
});

describe('the status of a name', () => {
  async function ownerOf(...names) {
    const ana = (await openArcade()).player();
    for (const name of names.slice(0, -1)) await ana.raise(name);
    await ana.adopt(names.at(-1));
    return async (name) => (await ana.run('pet status', { name })).text;
  }

  test('finds a living or a dead pet without its accents', async () => {
    const statusOf = await ownerOf('Paçoca', 'Capitão Gelo');
    expect(await statusOf('capitao gelo')).toContain('Capitão Gelo');
    expect(await statusOf('PACOCA')).toContain('Paçoca');
  });

  test('prefers the pet that is spelt as typed', async () => {
    const statusOf = await ownerOf('Vovó', 'Vovô');
    expect(await statusOf('vovó')).toContain('Vovó');
    expect(await statusOf('vovô')).toContain('Vovô');
  });

  test('takes neither a part of a name nor a wildcard', async () => {
    const statusOf = await ownerOf('Paçoca', 'Rex');
    for (const typed of ['paco', '*', 'pa?oca']) expect(await statusOf(typed)).toContain('None of your pets');
  });
});

test('a user may adopt 10,000 pets, and is then refused by command and by button', async () => {
  const { player, bot } = await openArcade();
  const { database, games } = bot.arcade;
  const ana = player();
  database.transaction(() => {
    for (let number = 1; number < MOST_PETS; number++)
      games.pet.pets.graveyard.bury(ana.user.id, petSession(`${number}`));
  });
  const grave = await ana.raise('Last');
  const refusal = { ephemeral: true, content: expect.stringContaining('limit of 10,000 pets') };
  expect(await ana.adopt('One more')).toMatchObject(refusal);
  expect(await ana.press(grave, 'pet:create')).toMatchObject(refusal);
});
