import { placeMark, winnersLine } from '../../../community/boards/cards.ts';
import { leadersAmong, leadersOf } from '../../../community/boards/ranking.ts';
import type { Services } from '../../../community/game.ts';
import { communityText } from '../../../community/text/index.ts';
import { COLOURS } from '../../../discord/card.ts';
import { detailsButton } from '../../../discord/details.ts';
import { relativeTime } from '../../../discord/markdown.ts';
import type { Button, Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import type { Language } from '../../../text/languages.ts';
import { GRAND_PRIX_BOARD } from '../boards.ts';
import { RACE_COLOUR } from '../cards/look.ts';
import { podiumOf } from '../cards/podium.ts';
import { LEAST_SCORERS } from '../limits.ts';
import { WAVES } from '../sprint/rules/road.ts';
import { raceText } from '../text/index.ts';
import type { GrandPrix } from './grand-prix.ts';
import { type GridPlace, scorersOf } from './standings.ts';

/** The number of a game night's own post. The cards that members ask for count from 1. */
export const POSTED_CARD = 0;

const PLACES_WHILE_RACING = 6;
const PLACES_WITH_PODIUM = 5;
/** With the longest names, more would pass an embed's 4,096 characters. */
const PLACES_IN_DETAILS = 30;

/** An entrant who has lost their private message needs a way back to it, after entry has closed too. */
const ACTIONS = {
  entry: ['join', 'standings', 'close'],
  racing: ['drive', 'standings'],
  over: ['gp'],
} as const;
const EMOJI = { join: '🏎️', drive: '🏎️', gp: '🏎️', standings: '🔄', close: '🔒' };

export type View = GrandPrix & { readonly standings: GridPlace[]; readonly isOnHold: boolean };

export function readCardId({ press }: Request): { id: string; number: number } {
  const [id = '', number] = press?.detail.split('.') ?? [];
  return { id, number: Number(number) };
}

function lineOf({ members }: Services, { guildId, language }: View, gridPlace: GridPlace): string {
  const { userId, place, score, waves } = gridPlace;
  const { format, grandPrix: text } = raceText[language];
  const name = members.shortName({ userId, guildId }, language);
  if (waves === 0) return `🚦 ${name} · ${text.onTheGrid}`;
  const line = `${score > 0 ? placeMark(place, language) : '▫️'} ${name} · **${format.number(score)}**`;
  return waves === undefined ? line : `${line} · 🏎️\u00a0${waves}/${WAVES}`;
}

function linesOf(services: Services, view: View, most: number): string[] {
  const lines = view.standings.slice(0, most).map((place) => lineOf(services, view, place));
  const unlisted = view.standings.length - most;
  return unlisted > 0 ? [...lines, raceText[view.language].grandPrix.more(unlisted)] : lines;
}

const actionButton = (action: keyof typeof EMOJI, detail: string, language: Language): Button => ({
  id: { command: 'f1', action, detail },
  label: raceText[language].grandPrix.buttons[action],
  emoji: EMOJI[action],
  style: action === 'join' || action === 'gp' ? 'primary' : 'plain',
});

function buttonsOf({ id, phase, language }: View, number: number, hasMore: boolean): Button[] {
  const detail = `${id}.${number}`;
  const buttons = ACTIONS[phase].map((action) => actionButton(action, detail, language));
  return hasMore ? [...buttons, detailsButton('f1', detail, language)] : buttons;
}

function podiumLines(services: Services, view: View): string[] {
  const { guildId, language, day, standings } = view;
  const text = raceText[language].grandPrix;
  const winners = leadersAmong(scorersOf(standings));
  const scorers = scorersOf(standings).length;
  const leaders = day ? leadersOf(services.scores, GRAND_PRIX_BOARD, day, guildId) : leadersAmong([]);
  const [winner = text.noWinner] = winnersLine(services, view, winners, text.winner);
  return [
    winners.count > 1 ? text.sharedWin(winners.count) : winner,
    ...standings.slice(0, PLACES_WITH_PODIUM).map((place) => lineOf(services, view, place)),
    ...(scorers > 0 && scorers < LEAST_SCORERS ? [`-# ${text.noPoints}`] : []),
    ...winnersLine(services, view, leaders, text.cupLeader),
  ];
}

function racingLines(services: Services, view: View): string[] {
  const { guildId, language, phase, until, openerId, night, isOnHold } = view;
  const text = raceText[language].grandPrix;
  const opener = openerId
    ? services.members.shortName({ userId: openerId, guildId }, language)
    : communityText[language].formerPlayer;
  return [
    isOnHold ? text.onHold : (phase === 'entry' ? text.entry : text.racing)(relativeTime(until)),
    ...linesOf(services, view, PLACES_WHILE_RACING),
    ...(night ? [] : [`-# ${text.openedBy(opener)}`]),
  ];
}

/** `number` says which of the Grand Prix's cards this is. */
export function grandPrixCard(services: Services, view: View, number: number): Message {
  const { language, night, phase, standings } = view;
  const { titles, grandPrix: text } = raceText[language];
  const isOver = phase === 'over';
  const roleId = number === POSTED_CARD ? night?.roleId : undefined;
  const title = `🏁 ${night ? text.nightTitle : titles.grandPrix}`;
  const description = (isOver ? podiumLines : racingLines)(services, view).join('\n');
  return {
    content: roleId && `<@&${roleId}>`,
    // An edit pings nobody, but Discord rebuilds the message's mentions from it.
    rolePings: roleId ? [roleId] : undefined,
    embeds: [{ color: isOver ? COLOURS.won : RACE_COLOUR, title, description }],
    rows: [buttonsOf(view, number, standings.length > (isOver ? PLACES_WITH_PODIUM : PLACES_WHILE_RACING))],
    picture: isOver ? podiumOf(services.members, view, scorersOf(standings)) : undefined,
  };
}

/** The whole field, as far as one message holds it, and always the reader's own place. */
export function grandPrixDetails(services: Services, shown: View, { userId, language }: Request): Message {
  const view = { ...shown, language };
  const own = view.standings.slice(PLACES_IN_DETAILS).filter((place) => place.userId === userId);
  const lines = [
    ...linesOf(services, view, PLACES_IN_DETAILS),
    ...own.map((place) => lineOf(services, view, place)),
  ];
  const title = `🏁 ${raceText[language].titles.grandPrix}`;
  return { embeds: [{ color: RACE_COLOUR, title, description: lines.join('\n') || undefined }] };
}

/** Undefined if nobody scored. */
export function winnerMessage(services: Services, view: View): Message | undefined {
  const { language, standings, cards } = view;
  const [content] = winnersLine(
    services,
    view,
    leadersAmong(scorersOf(standings)),
    raceText[language].grandPrix.announcement,
  );
  return content ? { content, rows: [buttonsOf(view, cards, standings.length > 1)] } : undefined;
}
