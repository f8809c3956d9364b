import { shiftMonth } from '../../calendar.ts';
import { COLOURS } from '../../discord/card.ts';
import { detailsButton } from '../../discord/details.ts';
import type { Message } from '../../discord/message.ts';
import type { Language } from '../../text/languages.ts';
import { ALL_TIME, type Board, type Player, type Standing, spanOf } from '../boards/board.ts';
import { figureOf, PODIUM_PLACES, placeMark } from '../boards/cards.ts';
import { rankingOf, winnersOf } from '../boards/ranking.ts';
import type { Game, Services } from '../game.ts';
import type { NamedPlayer } from '../members/members.ts';
import { communityText } from '../text/index.ts';
import type { Trophy } from './trophies.ts';

const NO_BREAK_SPACE = '\u00a0';
const WIDE_SPACE = '\u2003';
const MONTHS_OF_TITLES = 12;

function placeOf({ place }: Standing, language: Language): string {
  return place > PODIUM_PLACES ? communityText[language].profile.place(place) : placeMark(place, language);
}

/** A player's figure on a board and, in a server, their place. */
function boardLines({ scores }: Services, board: Board, player: Player, language: Language): string[] {
  const { userId, guildId } = player;
  const { profile: text, format } = communityText[language];
  const score =
    guildId === null ? scores.overall(board, ALL_TIME, userId) : scores.get(board, ALL_TIME, player)?.score;
  if (score === undefined) return [];
  const { name, best = text.best } = board.text(language);
  const figure = figureOf(board, score, language);
  const shown = board.ranking === 'best' ? `${best} **${format.number(score)}**` : `**${figure}**`;
  const line = `${name}: ${board.ranking === 'rating' ? text.rating(figure) : shown}`;
  const own = guildId && scores.standing(board, ALL_TIME, guildId, userId);
  return [own ? `${line} · ${placeOf(own, language)}` : line];
}

/** This month's points and place, and the months of the last year that the player won. */
function championshipLines(
  { scores, members }: Services,
  board: Board,
  player: Player,
  language: Language,
): string[] {
  const { userId, guildId } = player;
  const { profile: text, format } = communityText[language];
  const month = spanOf('month');
  const own = guildId && rankingOf(scores, board, month, guildId).standingOf(userId);
  const servers =
    guildId === null ? members.namesOf(userId).flatMap((each) => each.guildId || []) : [guildId];
  const hasWon = (past: string, server: string): boolean =>
    winnersOf(scores, board, past, server).listed.some((winner) => winner.userId === userId);
  const titles = Array.from({ length: MONTHS_OF_TITLES }, (_, index) =>
    shiftMonth(month, index - MONTHS_OF_TITLES),
  ).filter((past) => servers.some((server) => hasWon(past, server)));
  return [
    ...(own
      ? [`${text.championship}: **${figureOf(board, own.score, language)}** · ${placeOf(own, language)}`]
      : []),
    ...(titles.length > 0 ? [text.champion(format.list(titles.map(format.month)))] : []),
  ];
}

function sortTrophies(
  { members, results }: Services,
  games: readonly Game[],
  player: Player,
): { earned: Trophy[]; goals: Trophy[] } {
  const earnedIds = members.isBanned(player) ? [] : results.trophiesOf(player);
  const all = games.flatMap((game) => game.trophies);
  return {
    earned: all.filter(({ id }) => earnedIds.includes(id)),
    goals: all.filter(({ id }) => !earnedIds.includes(id)),
  };
}

/** What a user has done in one server or, outside a server, everywhere. A banned user has done nothing. */
export function profileCard(
  services: Services,
  games: readonly Game[],
  player: NamedPlayer,
  language: Language,
): Message {
  const text = communityText[language].profile;
  const banned = services.members.isBanned(player);
  const lines = (banned ? [] : games).flatMap((game) => [
    ...game.boards.flatMap((board) =>
      (board.ranking === 'championship' ? championshipLines : boardLines)(services, board, player, language),
    ),
    ...(game.profileLines?.(player, language) ?? []),
  ]);
  // Some results reach no board, such as a lost battle, so having no line does not mean having none.
  if (lines.length === 0)
    lines.push(!banned && services.members.hasPlayed(player) ? text.unplaced : text.nothing);
  const { earned, goals } = sortTrophies(services, games, player);
  const shelf = earned.map((trophy) =>
    `${trophy.emoji} ${trophy.text(language).name}`.replaceAll(' ', NO_BREAK_SPACE),
  );
  const heading = `**${text.trophies(earned.length, earned.length + goals.length)}**`;
  return {
    embeds: [
      {
        color: COLOURS.info,
        author: { name: player.displayName },
        title: player.guildId === null ? text.everywhere : text.here,
        description: [...lines, '', heading, shelf.join(WIDE_SPACE)].join('\n').trim(),
      },
    ],
    rows: goals.length > 0 ? [[detailsButton('profile', player.userId, language)]] : [],
  };
}

/** The trophies that a player has still to win. */
export function profileDetails(
  services: Services,
  games: readonly Game[],
  player: Player,
  language: Language,
): Message {
  const text = communityText[language].profile;
  const lines = sortTrophies(services, games, player).goals.map((trophy) => {
    const { name, goal } = trophy.text(language);
    return `-# ${trophy.emoji} **${name}:** ${goal}`;
  });
  return {
    embeds: [{ color: COLOURS.info, title: text.goals, description: lines.join('\n') || text.noGoals }],
  };
}
