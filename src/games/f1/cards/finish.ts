import { ALL_TIME, type Standing } from '../../../community/boards/board.ts';
import type { Services } from '../../../community/game.ts';
import { announcements } from '../../../community/profile/trophies.ts';
import { communityText } from '../../../community/text/index.ts';
import type { Message } from '../../../discord/message.ts';
import type { Language } from '../../../text/languages.ts';
import { CLASSIC_BOARD, DAILY_BOARD } from '../boards.ts';
import type { GridPlace } from '../grand-prix/standings.ts';
import { type Square, stripOf } from '../rules/strip.ts';
import { isWaiting, KINDS, type RaceSession, timeOf } from '../session.ts';
import type { SprintResult } from '../sprint-result.ts';
import { raceText } from '../text/index.ts';
import { RACE_TROPHIES } from '../trophies.ts';
import { againButtons, type Driver, screenOf, shareButton, titleOf } from './race.ts';

const SQUARES: Record<Square, string> = { fast: '🟪', clean: '🟩', crashed: '🟥', unreached: '⬛' };

export const drawStrip = (strip: readonly Square[]): string =>
  strip.map((square) => SQUARES[square]).join('');

/** A server's places are shown only in that server. */
const isInItsServer = (driver: Driver, session: RaceSession): boolean => driver.guildId === session.guildId;

type Placed = SprintResult & { readonly userId: string };

/** In whatever it is that ranks one above the other. Only a sprint is ranked by more than its score. */
function gapBetween(own: Placed, rival: Placed, language: Language): string {
  const { points, seconds } = communityText[language].boards;
  if (own.score === rival.score && own.shortfall !== rival.shortfall)
    return raceText[language].chase.ticks(own.shortfall - rival.shortfall);
  if (own.score === rival.score && own.timeMs !== rival.timeMs)
    return seconds((own.timeMs - rival.timeMs) / 1000);
  return points(rival.score - own.score);
}

/** The place, and the gap to the one above. */
function chase(
  { members }: Services,
  { guildId, language }: Driver,
  { place, drivers, own, rival }: { place: number; drivers: number; own: Placed; rival?: Placed },
): string {
  const text = raceText[language].chase;
  if (!rival) return `${text.place(place, drivers)} · ${text.leading}`;
  const name = members.name({ userId: rival.userId, guildId }, language);
  return `${text.place(place, drivers)} · ${text.behind(gapBetween(own, rival, language), name)}`;
}

function onTheBoard(services: Services, driver: Driver, session: RaceSession): string[] {
  const { scores } = services;
  const { userId, language } = driver;
  const { guildId } = session;
  const [board, span] = session.kind === 'daily' ? [DAILY_BOARD, session.day] : [CLASSIC_BOARD, ALL_TIME];
  const best = raceText[language].chase.best(scores.overall(board, ALL_TIME, userId) ?? session.race.score);
  const own =
    guildId !== null && isInItsServer(driver, session) && scores.standing(board, span, guildId, userId);
  if (!own) return [best];
  const timed = (entry: Omit<Standing, 'place'>): Placed => ({
    ...entry,
    timeMs: board === DAILY_BOARD ? entry.tiebreak : 0,
  });
  const rival = scores.above(board, span, guildId, own);
  const drivers = scores.size(board, span, guildId);
  return [
    chase(services, driver, { place: own.place, drivers, own: timed(own), rival: rival && timed(rival) }),
    best,
  ];
}

/** The standings of a race's Grand Prix. They are empty for any other race. */
export interface Grid {
  readonly places: GridPlace[];
  readonly isEntryClosed: boolean;
}

function inTheGrandPrix(
  services: Services,
  driver: Driver,
  session: RaceSession,
  { places, isEntryClosed }: Grid,
): string[] {
  const { seeTheCard, soFar, final } = raceText[driver.language].grandPrix;
  const index = places.findIndex(({ userId }) => userId === driver.userId);
  const own = places[index];
  if (!own?.score || !isInItsServer(driver, session)) return [seeTheCard];
  const line = chase(services, driver, {
    place: index + 1,
    drivers: places.length,
    own,
    rival: places[index - 1],
  });
  const isFinal = isEntryClosed && places.every(({ state }) => state === 'home');
  return isFinal ? [`${final}: ${line}`] : [`${soFar}: ${line}`, seeTheCard];
}

function outcome(services: Services, driver: Driver, session: RaceSession, grid: Grid): string[] {
  const { language } = driver;
  const text = raceText[language];
  const { kind, race, sprint, day } = session;
  if (isWaiting(session)) {
    if (session.timedOut) return [text.grandPrix.missed];
    return [grid.isEntryClosed ? text.grandPrix.withdrew : text.noTrySpent];
  }
  const time = communityText[language].boards.seconds(timeOf(session) / 1000);
  const lines = sprint ? [`${drawStrip(stripOf(race))} ${time}`, `-# ${text.stripKey}`] : [];
  if (kind === 'daily' && session.streak !== undefined)
    lines.push(`${text.format.date(day)} · ${text.streak(session.streak)}`);
  if (kind === 'grandPrix') lines.push(...inTheGrandPrix(services, driver, session, grid));
  else if (!session.unranked)
    lines.push(...(KINDS[kind].ranked ? onTheBoard(services, driver, session) : [text.unranked]));
  return [...lines, ...announcements(session, RACE_TROPHIES, language)];
}

export function finishCard(
  services: Services,
  driver: Driver,
  session: RaceSession,
  { unsaved, grid }: { unsaved: boolean; grid: Grid },
): Message {
  const text = raceText[driver.language];
  const { id, kind, race, sprint } = session;
  const buttons = [
    ...(kind === 'daily' && sprint?.shown && !unsaved ? [shareButton(text, driver.userId, id)] : []),
    ...againButtons(driver, session),
  ];
  const lines = [
    titleOf(driver, session),
    screenOf(text, session, isWaiting(session)),
    ...(isWaiting(session) ? [] : [text.ends[session.timedOut ? 'timedOut' : (race.end ?? 'stopped')]]),
    ...(unsaved ? [text.status.unsaved] : outcome(services, driver, session, grid)),
  ];
  return { content: lines.join('\n'), rows: buttons.length > 0 ? [buttons] : [] };
}
