import { DAY_MS, isWaitOver, MINUTE_MS, today } from '../../../calendar.ts';
import type { Database } from '../../../storage/database.ts';
import { newSessionId, Sessions } from '../../../storage/sessions.ts';
import type { Language } from '../../../text/languages.ts';
import { SPRINT_TICKS } from '../rules/constants.ts';
import { isWaiting, type RaceSession } from '../session.ts';
import { resultOf, type SprintResult } from '../sprint-result.ts';

const ENTRY_MS = 10 * MINUTE_MS;
const LEAST_TIME_TO_FINISH_MS = 4 * MINUTE_MS;
/** Leaves room for crashes, pauses and a late start, however slow the host has made the ticks. */
const TIME_TO_FINISH_IN_TICKS = 2.4 * SPRINT_TICKS;
/** A slow Discord slows the races, and must not cost anyone the rest of their road. */
const EXTRA_TIME_MS = 6 * MINUTE_MS;
export const KEPT_MS = 7 * DAY_MS;

export interface Entrant {
  readonly userId: string;
  /** Absent while their race is open. */
  readonly result?: SprintResult;
  /** Their race had been slowed, and was still running when the time to finish ran out. */
  readonly hasExtraTime?: boolean;
}

export interface GrandPrix {
  /** It also names the road, which takes the installation's secret to work out. */
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  /** Empty on game night, and once they have been erased. */
  readonly openerId: string;
  /** Only on game night. `messageId` is its post's, until that has been given the podium. */
  readonly night?: { readonly roleId?: string; readonly messageId?: string };
  readonly language: Language;
  /** How many cards members have asked for. Only the last keeps itself up to date, as does a game night's post. */
  readonly cards: number;
  readonly phase: 'entry' | 'racing' | 'extraTime' | 'over';
  /** When the phase ends by itself, as `Date.now()` counts. Once it is over, when it is forgotten. */
  readonly until: number;
  readonly entrants: readonly Entrant[];
  /** The day of its podium, on which its points count. */
  readonly day?: string;
  /** It is over, and the message that names its winner has yet to be sent. */
  readonly unannounced?: boolean;
}

export function openEntry(
  opening: Pick<GrandPrix, 'guildId' | 'channelId' | 'openerId' | 'night' | 'language'>,
): GrandPrix {
  return {
    ...opening,
    id: newSessionId(),
    cards: 0,
    phase: 'entry',
    until: Date.now() + ENTRY_MS,
    entrants: [],
  };
}

function lengthOf(phase: GrandPrix['phase'], tickMs: number): number {
  const racing = Math.max(LEAST_TIME_TO_FINISH_MS, TIME_TO_FINISH_IN_TICKS * tickMs);
  return { entry: ENTRY_MS, racing, extraTime: EXTRA_TIME_MS, over: KEPT_MS }[phase];
}

export const isPhaseOver = ({ phase, until }: GrandPrix, tickMs: number): boolean =>
  isWaitOver(until, lengthOf(phase, tickMs));

export function closeEntry(grandPrix: GrandPrix, tickMs: number): GrandPrix {
  const closedAt = Math.min(Date.now(), grandPrix.until);
  return { ...grandPrix, phase: 'racing', until: closedAt + lengthOf('racing', tickMs) };
}

export const beginExtraTime = (grandPrix: GrandPrix, wasSlowed: (userId: string) => boolean): GrandPrix => ({
  ...grandPrix,
  phase: 'extraTime',
  until: Math.min(Date.now(), grandPrix.until) + EXTRA_TIME_MS,
  entrants: grandPrix.entrants.map((entrant) =>
    !entrant.result && wasSlowed(entrant.userId) ? { ...entrant, hasExtraTime: true } : entrant,
  ),
});

export const conclude = (grandPrix: GrandPrix): GrandPrix => ({
  ...grandPrix,
  phase: 'over',
  until: Date.now() + KEPT_MS,
  day: today(),
  unannounced: true,
});

export const without = (grandPrix: GrandPrix, userId: string): GrandPrix => ({
  ...grandPrix,
  entrants: grandPrix.entrants.filter((entrant) => entrant.userId !== userId),
});

/** Someone whose race ended before they saw the road has spent no try, and is no longer an entrant. */
export function withFinish(grandPrix: GrandPrix, userId: string, session: RaceSession): GrandPrix {
  if (isWaiting(session)) return without(grandPrix, userId);
  const result = resultOf(session);
  return {
    ...grandPrix,
    entrants: grandPrix.entrants.map((each) => (each.userId === userId ? { userId, result } : each)),
  };
}

export const participantsOf = ({ openerId, entrants }: GrandPrix): string[] =>
  [openerId, ...entrants.map(({ userId }) => userId)].filter(Boolean);

const needsAttention = ({ phase, unannounced, night }: GrandPrix): boolean =>
  phase !== 'over' || unannounced === true || night?.messageId !== undefined;

export function grandPrixSessions(database: Database): Sessions<GrandPrix> {
  return new Sessions<GrandPrix>(database, {
    name: 'f1-grand-prix',
    participants: participantsOf,
    dueAt: (grandPrix) => (needsAttention(grandPrix) ? grandPrix.until : undefined),
    expiresAt: ({ phase, until }) => (phase === 'over' ? until : undefined),
  });
}
