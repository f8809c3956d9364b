import { shiftMonth, yearOf } from '../../calendar.ts';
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

/** The months of the last year whose championship a user won in any of these servers, with each year said once. */
function titlesLine(
  { scores }: Services,
  board: Board,
  userId: string,
  servers: string[],
  language: Language,
): string[] {
  const { profile: text, format } = communityText[language];
  const hasWon = (past: string, server: string): boolean =>
    winnersOf(scores, board, past, server).listed.some((winner) => winner.userId === userId);
  const titles = Array.from({ length: MONTHS_OF_TITLES }, (_, index) =>
    shiftMonth(spanOf('month'), index - MONTHS_OF_TITLES),
  ).filter((past) => servers.some((server) => hasWon(past, server)));
  const byYear = [...new Set(titles.map(yearOf))].map((year) => {
    const months = titles.filter((month) => yearOf(month) === year);
    return text.monthsOf(format.list(months.map(format.shortMonth)), year);
  });
  return byYear.length > 0 ? [text.champion(byYear.join('; '))] : [];
}

/** The points of all time and of this month, with the places that they give in a server, and the titles. */
function championshipLines(services: Services, board: Board, player: Player, language: Language): string[] {
  const { scores, members } = services;
  const { userId, guildId } = player;
  const servers =
    guildId === null ? members.namesOf(userId).flatMap((each) => each.guildId || []) : [guildId];
  function pointsLine(label: string, span: string): string[] {
    const standings = servers.flatMap(
      (server) => rankingOf(scores, board, span, server).standingOf(userId) ?? [],
    );
    const [first] = standings;
    if (!first) return [];
    const points = standings.reduce((sum, { score }) => sum + score, 0);
    const line = `${label}: **${figureOf(board, points, language)}**`;
    return [guildId === null ? line : `${line} · ${placeOf(first, language)}`];
  }
  return [
    ...pointsLine(board.text(language).name, ALL_TIME),
    ...pointsLine(communityText[language].profile.championship, spanOf('month')),
    ...titlesLine(services, board, userId, servers, language),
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
  const scope = `-# ${player.guildId === null ? text.everywhere : text.here}`;
  const heading = `**${text.trophies(earned.length, earned.length + goals.length)}**`;
  return {
    embeds: [
      {
        color: COLOURS.info,
        author: { name: player.displayName },
        description: [scope, ...lines, heading, shelf.join(WIDE_SPACE)].join('\n').trim(),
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
