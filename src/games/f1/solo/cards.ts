import { ALL_TIME } from '../../../community/boards/board.ts';
import type { Services } from '../../../community/game.ts';
import { announcements } from '../../../community/profile/trophies.ts';
import { escapeMarkdown } from '../../../discord/markdown.ts';
import type { Button, Message } from '../../../discord/message.ts';
import { CLASSIC_BOARD } from '../boards.ts';
import { chaseOnBoard } from '../cards/chase.ts';
import type { Driver } from '../cards/driver.ts';
import { POINTS_PER_CREDIT } from '../rules/constants.ts';
import type { RaceEvent } from '../rules/race.ts';
import { type RaceText, raceText } from '../text/index.ts';
import { RACE_TROPHIES } from '../trophies.ts';
import { controlButton, controlRows, screenOf, titleOf } from './screen.ts';
import { pausesLeft, type SoloRace } from './store.ts';

export type News = RaceEvent | 'noPausesLeft';

interface Conditions {
  readonly paused: boolean;
  /** Timed frames are held up, so only presses move the race. */
  readonly slow: boolean;
  readonly news: News | undefined;
  readonly reopened: boolean;
}

/** For so many ticks, a race says what to do. */
const OPENING_TICKS = 5;

function status(text: RaceText, session: SoloRace, { paused, slow, news }: Conditions): string {
  const { ticks, score } = session.race;
  if (paused) return text.pausedWith(pausesLeft(session));
  if (news) return text.news[news];
  if (slow) return text.status.slow;
  if (ticks < OPENING_TICKS) return text.status.opening;
  return text.nextCredit((Math.floor(score / POINTS_PER_CREDIT) + 1) * POINTS_PER_CREDIT);
}

/** From the track down, every frame has the same number of lines, so the buttons never move under a thumb. */
export function raceFrame(driver: Driver, session: SoloRace, conditions: Conditions): Message {
  const { id, kind, race } = session;
  const { paused, reopened } = conditions;
  const text = raceText[driver.language];
  const notice = reopened ? text.stillOpen : paused && race.wrecked && text.crash;
  const lines = [
    titleOf(driver, kind),
    notice,
    screenOf(race, driver.language),
    status(text, session, conditions),
  ];
  const pause = { ...controlButton(driver, 'pause', id), ...(paused && { label: text.buttons.resume }) };
  const middle = [controlButton(driver, 'speed', id), ...(kind === 'classic' ? [pause] : [])];
  return { content: lines.filter(Boolean).join('\n'), rows: controlRows(driver, id, middle) };
}

function anotherGo({ language, userId }: Driver, { kind }: SoloRace): Button[][] {
  const id = { command: 'f1', action: 'start', owner: userId, detail: kind };
  return [[{ id, label: raceText[language].buttons.again, emoji: '🏎️' }]];
}

function outcome(services: Services, driver: Driver, session: SoloRace): string[] {
  const { userId, language } = driver;
  const { kind, guildId, race, unranked } = session;
  const text = raceText[language];
  if (kind === 'step') return [text.unranked];
  const news = announcements(session, RACE_TROPHIES, language);
  if (unranked) return news;
  return [
    ...chaseOnBoard(services, driver, { board: CLASSIC_BOARD, span: ALL_TIME, guildId }),
    text.chase.best(services.scores.overall(CLASSIC_BOARD, ALL_TIME, userId) ?? race.score),
    ...news,
  ];
}

export function finishCard(services: Services, driver: Driver, session: SoloRace, isSaved: boolean): Message {
  const text = raceText[driver.language];
  const lines = [
    titleOf(driver, session.kind),
    screenOf(session.race, driver.language),
    text.ends[session.race.end ?? 'stopped'],
    ...(isSaved ? outcome(services, driver, session) : [text.status.unsaved]),
  ];
  return { content: lines.join('\n'), rows: anotherGo(driver, session) };
}

/** What a race's message becomes when a newer one takes over. */
export function movedCard(driver: Driver, { kind }: SoloRace): Message {
  return { content: `${titleOf(driver, kind)}\n${raceText[driver.language].moved}` };
}

/** The answer to a button of an earlier message, when no race is open any more. */
export function outdatedCard(driver: Driver, latest: SoloRace): Message {
  return {
    content: raceText[driver.language].outdated(escapeMarkdown(driver.displayName)),
    rows: anotherGo(driver, latest),
  };
}
