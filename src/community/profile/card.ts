import { COLOURS } from '../../discord/card.ts';
import type { Message } from '../../discord/message.ts';
import type { Language } from '../../text/languages.ts';
import { ALL_TIME, type Board, type Player, spanOf } from '../boards/board.ts';
import { figureOf, placeMark } from '../boards/cards.ts';
import { rankingOf } from '../boards/ranking.ts';
import type { Game, Services } from '../game.ts';
import type { NamedPlayer } from '../members/members.ts';
import { communityText } from '../text/index.ts';

/** A player's best on a board and, in a server, their place. A championship's place is this month's. */
function boardLines({ scores }: Services, board: Board, player: Player, language: Language): string[] {
  const { userId, guildId } = player;
  const best =
    guildId === null ? scores.overall(board, ALL_TIME, userId) : scores.get(board, ALL_TIME, player)?.score;
  const monthly = board.ranking === 'championship';
  const own =
    guildId === null
      ? undefined
      : rankingOf(scores, board, spanOf(monthly ? 'month' : 'all'), guildId).standingOf(userId);
  const { name } = board.text(language);
  const line = (label: string, score: number, place?: number): string =>
    `${label}: **${figureOf(board, score, language)}**${place ? ` · ${placeMark(place, language)}` : ''}`;
  return [
    ...(best === undefined ? [] : [line(name, best, monthly ? undefined : own?.place)]),
    ...(monthly && own ? [line(communityText[language].profile.championship, own.score, own.place)] : []),
  ];
}

/** What a user has done in one server or, outside a server, everywhere. A banned user has done nothing. */
export function profileCard(
  services: Services,
  games: readonly Game[],
  player: NamedPlayer,
  language: Language,
): Message {
  const text = communityText[language].profile;
  const shown = services.members.isBanned(player) ? [] : games;
  const lines = shown.flatMap((game) => [
    ...game.boards.flatMap((board) => boardLines(services, board, player, language)),
    ...(game.profileLines?.(player, language) ?? []),
  ]);
  const earnedIds = shown.length > 0 ? services.results.trophiesOf(player) : [];
  const trophies = games
    .flatMap((game) => game.trophies)
    .map((each) => ({ ...each, ...each.text(language) }));
  const earned = trophies.filter(({ id }) => earnedIds.includes(id));
  const goals = trophies.filter(({ id }) => !earnedIds.includes(id));
  const sections = [
    lines.length > 0 ? lines : [text.nothing],
    [
      `**${text.trophies(earned.length, trophies.length)}**`,
      ...earned.map(({ emoji, name, goal }) => `${emoji} **${name}** · ${goal}`),
    ],
    goals.length > 0
      ? [`**${text.goals}**`, ...goals.map(({ emoji, name, goal }) => `-# ${emoji} **${name}** · ${goal}`)]
      : [],
  ];
  return {
    embeds: [
      {
        color: COLOURS.info,
        author: { name: player.displayName },
        title: player.guildId === null ? text.everywhere : text.here,
        description: sections
          .map((section) => section.join('\n'))
          .join('\n\n')
          .trim(),
      },
    ],
  };
}
