import { test } from 'vitest';
import { toBody } from '../../src/discord/message.ts';
import { reminderCard } from '../../src/games/duel/cards/duel.ts';
import { viewOf } from '../../src/games/duel/cards/view.ts';
import { languageOf } from '../../src/text/languages.ts';
import { openPair } from '../games/duel/pair.ts';
import { buttonIds } from '../support/player.ts';
import { LOCALES, longName, openPhone } from './phone.ts';

/** With its two menus, a duel in mid-game may be this much taller than the chat. */
const MID_GAME = { extraLines: 2 };

async function openDuel(locale) {
  const pair = await openPair({ locale, nick: longName(2), ana: { nick: longName(1) } });
  return { ...pair, ...(await openPhone(locale)) };
}

test.each(LOCALES)('in %s, every card of a duel between two players fits a phone', async (locale) => {
  const { ana, bia, challenge, bout, expectToFit } = await openDuel(locale);
  const card = await challenge();
  await expectToFit('duel challenge', card);
  await expectToFit('duel opening', await bia.press(card, 'duel:accept'), MID_GAME);
  await expectToFit('duel first details', await ana.press(card, 'duel:details'));
  await expectToFit('duel first pick', await ana.press(card, 'duel:pick', 'paladin:0'), MID_GAME);
  await expectToFit('duel details with own pick', await ana.press(card, 'duel:details'));
  await expectToFit('duel second bout', await bia.press(card, 'duel:pick', 'barbarian:6'), MID_GAME);
  await expectToFit('duel second details', await ana.press(card, 'duel:details'));
  await expectToFit('duel third bout', await bout(card, 'warrior:3', 'paladin:0'));
  await expectToFit('duel won with trophies', await ana.press(card, 'duel:fight'));
  await expectToFit('duel last details', await ana.press(card, 'duel:details'));
});

test.each(LOCALES)('in %s, a duel fits a phone under a notice too', async (locale) => {
  const { ana, bia, challenge, bout, expectToFit } = await openDuel(locale);
  const card = await challenge();
  const accept = buttonIds(card).find((id) => id.startsWith('duel:accept'));
  const pressLate = () => bia.press(card, accept);
  await bia.press(card, accept);
  await expectToFit('duel opening, pressed late', await pressLate(), MID_GAME);
  await bout(card, 'paladin:0', 'barbarian:6');
  await expectToFit('duel second bout, pressed late', await pressLate(), MID_GAME);
  const older = await ana.run('duel start');
  await expectToFit('duel second bout, shown again', older, MID_GAME);
  await ana.press(card, 'duel:pick', 'warrior:3');
  await expectToFit(
    'duel second bout, picked twice',
    await ana.press(older, 'duel:pick', 'warrior:0'),
    MID_GAME,
  );
  await bia.press(card, 'duel:pick', 'paladin:0');
  await expectToFit('duel third bout, pressed late', await pressLate(), MID_GAME);
  await ana.press(card, 'duel:fight');
  await expectToFit('duel won, pressed late', await pressLate());
});

test.each(LOCALES)('in %s, the cards of an unrated or unfinished duel fit a phone', async (locale) => {
  const { ana, bia, begin, bout, bot, expectToFit } = await openDuel(locale);
  await expectToFit('duel with no result', await bia.press(await begin(), 'duel:resign'));
  await bia.erase();
  const card = await begin();
  await expectToFit('duel unrated', card, MID_GAME);
  await expectToFit('duel unrated details', await ana.press(card, 'duel:details'));
  await bout(card, 'barbarian:3', 'warrior:2');
  await expectToFit('duel second pick', await ana.press(card, 'duel:pick', 'warrior:2'), MID_GAME);

  const { members, games } = bot.arcade;
  const { duels } = games.duel;
  const view = viewOf(members, duels, duels.underWay(ana.user.id), languageOf(locale));
  const reminder = toBody(reminderCard(view, Date.now() + 180_000));
  await expectToFit('duel reminder', { ...reminder, files: [], cause: 'followUp' });
  await expectToFit('duel resigned', await ana.press(card, 'duel:resign'));
});

test.each(LOCALES)('in %s, a duel with the monsters fits a phone', async (locale) => {
  const { ana, discord, expectToFit } = await openDuel(locale);
  const card = await ana.run('duel start', { opponent: discord.botUser });
  await expectToFit('duel monsters', card);
  await expectToFit('duel monsters details', await ana.press(card, 'duel:details'));
  await expectToFit('duel monsters second bout', await ana.press(card, 'duel:pick', 'paladin:0'));
  await expectToFit('duel monsters shown again', await ana.run('duel start'), MID_GAME);
  await expectToFit('duel monsters third bout', await ana.press(card, 'duel:pick', 'warrior:0'));
  await expectToFit('duel monsters end', await ana.press(card, 'duel:fight'));
});
