import { placeMark } from '../../../community/boards/cards.ts';
import type { Services } from '../../../community/game.ts';
import { communityText } from '../../../community/text/index.ts';
import { COLOURS } from '../../../discord/card.ts';
import { detailsButton } from '../../../discord/details.ts';
import { relativeTime } from '../../../discord/markdown.ts';
import type { Button, Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import { GRAND_PRIX_BOARD } from '../boards.ts';
import type { GrandPrix } from '../grand-prix/grand-prix.ts';
import { type GridPlace, scorersOf } from '../grand-prix/standings.ts';
import { LEAST_SCORERS, SPRINT_TICKS } from '../rules/constants.ts';
import { raceText } from '../text/index.ts';
import { podiumOf } from './podium.ts';
import { RACE_COLOUR } from './race.ts';

/** The number of a game night's own post. The cards that members ask for count from 1. */
export const POSTED_CARD = 0;

const PLACES_WHILE_RACING = 6;
const PLACES_WITH_PODIUM = 5;
/** With the longest names, more would pass an embed's 4,096 characters. */
const PLACES_IN_DETAILS = 30;

type Where = Pick<GrandPrix, 'guildId' | 'language'>;

export function readCardId({ press }: Request): { id: string; number: number } {
  const [id = '', number] = press?.detail.split('.') ?? [];
  return { id, number: Number(number) };
}

const nameOf = ({ members }: Services, { guildId, language }: Where, userId: string): string =>
  members.shortName({ userId, guildId }, language);

function lineOf(services: Services, where: Where, place: GridPlace, index: number): string {
  const { language } = where;
  const { userId, score, shortfall, timeMs, state } = place;
  const { format, grandPrix: text } = raceText[language];
  const name = nameOf(services, where, userId);
  if (state === 'onTheGrid') return `🚦 ${name} · ${text.onTheGrid}`;
  const progress =
    shortfall > 0
      ? `${state === 'driving' ? '🏎️' : '🛑'}\u00a0${SPRINT_TICKS - shortfall}/${SPRINT_TICKS}`
      : `🏁\u00a0${communityText[language].boards.seconds(timeMs / 1000)}`;
  return `${score > 0 ? placeMark(index + 1, language) : '▫️'} ${name} · **${format.number(score)}** · ${progress}`;
}

function linesOf(services: Services, where: Where, standings: GridPlace[], most: number): string[] {
  const lines = standings.slice(0, most).map((place, index) => lineOf(services, where, place, index));
  const unlisted = standings.length - most;
  return unlisted > 0 ? [...lines, raceText[where.language].grandPrix.more(unlisted)] : lines;
}

function buttonsOf({ id, phase, language }: GrandPrix, number: number, hasMore: boolean): Button[] {
  const text = raceText[language].grandPrix;
  const detail = `${id}.${number}`;
  const button = (action: 'join' | 'drive' | 'standings' | 'close', emoji: string): Button => ({
    id: { command: 'f1', action, detail },
    label: text.buttons[action],
    emoji,
    style: action === 'join' ? 'primary' : 'plain',
  });
  const details = hasMore ? [detailsButton('f1', detail, language)] : [];
  if (phase === 'entry')
    return [button('join', '🏎️'), button('standings', '🔄'), button('close', '🔒'), ...details];
  // An entrant who has lost their private message needs a way back to it, after entry has closed too.
  if (phase !== 'over') return [button('drive', '🏎️'), button('standings', '🔄'), ...details];
  return [
    { id: { command: 'f1', action: 'gp' }, label: text.buttons.next, emoji: '🏎️', style: 'primary' },
    ...details,
  ];
}

/** Who leads the cup of its day or, for a race that gave no points, why it gave none. */
function cupLine(services: Services, grandPrix: GrandPrix, scorers: number): string[] {
  const { guildId, language, day } = grandPrix;
  const text = raceText[language].grandPrix;
  const [leader] = day ? services.scores.top(GRAND_PRIX_BOARD, day, guildId, 1) : [];
  return [
    ...(scorers > 0 && scorers < LEAST_SCORERS ? [`-# ${text.noPoints}`] : []),
    ...(leader ? [text.cupLeader(nameOf(services, grandPrix, leader.userId), leader.score)] : []),
  ];
}

function podiumLines(services: Services, grandPrix: GrandPrix, standings: GridPlace[]): string[] {
  const text = raceText[grandPrix.language].grandPrix;
  const scorers = scorersOf(standings);
  return [
    scorers[0] ? text.winner(nameOf(services, grandPrix, scorers[0].userId)) : text.noWinner,
    ...standings
      .slice(0, PLACES_WITH_PODIUM)
      .map((place, index) => lineOf(services, grandPrix, place, index)),
    ...cupLine(services, grandPrix, scorers.length),
  ];
}

function racingLines(services: Services, grandPrix: GrandPrix, standings: GridPlace[]): string[] {
  const { language, phase, until, openerId, night } = grandPrix;
  const text = raceText[language].grandPrix;
  return [
    (phase === 'entry' ? text.entry : text.racing)(relativeTime(until)),
    ...linesOf(services, grandPrix, standings, PLACES_WHILE_RACING),
    ...(night ? [] : [`-# ${text.openedBy(nameOf(services, grandPrix, openerId))}`]),
  ];
}

/** `number` says which of the Grand Prix's cards this is. */
export function grandPrixCard(
  services: Services,
  grandPrix: GrandPrix,
  standings: GridPlace[],
  number: number,
): Message {
  const { language, night, phase } = grandPrix;
  const text = raceText[language].grandPrix;
  const isOver = phase === 'over';
  const roleId = number === POSTED_CARD && !isOver ? night?.roleId : undefined;
  const hasMore = standings.length > (isOver ? PLACES_WITH_PODIUM : PLACES_WHILE_RACING);
  return {
    content: roleId && `<@&${roleId}>`,
    embeds: [
      {
        color: isOver ? COLOURS.won : RACE_COLOUR,
        title: `🏁 ${night ? text.nightTitle : text.title}`,
        description: (isOver ? podiumLines : racingLines)(services, grandPrix, standings).join('\n'),
      },
    ],
    rows: [buttonsOf(grandPrix, number, hasMore)],
    picture: isOver ? podiumOf(services.members, grandPrix, scorersOf(standings)) : undefined,
  };
}

/** The whole field, as far as one message holds it, and always the reader's own place. */
export function grandPrixDetails(
  services: Services,
  { guildId }: GrandPrix,
  standings: GridPlace[],
  { userId, language }: Request,
): Message {
  const where = { guildId, language };
  const own = standings.flatMap((place, index) =>
    place.userId === userId && index >= PLACES_IN_DETAILS ? lineOf(services, where, place, index) : [],
  );
  const description = [...linesOf(services, where, standings, PLACES_IN_DETAILS), ...own].join('\n');
  const title = `🏁 ${raceText[language].grandPrix.title}`;
  return { embeds: [{ color: RACE_COLOUR, title, description: description || undefined }] };
}

/** Undefined if nobody scored. */
export function winnerMessage(
  services: Services,
  grandPrix: GrandPrix,
  standings: GridPlace[],
): Message | undefined {
  const [winner] = scorersOf(standings);
  if (!winner) return undefined;
  const { language } = grandPrix;
  const text = raceText[language].grandPrix;
  return {
    content: text.announcement(nameOf(services, grandPrix, winner.userId), winner.score),
    rows: [buttonsOf(grandPrix, grandPrix.cards, standings.length > 1)],
  };
}

/** What a card becomes when a newer one takes over. Its buttons go on working. */
export function movedGrandPrixCard({ language }: GrandPrix, { rows }: Message): Message {
  return { content: raceText[language].grandPrix.moved, rows };
}
