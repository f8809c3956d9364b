import { communityText } from '../../../community/text/index.ts';
import { escapeMarkdown } from '../../../discord/markdown.ts';
import type { Button, Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import { POINTS_PER_CREDIT, SPRINT_TICKS } from '../rules/constants.ts';
import type { RaceEvent } from '../rules/race.ts';
import {
  isOnTheDaysRoad,
  isWaiting,
  KINDS,
  pausesLeft,
  type RaceKind,
  type RaceSession,
  slotOf,
} from '../session.ts';
import { type RaceText, raceText } from '../text/index.ts';
import { drawTrack, TRACK_WIDTH } from './track.ts';

export const RACE_COLOUR = 0xe0483e;
export const CONTROLS = ['left', 'go', 'right', 'speed', 'pause', 'stop'] as const;
export type Control = (typeof CONTROLS)[number];

/** Whose race it is, as of their latest request. */
export type Driver = Pick<Request, 'userId' | 'displayName' | 'guildId' | 'language' | 'shard'>;

export type News = RaceEvent | 'noPausesLeft';

export interface Conditions {
  readonly paused: boolean;
  /** Timed frames are held up, so only presses move the race. */
  readonly slow: boolean;
  readonly news: News | undefined;
  readonly reopened: boolean;
  readonly unsaved: boolean;
}

/** For so many ticks, a race that has no briefing says what to do. */
const OPENING_TICKS = 5;

const DASHBOARD = [
  ['score', 'speed'],
  ['lives', 'credits'],
] as const;
/** Stop cannot be undone, so a whole row lies between it and the steering. */
const LAYOUT: Control[][] = [['left', 'go', 'right'], ['speed', 'pause'], ['stop']];
const STYLES: Partial<Record<Control, Button['style']>> = {
  left: 'primary',
  right: 'primary',
  stop: 'danger',
};
const TITLE_EMOJI: Record<RaceKind, string> = {
  classic: '🏎️',
  step: '👣',
  daily: '📅',
  dailyPractice: '📅',
  practice: '🔧',
  grandPrix: '🏁',
};
const CONTROL_EMOJI = { left: '⬅️', go: '⬆️', right: '➡️', speed: '⚡', pause: '⏯️', stop: '⏹️' };

/** Says what race it is and whose, the same in every frame. */
export function titleOf({ language, displayName }: Driver, { kind }: RaceSession): string {
  return `${TITLE_EMOJI[kind]} **${raceText[language].titles[kind]}** · ${escapeMarkdown(displayName)}`;
}

export function screenOf(text: RaceText, { race }: RaceSession, hideTraffic: boolean): string {
  const [top, bottom] = DASHBOARD.map((keys) => {
    const [left = '', right = ''] = keys.map((key) => `${text.labels[key]} ${text.format.number(race[key])}`);
    return left.padEnd(TRACK_WIDTH - right.length) + right;
  });
  return `\`\`\`\n${top}\n${bottom}\n${drawTrack(hideTraffic ? { ...race, waves: [] } : race)}\n\`\`\``;
}

/** What a sprint says before its first press: whether it is ranked, and where it will count. */
function stakesOf({ briefings }: RaceText, driver: Driver, { kind, guildId, unranked }: RaceSession): string {
  if (unranked) return communityText[driver.language].boards.unrankedToday;
  if (kind === 'grandPrix' || kind === 'practice' || kind === 'dailyPractice') return briefings[kind];
  if (guildId === null) return briefings.rankedAlone;
  return guildId === driver.guildId ? briefings.rankedHere : briefings.rankedElsewhere;
}

/** The lines between the title and the track. */
function briefing(text: RaceText, driver: Driver, session: RaceSession, conditions: Conditions): string[] {
  if (conditions.reopened && !isWaiting(session)) return [text.stillOpen];
  if (conditions.paused && session.race.wrecked) return [text.crash];
  if (!isWaiting(session)) return [];
  const { howToDrive, pauses } = text.briefings;
  return [
    stakesOf(text, driver, session),
    KINDS[session.kind].ranked ? `${howToDrive} ${pauses}` : howToDrive,
  ];
}

function status(text: RaceText, session: RaceSession, { paused, slow, news }: Conditions): string {
  const { ticks, score } = session.race;
  if (isWaiting(session)) return text.status.ready;
  if (paused) return KINDS[session.kind].ranked ? text.pausedWith(pausesLeft(session)) : text.status.paused;
  if (news) return text.news[news];
  if (slow) return text.status.slow;
  if (slotOf(session) !== 'solo') return text.ticksLeft(SPRINT_TICKS - ticks);
  if (ticks < OPENING_TICKS) return text.status.opening;
  return text.nextCredit((Math.floor(score / POINTS_PER_CREDIT) + 1) * POINTS_PER_CREDIT);
}

function practiceButton(text: RaceText, owner: string): Button {
  return { id: { command: 'f1', action: 'practice', owner }, label: text.buttons.practice, emoji: '🔧' };
}

export function shareButton(text: RaceText, owner: string, raceId: string): Button {
  const id = { command: 'f1', action: 'share', owner, detail: raceId };
  return { id, label: text.buttons.share, emoji: '📣', style: 'primary' };
}

/** The buttons that lead from a race to another of its kind. A Grand Prix has them on its own card. */
export function againButtons({ language, userId: owner }: Driver, session: RaceSession): Button[] {
  const text = raceText[language];
  const slot = slotOf(session);
  if (slot === 'grandPrix') return [];
  const id = { command: 'f1', action: 'start', owner, detail: slot === 'solo' ? session.kind : 'daily' };
  if (slot === 'solo') return [{ id, label: text.buttons.again, emoji: '🏎️' }];
  return [{ id, label: text.buttons.todaysRoad, emoji: '📅' }, practiceButton(text, owner)];
}

function controls(text: RaceText, owner: string, session: RaceSession, paused: boolean): Button[][] {
  const { id, kind } = session;
  const pauseLabel = isWaiting(session) ? text.buttons.start : text.buttons.resume;
  const rows: Button[][] = LAYOUT.map((row) =>
    row
      .filter((action) => action !== 'pause' || kind !== 'step')
      .map((action) => ({
        id: { command: 'f1', action, owner, detail: id },
        label: action === 'pause' && paused ? pauseLabel : text.controls[action],
        emoji: CONTROL_EMOJI[action],
        style: STYLES[action],
      })),
  );
  if (isWaiting(session) && isOnTheDaysRoad(session)) rows.at(-1)?.push(practiceButton(text, owner));
  return rows;
}

/**
 * From the track down, every frame has the same number of lines, so the buttons never move under a thumb.
 * `unsharedId` names an earlier finish that the frame offers to share.
 */
export function raceFrame(
  driver: Driver,
  session: RaceSession,
  conditions: Conditions,
  unsharedId?: string,
): Message {
  const text = raceText[driver.language];
  const lines = [
    titleOf(driver, session),
    ...briefing(text, driver, session, conditions),
    screenOf(text, session, conditions.paused && session.sprint !== undefined),
    status(text, session, conditions),
  ];
  const rows = controls(text, driver.userId, session, conditions.paused);
  if (unsharedId) rows.at(-1)?.push(shareButton(text, driver.userId, unsharedId));
  return { content: lines.join('\n'), rows };
}

/** What a race's message becomes when a newer one takes over. */
export function movedCard(driver: Driver, session: RaceSession): Message {
  return { content: `${titleOf(driver, session)}\n${raceText[driver.language].moved}` };
}

/** The answer to a button of an earlier message, when no race of its kind is open any more. */
export function outdatedCard(driver: Driver, latest: RaceSession): Message {
  const again = againButtons(driver, latest);
  return {
    content: raceText[driver.language].outdated(escapeMarkdown(driver.displayName)),
    rows: again.length > 0 ? [again] : [],
  };
}
