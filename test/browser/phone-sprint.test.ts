import { expect, test, vi } from 'vitest';
import { DAY_MS } from '../../src/calendar.ts';
import { Documents } from '../../src/storage/documents.ts';
import { openArcade } from '../support/arcade.ts';
import { setClock } from '../support/clock.ts';
import { bestLine, coinLine } from '../support/sprint.ts';
import { driveLine, roadOn } from './driving.ts';
import { LOCALES, longName, openPhone, playOnPhone, UNDER_A_NOTICE } from './phone.ts';
import { expectInSight } from './sight.ts';

const SECOND_PLAYER = { 'en-US': 'Player 2', 'pt-BR': 'Jogador 2' };

/** The whole card is in sight, and none of its rows of buttons has wrapped. */
async function expectWhole(name, card) {
  await expectInSight(`sprint, ${name}`, card.locator('> .text:not(:empty), .embed, .row'));
  const tops = await card
    .locator('.row')
    .evaluateAll((rows) => rows.map((row) => new Set([...row.children].map((each) => each.offsetTop)).size));
  expect(Math.max(1, ...tops), `The lines that a row of "${name}" takes`).toBe(1);
}

/** Taps each gap where it stands, so that nothing is scrolled on the way. */
async function tapToTheFlag(visitor, card, name, lineOf) {
  const road = await roadOn(card);
  await expectWhole(`${name}, opening`, card);
  for (const [index, lane] of lineOf(road).entries()) {
    const gap = visitor.button('f1:gap', card).nth(road[index].gaps.indexOf(lane));
    await visitor.edit(card, () => visitor.click(gap));
    await expectWhole(`${name}, wave ${index + 1}`, card);
  }
}

test.each(LOCALES)('in %s, a whole daily is driven on a small phone with no scrolling', async (locale) => {
  const { visitor } = await playOnPhone(locale);
  await visitor.type(`/nick ${longName()}\n`);
  const first = await visitor.send('/f1 start daily\n');
  await driveLine(visitor, first, bestLine);
  await expectWhole('best line', first);
  await expectWhole('second try', await visitor.send('/f1 start daily\n'));

  await visitor.become(SECOND_PLAYER[locale]);
  const card = await visitor.send('/f1 start daily\n');
  await tapToTheFlag(visitor, card, 'daily', coinLine);
  expect(await card.innerText()).toContain('🟥');
  await expectWhole('shared', await visitor.ask(card, 'f1:share'));
});

test.each(LOCALES)("in %s, the day's first driver has the race in sight, under the recap", async (locale) => {
  const { visitor } = await playOnPhone(locale);
  await driveLine(visitor, await visitor.send('/f1 start daily\n'), coinLine);
  vi.setSystemTime(Date.now() + DAY_MS);
  const recap = await visitor.send('/f1 start daily\n');
  expect(await recap.innerText()).toContain('🥇');
  const card = visitor.messages.nth(2);
  await visitor.button('f1:gap', card).first().waitFor();
  await expectWhole('first driver, opening', card);
  await driveLine(visitor, card, bestLine, (wave) => expectWhole(`first driver, wave ${wave}`, card));
  expect(await card.innerText()).toContain('100%');
});

test.each(LOCALES)("in %s, a Grand Prix driver's own card is in sight to the flag", async (locale) => {
  const { visitor } = await playOnPhone(locale);
  const card = await visitor.ask(await visitor.send('/f1 gp\n'), 'f1:join');
  await expectWhole('grand prix, opening', card);
  await driveLine(visitor, card, coinLine, (wave) => expectWhole(`grand prix, wave ${wave}`, card));
  expect(await card.innerText()).toContain('💎');
});

test.each(LOCALES)('in %s, the tallest cards of a daily fit a phone', async (locale) => {
  const { expectToFit, expectToFitWhenStale } = await openPhone(locale);
  setClock('2027-09-30T12:00:00Z');
  const { player, bot } = await openArcade();
  const { daily } = bot.arcade.games.f1;
  const [leader, late, waiting, erased] = [1, 2, 3, 4].map((number) =>
    player({ locale, nick: longName(number) }),
  );
  const open = (driver) => driver.run('f1 start', { mode: 'daily' });
  const scored = [{ lastDay: '2027-09-29', length: 6 }];
  for (const { user } of [leader, late])
    new Documents(bot.arcade.database, { name: 'f1-driver' }).save(user.id, { scored });

  const won = await open(leader);
  const race = daily.raceOf(leader.user.id);
  daily.saveRace(leader.user.id, { ...race, line: bestLine(race.road) });
  await expectToFit('sprint, two trophies', await leader.press(won, 'f1:gap'), UNDER_A_NOTICE);

  await open(erased);
  await erased.erase();
  await expectToFit('sprint, erased', await open(erased));

  const unfinished = await late.press(await open(late), 'f1:gap');
  const unstarted = await open(waiting);
  setClock('2027-10-01T00:20:00Z');
  daily.sweep();
  await expectToFitWhenStale('sprint, timed out', await late.press(unfinished, 'f1:gap'));
  await expectToFit('sprint, new day', await waiting.press(unstarted, 'f1:gap'), UNDER_A_NOTICE);
});
