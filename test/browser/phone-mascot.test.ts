import { test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { highest } from '../support/dice.ts';
import { HOME } from '../support/player.ts';
import { PET_PLIGHTS, petIn } from './pet-plights.ts';
import { LOCALES, longName, openPhone } from './phone.ts';

async function server(locale) {
  const { player, bot } = await openArcade({ dice: highest });
  const carers = Array.from({ length: 16 }, (_, index) => player({ locale, nick: longName(index) }));
  for (const { user } of carers)
    bot.arcade.members.join({ userId: user.id, guildId: HOME, displayName: user.nick });
  const { latest } = bot.arcade.games.mascot.mascots;
  const change = (changed) => latest.save(HOME, changed(latest.get(HOME)));
  return { ...(await openPhone(locale)), carers, change };
}

test.each(LOCALES)('in %s, a mascot in any plight fits a phone', async (locale) => {
  const {
    expectToFitWhenStale,
    carers: [ana],
    change,
  } = await server(locale);
  const card = await ana.run('mascot');
  await expectToFitWhenStale('mascot, new', card);
  await expectToFitWhenStale('mascot, first turn', await ana.press(card, 'mascot:feed'));
  for (const [name, plight] of Object.entries(PET_PLIGHTS)) {
    change((mascot) => petIn(plight, mascot));
    await expectToFitWhenStale(`mascot, ${name}`, await ana.run('mascot'));
  }
});

test.each(LOCALES)(
  "in %s, an old mascot's trophies, its grave and its successor fit a phone",
  async (locale) => {
    const { expectToFitWhenStale, carers, change } = await server(locale);
    await carers[0].run('mascot');
    /** Its sixteenth turn earns a trophy for each of its carers, who are new to it. */
    async function turnSixteen(group, plight, action, life) {
      change((before) => {
        const mascot = petIn({ ...plight, age: 15 }, before);
        const pet = { ...mascot.pet, stats: { ...mascot.pet.stats, life } };
        return { ...mascot, pet, carers: group.map(({ user }) => user.id), lastTurnAt: 0, bestBefore: 1000 };
      });
      return group[0].press(await group[0].run('mascot'), `mascot:${action}`);
    }
    const { hungry, 'every danger': desperate } = PET_PLIGHTS;
    await expectToFitWhenStale(
      'mascot, rescued in old age',
      await turnSixteen(carers.slice(0, 5), hungry, 'feed', 50),
    );
    await expectToFitWhenStale(
      'mascot, old and ill',
      await turnSixteen(carers.slice(5, 10), desperate, 'medicate', 50),
    );
    const grave = await turnSixteen(carers.slice(10), desperate, 'medicate', 10);
    await expectToFitWhenStale('mascot, dead', grave);
    const successor = await carers[0].press(grave, 'mascot:show');
    await expectToFitWhenStale('mascot, successor', successor);
  },
);
