import { PODIUM_PLACES, placeMark } from '../../../community/boards/cards.ts';
import type { Members } from '../../../community/members/members.ts';
import { communityText } from '../../../community/text/index.ts';
import { COLOURS } from '../../../discord/card.ts';
import { relativeTime } from '../../../discord/markdown.ts';
import type { Button, Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import type { GrandPrix } from '../grand-prix/grand-prix.ts';
import type { GridPlace } from '../grand-prix/standings.ts';
import { podiumPicture } from '../pictures/podium.ts';
import { SPRINT_TICKS } from '../rules/constants.ts';
import { raceText } from '../text/index.ts';
import { RACE_COLOUR } from './race.ts';

/** With the longest names, more would pass an embed's 4,096 characters. */
const MOST_LINES = 30;

export function readCardId({ press }: Request): { id: string; number: number } {
  const [id = '', number] = press?.detail.split('.') ?? [];
  return { id, number: Number(number) };
}

function lineOf(
  members: Members,
  { guildId, language }: GrandPrix,
  entrant: GridPlace,
  index: number,
): string {
  const { userId, score, shortfall, timeMs, state } = entrant;
  const { format, grandPrix: text } = raceText[language];
  const name = members.name({ userId, guildId }, language);
  if (state === 'onTheGrid') return `🚦 ${name} · ${text.onTheGrid}`;
  const progress =
    shortfall > 0
      ? `${state === 'driving' ? '🏎️' : '🛑'} ${SPRINT_TICKS - shortfall}/${SPRINT_TICKS}`
      : `🏁 ${communityText[language].boards.seconds(timeMs / 1000)}`;
  return `${score > 0 ? placeMark(index + 1, language) : '▫️'} ${name} · **${format.number(score)}** · ${progress}`;
}

function buttonsOf({ id, phase, language }: GrandPrix, number: number): Button[] {
  const text = raceText[language].grandPrix;
  const button = (action: 'join' | 'standings' | 'close', emoji: string): Button => ({
    id: { command: 'f1', action, detail: `${id}.${number}` },
    label: text.buttons[action],
    emoji,
    style: action === 'join' ? 'primary' : 'plain',
  });
  if (phase === 'over')
    return [{ id: { command: 'f1', action: 'gp' }, label: text.buttons.next, emoji: '🏎️', style: 'primary' }];
  const standings = button('standings', '🔄');
  return phase === 'entry' ? [button('join', '🏎️'), standings, button('close', '🔒')] : [standings];
}

/** `number` says which of the Grand Prix's cards this is. */
export function grandPrixCard(
  members: Members,
  grandPrix: GrandPrix,
  standings: GridPlace[],
  number: number,
): Message {
  const { guildId, openerId, language, phase, until } = grandPrix;
  const { format, grandPrix: text } = raceText[language];
  const nameOf = (userId: string): string => members.name({ userId, guildId }, language);
  const podium = standings.filter(({ score }) => score > 0).slice(0, PODIUM_PLACES);
  const deadline = relativeTime(until);
  const news = {
    entry: text.entry(deadline),
    racing: text.racing(deadline),
    over: podium[0] ? text.winner(nameOf(podium[0].userId)) : text.noWinner,
  };
  const lines = standings
    .slice(0, MOST_LINES)
    .map((entrant, index) => lineOf(members, grandPrix, entrant, index));
  if (standings.length > MOST_LINES) lines.push(text.more(standings.length - MOST_LINES));
  const picture = (): Buffer =>
    podiumPicture(
      podium.map(({ userId, score }) => ({
        name: members.plainName({ userId, guildId }) ?? '',
        score: format.number(score),
      })),
    );
  return {
    embeds: [
      {
        color: phase === 'over' ? COLOURS.won : RACE_COLOUR,
        title: `🏁 ${text.title}`,
        description: [news[phase], lines.join('\n'), `-# ${text.openedBy(nameOf(openerId))}`]
          .filter(Boolean)
          .join('\n\n'),
      },
    ],
    rows: [buttonsOf(grandPrix, number)],
    picture: phase === 'over' ? picture : undefined,
  };
}

/** What a card becomes when a newer one takes over. Its buttons go on working. */
export function movedGrandPrixCard({ language }: GrandPrix, { rows }: Message): Message {
  return { content: raceText[language].grandPrix.moved, rows };
}
