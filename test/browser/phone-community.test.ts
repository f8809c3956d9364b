import { expect, test } from 'vitest';
import { shiftDay, shiftMonth, today } from '../../src/calendar.ts';
import { DAILY_BOARD } from '../../src/games/f1/boards.ts';
import { listOf } from '../../src/games/index.ts';
import { Documents } from '../../src/storage/documents.ts';
import { openArcade } from '../support/arcade.ts';
import { setClock } from '../support/clock.ts';
import { HOME } from '../support/player.ts';
import { LOCALES, longName, openPhone } from './phone.ts';

const SCORES = { best: 29_900, championship: 19_900, sum: 999, rating: 1999 };

/** Twelve players with the longest names, who are on every board of today, yesterday and last month. */
async function crowdedServer(locale) {
  setClock('2027-03-10T12:00:00Z');
  const { player, bot } = await openArcade();
  const { members, results, games } = bot.arcade;
  const boards = listOf(games).flatMap((game) => game.boards);
  const players = Array.from({ length: 12 }, (_, index) => player({ locale, nick: longName(index + 1) }));
  for (const [index, { user }] of players.entries()) {
    const member = { userId: user.id, guildId: HOME, displayName: user.nick };
    members.join(member);
    for (const board of boards) {
      const ranked = { board, score: SCORES[board.ranking] - Math.floor(index / 5) };
      for (const daysAgo of [20, 1, 0]) results.record(member, { ranked, day: shiftDay(today(), -daysAgo) });
    }
  }
  return { arcade: bot.arcade, boards, players, stranger: player({ locale, nick: longName(99) }) };
}

test.each(LOCALES)('in %s, every full board fits a phone', async (locale) => {
  const { expectToFit } = await openPhone(locale);
  const { boards, players, stranger } = await crowdedServer(locale);
  for (const { id: game } of boards) {
    for (const period of ['today', 'month'])
      await expectToFit(`board ${game} ${period}`, await players[11].run('leaderboard', { game, period }));
  }
  setClock('2027-03-01T00:05:00Z');
  await expectToFit(
    'board in overtime',
    await players[11].run('leaderboard', { game: 'daily', period: 'last-month' }),
  );
  setClock('2027-03-10T12:00:00Z');
  await expectToFit('board of others', await stranger.run('leaderboard', { game: 'daily', period: 'month' }));
});

test.each(LOCALES)('in %s, an empty and a full profile fit a phone', async (locale) => {
  const { expectToFit } = await openPhone(locale);
  const { arcade, players, stranger } = await crowdedServer(locale);
  const empty = await stranger.run('profile');
  await expectToFit('profile, empty', empty);
  await expectToFit('profile details', await stranger.press(empty, 'profile:details'));

  const [rival, veteran] = [players[0], players[9]];
  const scored = [{ lastDay: today(), length: 365 }];
  new Documents(arcade.database, { name: 'f1-driver' }).save(veteran.user.id, { scored });
  arcade.games.duel.duels.rivalries.addWin(HOME, veteran.user.id, rival.user.id);
  // With one trophy still to win, the card has its button too.
  const [, ...feats] = listOf(arcade.games).flatMap(({ trophies }) => trophies.map(({ id }) => id));
  arcade.results.record({ userId: veteran.user.id, guildId: HOME }, { feats });
  const ranked = { board: DAILY_BOARD, score: 1 };
  for (let monthsAgo = 1; monthsAgo <= 12; monthsAgo++) {
    const day = `${shiftMonth('2027-03', -monthsAgo)}-01`;
    arcade.results.record({ userId: veteran.user.id, guildId: HOME }, { ranked, day });
  }
  const full = await veteran.run('profile');
  expect(full.text).toMatch(/(Streak|Sequência).*365/);
  await expectToFit('profile, full', full);
});
