import { COLOURS } from '../../discord/card.ts';
import { escapeMarkdown, relativeTime } from '../../discord/markdown.ts';
import type { Menu, Message } from '../../discord/message.ts';
import type { Language } from '../../text/languages.ts';
import { shorten } from '../../text/names.ts';
import type { Community, Services } from '../game.ts';
import type { NamedPlayer } from '../members/members.ts';
import { someNames } from '../members/some-names.ts';
import { communityText } from '../text/index.ts';
import {
  ALL_TIME,
  type Board,
  PERIODS,
  type Period,
  periodFor,
  type Standing,
  spanOf,
  type Winners,
} from './board.ts';
import { closingTimeOf } from './championship.ts';
import { isInOvertime, isRankedByPoints, type Leaders, rankingOf, winnersOf } from './ranking.ts';

const MEDALS = ['🥇', '🥈', '🥉'];
export const PODIUM_PLACES = MEDALS.length;
const WINNERS_NAMED = 3;

/** What a board's message shows. Its menus carry this in their ids. */
export interface BoardView {
  readonly board: Board;
  /** The period that was asked for. A board that has no periods keeps it for the next board. */
  readonly period: Period | undefined;
  readonly language: Language;
}

export const placeMark = (place: number, language: Language): string =>
  MEDALS[place - 1] ?? `\`${communityText[language].format.number(place)}\``;

export function figureOf(board: Board, score: number, language: Language): string {
  return (board.text(language).figure ?? communityText[language].boards.points)(score);
}

/** A server, and the language in which a card of it is read. */
export interface Audience {
  readonly guildId: string;
  readonly language: Language;
}

/** The line that `say` gives to these winners, if there are any. */
export function winnersLine(
  { members }: Services,
  { guildId, language }: Audience,
  { listed, count }: Leaders,
  say: (winners: Winners) => string,
): string[] {
  const named = listed
    .slice(0, WINNERS_NAMED)
    .map(({ userId }) => members.shortName({ userId, guildId }, language));
  const names = someNames(named, count, language);
  return listed[0] ? [say({ names, isShared: count > 1, score: listed[0].score })] : [];
}

/** A board's line for one player: the place, the name and the figure. */
export function standingLine(
  { members }: Services,
  { board, guildId, language }: Audience & { board: Board },
  { place, userId, score }: Standing,
  emphasised = false,
): string {
  const entry = `${members.shortName({ userId, guildId }, language)} · ${figureOf(board, score, language)}`;
  return `${placeMark(place, language)} ${emphasised ? `**${entry}**` : entry}`;
}

function menus(boards: readonly Board[], { board, period: asked, language }: BoardView): Menu[] {
  const hasPeriods = board.ranking !== 'rating';
  const period = hasPeriods ? periodFor(board, asked) : asked;
  const { periods } = communityText[language].boards;
  const id = { command: 'leaderboard', detail: [board.id, period, language].join(':') };
  const games = boards.map((each) => ({
    value: each.id,
    label: each.text(language).name,
    selected: each === board,
  }));
  const times = PERIODS.map((each) => ({ value: each, label: periods[each], selected: each === period }));
  return [
    { id: { ...id, action: 'game' }, options: games },
    ...(hasPeriods ? [{ id: { ...id, action: 'period' }, options: times }] : []),
  ];
}

/** Whether a game that is played now could still take a place on it. */
function isOpenToPlay(
  { games, disabledGames }: Community,
  guildId: string,
  board: Board,
  period: Period,
): boolean {
  if (period === 'yesterday' || period === 'last-month') return false;
  return Object.values(disabledGames.leaveOut(guildId, games)).some(({ boards }) => boards.includes(board));
}

/** It is public, so it names the one who asked and never says "you". */
export function leaderboard(
  services: Community,
  boards: readonly Board[],
  view: BoardView,
  asker: NamedPlayer & { guildId: string },
): Message {
  const { board, language } = view;
  const period = periodFor(board, view.period);
  const { guildId, userId } = asker;
  const text = communityText[language].boards;
  const span = spanOf(period);
  const { top, standingOf } = rankingOf(services.scores, board, span, guildId);
  const line = (standing: Standing): string =>
    standingLine(services, { board, guildId, language }, standing, standing.userId === userId);
  const { empty, unplaced } = text[isOpenToPlay(services, guildId, board, period) ? 'open' : 'closed'];
  const lines = top.length > 0 ? top.map(line) : [empty];
  if (!top.some((each) => each.userId === userId)) {
    const own = standingOf(userId);
    lines.push(...(own ? ['…', line(own)] : ['', unplaced(escapeMarkdown(shorten(asker.displayName)))]));
  }
  const winners = period === 'month' && winnersOf(services.scores, board, spanOf('last-month'), guildId);
  if (winners) lines.push(...winnersLine(services, { guildId, language }, winners, text.champion));
  if (isInOvertime(board, span)) {
    const note = period === 'yesterday' ? text.dayInOvertime : text.monthInOvertime;
    lines.push(`-# ${note(relativeTime(closingTimeOf(spanOf('yesterday'))))}`);
  }
  const { name, rankedBy, periodsRankedBy = rankedBy } = board.text(language);
  const byPeriod = span === ALL_TIME ? rankedBy : periodsRankedBy;
  return {
    embeds: [
      {
        color: COLOURS.info,
        title: board.ranking === 'rating' ? `🏆 ${name}` : `🏆 ${name} · ${text.periods[period]}`,
        description: lines.join('\n'),
        footer: { text: isRankedByPoints(board, span) ? text.byPoints : byPeriod },
      },
    ],
    rows: menus(boards, view),
  };
}

/** Outside a server there is nobody to compare with. */
export function personalBests(
  { scores }: Services,
  boards: readonly Board[],
  { userId, displayName, language }: NamedPlayer & { language: Language },
  period: Period | undefined,
): Message {
  const { ownBests, none, periods } = communityText[language].boards;
  const lines = boards.map((board) => {
    // A championship's points are each server's own, so only a day of it can be shown here.
    const asked = periodFor(board, period);
    const shown = isRankedByPoints(board, spanOf(asked)) ? 'today' : asked;
    const best = scores.overall(board, spanOf(shown), userId);
    const line = `${board.text(language).name}: ${best === undefined ? none : `**${figureOf(board, best, language)}**`}`;
    return shown === (period ?? 'all') ? line : `${line} · ${periods[shown]}`;
  });
  const title = period ? `🏆 ${ownBests} · ${periods[period]}` : `🏆 ${ownBests}`;
  return {
    embeds: [{ color: COLOURS.info, author: { name: displayName }, title, description: lines.join('\n') }],
  };
}
