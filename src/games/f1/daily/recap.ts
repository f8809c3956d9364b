// What a server is told of its daily races: in its home channel's morning post, or else by the day's first driver.
import { monthOf, today } from '../../../calendar.ts';
import { isDay } from '../../../community/boards/board.ts';
import {
  type Audience,
  PODIUM_PLACES,
  placeMark,
  standingLine,
  winnersLine,
} from '../../../community/boards/cards.ts';
import { leadersOf, rankingOf } from '../../../community/boards/ranking.ts';
import type { Services } from '../../../community/game.ts';
import { someNames } from '../../../community/members/some-names.ts';
import type { Message } from '../../../discord/message.ts';
import { namesThatFit } from '../../../text/names.ts';
import { DAILY_BOARD } from '../boards.ts';
import { RACE_COLOUR } from '../cards/look.ts';
import { raceText } from '../text/index.ts';
import { invitation } from './cards.ts';

/** The drivers behind the podium are named for as long as their names fit in about two lines on a phone. */
const NAMES_LENGTH = 70;
const MOST_DRIVERS_READ = 25;

/** Those who are not on the podium's lines: first any who share its last medal, and then the rest. */
function othersLines(
  { scores, members }: Services,
  { guildId, language }: Audience,
  day: string,
  room: number,
): string[] {
  const { recap } = raceText[language];
  const placed = scores.top(DAILY_BOARD, day, guildId, MOST_DRIVERS_READ);
  const { score, place = 0 } = placed.slice(0, PODIUM_PLACES).at(-1) ?? {};
  const medallists = scores.size(DAILY_BOARD, day, guildId, score);
  const drivers = scores.size(DAILY_BOARD, day, guildId);
  const names = placed.map(({ userId }) => members.shortName({ userId, guildId }, language));
  const groups = [
    {
      from: PODIUM_PLACES,
      to: medallists,
      say: (list: string) => `${placeMark(place, language)} ${recap.too(list)}`,
    },
    { from: medallists, to: drivers, say: recap.alsoDrove },
  ].filter(({ from, to }) => to > from);
  return groups.map(({ from, to, say }) => {
    const named = namesThatFit(names.slice(from, to), room / groups.length);
    return say(someNames(named, to - from, language));
  });
}

function titleOf({ scores }: Services, { guildId, language }: Audience, span: string): string {
  const { recap, format } = raceText[language];
  if (!isDay(span)) return `🏆 ${recap.monthTitle(format.month(span))}`;
  const winners = leadersOf(scores, DAILY_BOARD, span, guildId).count;
  return winners > 1 ? `🏆 ${recap.sharedTitle(winners)}` : `📅 ${recap.title(format.date(span))}`;
}

/** The podium of yesterday or of last month, and who leads that month or has won it. */
export function recapCard(
  services: Services,
  audience: Audience,
  span: string,
  moreLines: string[] = [],
): Message {
  const { scores } = services;
  const { guildId, language } = audience;
  const { recap } = raceText[language];
  const podium = rankingOf(scores, DAILY_BOARD, span, guildId).top.slice(0, PODIUM_PLACES);
  const leaders = leadersOf(scores, DAILY_BOARD, monthOf(span), guildId);
  // A lead that is shared takes another line.
  const room = leaders.count > 1 ? NAMES_LENGTH / 2 : NAMES_LENGTH;
  const description = [
    ...podium.map((standing) => standingLine(services, { board: DAILY_BOARD, ...audience }, standing)),
    ...(isDay(span) ? othersLines(services, audience, span, room) : []),
    ...winnersLine(
      services,
      audience,
      leaders,
      monthOf(span) === monthOf(today()) ? recap.leader : recap.champion,
    ),
    ...moreLines,
  ].join('\n');
  const title = titleOf(services, audience, span);
  return { embeds: [{ color: RACE_COLOUR, title, description }], rows: invitation(language) };
}
