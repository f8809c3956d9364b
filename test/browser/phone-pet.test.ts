import { test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { highest } from '../support/dice.ts';
import { PET_PLIGHTS, petIn } from './pet-plights.ts';
import { LOCALES, longName, openPhone, UNDER_A_NOTICE } from './phone.ts';

async function owner(locale) {
  const { player, bot } = await openArcade({ dice: highest });
  return {
    ...(await openPhone(locale)),
    ana: player({ locale, nick: longName() }),
    pets: bot.arcade.games.pet.pets,
  };
}

test.each(LOCALES)('in %s, a well-kept pet fits a phone from its adoption to its grave', async (locale) => {
  const { expectToFit, expectToFitWhenStale, ana, pets } = await owner(locale);
  await ana.raise('Rex');
  await expectToFit('pet, surprise', await ana.press(await ana.run('help'), 'pet:create'));
  await ana.adopt(longName(3));
  const card = await ana.adopt(longName(2), 'penguin');
  await expectToFit('pet, swapped', card, UNDER_A_NOTICE);
  await expectToFitWhenStale('pet, new', { ...card, content: '' });
  await expectToFitWhenStale('pet, first turn', await ana.press(card, 'pet:feed'));
  await expectToFitWhenStale('pet, first status', await ana.run('pet status'));
  await expectToFitWhenStale('pet, second turn', await ana.press(card, 'pet:play'));
  await expectToFit('pet details', await ana.press(card, 'pet:details'));

  // Its last turn earns both trophies and a new best.
  const session = pets.latest.get(ana.user.id);
  const stats = { hunger: 0, happiness: 100, cleanliness: 100, life: 0 };
  pets.latest.save(ana.user.id, { ...session, pet: { ...session.pet, age: 15, stats } });
  await expectToFitWhenStale('pet, dead', await ana.run('pet feed'));
});

test.each(LOCALES)('in %s, a pet in any plight fits a phone', async (locale) => {
  const { expectToFit, expectToFitWhenStale, ana, pets } = await owner(locale);
  await ana.adopt(longName(2), 'dog');
  for (const [name, plight] of Object.entries(PET_PLIGHTS)) {
    pets.latest.save(ana.user.id, petIn(plight, pets.latest.get(ana.user.id)));
    await expectToFitWhenStale(`pet, ${name}`, await ana.run('pet status'));
    await expectToFit(`pet, ${name}, shown again`, await ana.adopt('Another'), UNDER_A_NOTICE);
  }
});

test.each(LOCALES)('in %s, a full page of the list of pets fits a phone', async (locale) => {
  const { expectToFit, ana } = await owner(locale);
  for (let number = 0; number < 11; number++) await ana.raise(longName(number));
  await expectToFit('pet list', await ana.run('pet list'));
});
