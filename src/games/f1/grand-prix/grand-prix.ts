import { DAY_MS, isWaitOver, MINUTE_MS } from '../../../calendar.ts';
import type { Database } from '../../../storage/database.ts';
import { Sessions } from '../../../storage/sessions.ts';
import type { Language } from '../../../text/languages.ts';
import { SPRINT_TICKS } from '../rules/constants.ts';
import { isWaiting, type RaceSession } from '../session.ts';
import { resultOf, type SprintResult } from '../sprint-result.ts';

const ENTRY_MS = 10 * MINUTE_MS;
const LEAST_TIME_TO_FINISH_MS = 4 * MINUTE_MS;
/** Leaves room for crashes, pauses and a late start, however slow the host has made the ticks. */
const TIME_TO_FINISH_IN_TICKS = 2.4 * SPRINT_TICKS;
const KEPT_MS = 7 * DAY_MS;

export interface Entrant {
  readonly userId: string;
  /** Absent while their race is open. */
  readonly result?: SprintResult;
}

export interface GrandPrix {
  /** It also names the road, which takes the installation's secret to work out. */
  readonly id: string;
  readonly guildId: string;
  /** Empty once they have been erased. */
  readonly openerId: string;
  readonly language: Language;
  /** How many cards have been posted for it. Only the last keeps itself up to date. */
  readonly cards: number;
  readonly phase: 'entry' | 'racing' | 'over';
  /** When the phase ends by itself, as `Date.now()` counts. Once it is over, when it is forgotten. */
  readonly until: number;
  readonly entrants: readonly Entrant[];
}

export function openEntry(opening: Pick<GrandPrix, 'id' | 'guildId' | 'openerId' | 'language'>): GrandPrix {
  return {
    ...opening,
    cards: 0,
    phase: 'entry',
    until: Date.now() + ENTRY_MS,
    entrants: [],
  };
}

const timeToFinishMs = (tickMs: number): number =>
  Math.max(LEAST_TIME_TO_FINISH_MS, TIME_TO_FINISH_IN_TICKS * tickMs);

export const isPhaseOver = ({ phase, until }: GrandPrix, tickMs: number): boolean =>
  isWaitOver(until, phase === 'entry' ? ENTRY_MS : timeToFinishMs(tickMs));

export function closeEntry(grandPrix: GrandPrix, tickMs: number): GrandPrix {
  const closedAt = Math.min(Date.now(), grandPrix.until);
  return { ...grandPrix, phase: 'racing', until: closedAt + timeToFinishMs(tickMs) };
}

export const conclude = (grandPrix: GrandPrix): GrandPrix => ({
  ...grandPrix,
  phase: 'over',
  until: Date.now() + KEPT_MS,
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

export function grandPrixSessions(database: Database): Sessions<GrandPrix> {
  return new Sessions<GrandPrix>(database, {
    name: 'f1-grand-prix',
    participants: ({ openerId, entrants }) =>
      [openerId, ...entrants.map(({ userId }) => userId)].filter(Boolean),
    dueAt: ({ phase, until }) => (phase === 'over' ? undefined : until),
    expiresAt: ({ phase, until }) => (phase === 'over' ? until : undefined),
  });
}
