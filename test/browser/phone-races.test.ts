import { once } from 'node:events';
import { test, vi } from 'vitest';
import { RACERS } from '../../src/playground/discord/roles.ts';
import { openArcade } from '../support/arcade.ts';
import { setClock } from '../support/clock.ts';
import { buttonId, HOME } from '../support/player.ts';
import { nthPost } from '../support/posts.ts';
import { bestLine } from '../support/sprint.ts';
import { LOCALES, longName, openPhone } from './phone.ts';

/** Twelve drivers with the longest names, and a way to bring one of them to the flag with a high score. */
async function openGrid(locale) {
  setClock('2027-03-10T12:00:00Z');
  const arcade = await openArcade();
  const drivers = Array.from({ length: 12 }, (_, index) => arcade.player({ locale, nick: longName(index) }));

  function finish({ user }, slot) {
    const contest = arcade.bot.arcade.games.f1[slot === 'grandPrix' ? 'grandPrixes' : slot];
    const opened = contest.raceOf(user.id);
    contest.saveRace(user.id, { ...opened, line: bestLine(opened.road) });
  }
  return Object.assign(arcade, { drivers, finish });
}

test.each(LOCALES)(
  'in %s, a Grand Prix of twelve fits a phone from its entry to its podium',
  async (locale) => {
    const { expectToFit } = await openPhone(locale);
    const { discord, drivers, finish } = await openGrid(locale);
    const [opener] = drivers;
    const card = await opener.run('f1 gp');
    await expectToFit('grand prix empty', card);
    for (const driver of drivers) await driver.press(card, 'f1:join');
    for (const driver of drivers.slice(1)) finish(driver, 'grandPrix');
    await expectToFit('grand prix entry', await opener.press(card, 'f1:standings'));
    await expectToFit('grand prix racing', await opener.press(card, 'f1:close'));
    const announcement = opener.followUp();
    finish(opener, 'grandPrix');
    await expectToFit('grand prix winner', await announcement);
    while (!buttonId(card, 'f1:gp')) await once(discord, 'message');
    await expectToFit('grand prix podium', card);
  },
);

test.each(LOCALES)('in %s, a shared finish and every card of a home channel fit a phone', async (locale) => {
  const { expectToFit } = await openPhone(locale);
  const arcade = await openGrid(locale);
  const { discord, drivers, finish } = arcade;
  const moderator = arcade.player({ locale, moderator: true });
  await moderator.run('arcade home', { hour: 20 });
  await expectToFit('home welcome', await nthPost(discord, 0));
  await expectToFit(
    'home settings',
    await moderator.run('arcade night', { day: 'thursday', hour: 20, role: RACERS }),
  );
  for (const driver of drivers) {
    await driver.run('f1 start', { mode: 'daily' });
    finish(driver, 'daily');
  }
  const [first] = drivers;
  await first.press(await first.run('mascot'), 'mascot:feed');
  await expectToFit(
    'daily shared',
    await first.press(await first.run('f1 start', { mode: 'daily' }), 'f1:share'),
  );
  vi.setSystemTime(new Date('2027-03-11T20:00:00Z'));
  await arcade.restart();
  await expectToFit('home game night', await nthPost(discord, 1));
  await expectToFit('home morning', await nthPost(discord, 2));
  const { homes } = arcade.bot.arcade;
  homes.save(HOME, { ...homes.get(HOME), lastFailure: { at: Date.now(), status: 403, code: 50013 } });
  await expectToFit('home status', await moderator.run('arcade status'));
});
