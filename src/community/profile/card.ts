import { COLOURS } from '../../discord/card.ts';
import { detailsButton } from '../../discord/details.ts';
import type { Message } from '../../discord/message.ts';
import type { Language } from '../../text/languages.ts';
import { ALL_TIME, type Board, type Player, spanOf } from '../boards/board.ts';
import { figureOf, PODIUM_PLACES, placeMark } from '../boards/cards.ts';
import { rankingOf } from '../boards/ranking.ts';
import type { Game, Services } from '../game.ts';
import type { NamedPlayer } from '../members/members.ts';
import { communityText } from '../text/index.ts';
import type { Trophy } from './trophies.ts';

const NO_BREAK_SPACE = '\u00a0';
const WIDE_SPACE = '\u2003';

/** A player's figure on a board and, in a server, their place. A championship's place is this month's. */
function boardLines({ scores }: Services, board: Board, player: Player, language: Language): string[] {
  const { userId, guildId } = player;
  const { profile: text, format } = communityText[language];
  const score =
    guildId === null ? scores.overall(board, ALL_TIME, userId) : scores.get(board, ALL_TIME, player)?.score;
  if (score === undefined) return [];
  const { name } = board.text(language);
  const figure = figureOf(board, score, language);
  const best = text.best(format.number(score));
  const figures = { best, championship: best, rating: text.rating(figure), sum: `**${figure}**` };
  const line = `${name}: ${figures[board.ranking]}`;
  const monthly = board.ranking === 'championship';
  const own =
    guildId && rankingOf(scores, board, spanOf(monthly ? 'month' : 'all'), guildId).standingOf(userId);
  if (!own) return [line];
  const place = own.place > PODIUM_PLACES ? text.place(own.place) : placeMark(own.place, language);
  if (!monthly) return [`${line} · ${place}`];
  return [line, `${text.championship}: **${figureOf(board, own.score, language)}** · ${place}`];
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
    ...game.boards.flatMap((board) => boardLines(services, board, player, language)),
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
