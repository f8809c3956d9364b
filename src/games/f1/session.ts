import { closingTimeOf } from '../../community/boards/championship.ts';
import type { Recorded } from '../../community/boards/results.ts';
import { newSessionId } from '../../storage/sessions.ts';
import { RANKED_PAUSES } from './rules/constants.ts';
import type { RaceState } from './rules/race.ts';

export interface Sprint {
  /** Until its road has been shown it has spent no try. */
  readonly shown: boolean;
  /** When that was, as `Date.now()` counts. A daily has no use for it. */
  readonly shownAt?: number;
  /** The length of the pauses that count in the time. No pause that a fault caused does. */
  readonly pausedMs: number;
  /** When such a pause began, while it lasts. */
  readonly pausedAt?: number;
}

/**
 * A `dailyPractice` is a later try on the day's road, and a `practice` has a road of its own. A daily that version
 * 1.0.0 began is no sprint, and goes on in public by that version's rules.
 */
type Kind =
  | { readonly kind: 'classic' | 'step'; readonly sprint?: undefined }
  | { readonly kind: 'daily' | 'dailyPractice'; readonly sprint?: Sprint; readonly streak?: number }
  | { readonly kind: 'practice'; readonly sprint: Sprint }
  | { readonly kind: 'grandPrix'; readonly sprint: Sprint; readonly grandPrixId: string };

interface Start {
  /** Where it began, which is where its result counts. */
  readonly guildId: string | null;
  /** The day on which it began. A daily counts for this day. */
  readonly day: string;
  readonly race: RaceState;
}

interface Progress extends Recorded {
  /** It changes with each new message, so that only the newest one's buttons drive. */
  readonly id: string;
  /** Time on the race's own clock, which stands still in a pause. */
  readonly drivenMs: number;
  readonly lastTickMs: number;
  /** How often its driver has stopped the clock. */
  readonly pausesUsed?: number;
  /** Its day or its Grand Prix ended it, and not its driver. */
  readonly timedOut?: boolean;
}

export type RaceSession = Kind & Start & Progress;
export type RaceKind = Kind['kind'];

/** A user may have one race open in each slot. */
export const SLOTS = ['solo', 'daily', 'grandPrix'] as const;
export type Slot = (typeof SLOTS)[number];

export const KINDS: Record<RaceKind, { readonly slot: Slot; readonly ranked: boolean }> = {
  classic: { slot: 'solo', ranked: true },
  step: { slot: 'solo', ranked: false },
  daily: { slot: 'daily', ranked: true },
  dailyPractice: { slot: 'daily', ranked: false },
  practice: { slot: 'daily', ranked: false },
  grandPrix: { slot: 'grandPrix', ranked: true },
};

export const slotOf = ({ kind }: Pick<RaceSession, 'kind'>): Slot => KINDS[kind].slot;

const ID_PREFIXES: Record<Slot, string> = { solo: '', daily: 'd.', grandPrix: 'g.' };

/** An id tells its slot, so that an old button can bring up the right race. */
export const newRaceId = (slot: Slot): string => ID_PREFIXES[slot] + newSessionId();
export const slotOfId = (id: string): Slot =>
  SLOTS.findLast((slot) => id.startsWith(ID_PREFIXES[slot])) ?? 'solo';

export const ON_THE_GRID: Sprint = { shown: false, pausedMs: 0 };

export function newRace(start: Kind & Start): RaceSession {
  return { ...start, id: newRaceId(slotOf(start)), drivenMs: 0, lastTickMs: 0 };
}

export function withSprint(session: RaceSession, changes: Partial<Sprint>): RaceSession {
  return session.sprint ? { ...session, sprint: { ...session.sprint, ...changes } } : session;
}

export const timeOf = ({ drivenMs, sprint }: RaceSession): number => drivenMs + (sprint?.pausedMs ?? 0);

/** How long faults and a slow Discord have held up a running Grand Prix, which is what its time leaves out. */
export const heldUpMs = (session: RaceSession): number =>
  Date.now() - (session.sprint?.shownAt ?? 0) - timeOf(session);

/** Infinity in a race that is not ranked. */
export const pausesLeft = ({ kind, pausesUsed = 0 }: RaceSession): number =>
  KINDS[kind].ranked ? RANKED_PAUSES - pausesUsed : Number.POSITIVE_INFINITY;

/** A sprint that has been opened, and whose road has not been shown. */
export const isWaiting = ({ sprint }: RaceSession): boolean => sprint?.shown === false;

export const isOnTheDaysRoad = ({ kind }: RaceSession): boolean =>
  kind === 'daily' || kind === 'dailyPractice';

/** When a race on the day's road ends with the score that it has, as `Date.now()` counts. */
export const deadlineOf = (session: RaceSession): number | undefined =>
  isOnTheDaysRoad(session) && session.sprint?.shown ? closingTimeOf(session.day) : undefined;

export const grandPrixIdOf = (session: RaceSession | undefined): string =>
  session?.kind === 'grandPrix' ? session.grandPrixId : '';
