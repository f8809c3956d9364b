import type { Recorded } from '../../community/boards/results.ts';
import { newSessionId } from '../../storage/sessions.ts';
import type { RaceState } from './rules/race.ts';

/** A user may have one race open in each of these. */
export const SLOTS = ['solo', 'daily', 'grandPrix'] as const;
export type Slot = (typeof SLOTS)[number];

export interface Sprint {
  /** A `daily` that is not ranked is practice on the day's road. A `practice` has a road of its own. */
  readonly use: 'daily' | 'practice' | 'grandPrix';
  /** Until its road has been shown it has spent no try. */
  readonly shown: boolean;
  readonly grandPrixId?: string;
  /** When it ends with the score that it has, as `Date.now()` counts. */
  readonly endsAt?: number;
  /** The pauses that the driver brought about, which count in the time: those that are over, and when one began. */
  readonly pausedMs: number;
  readonly pausedAt?: number;
  /** The driver's streak, once a ranked daily has finished. */
  readonly streak?: number;
}

export interface RaceSession extends Recorded {
  /** It changes with each new message, so that only the newest one's buttons drive. */
  readonly id: string;
  /** Where it began, which is where its result counts. */
  readonly guildId: string | null;
  readonly race: RaceState;
  /** The day on which it began. A daily counts for this day. */
  readonly day: string;
  readonly ranked: boolean;
  /** Time on the race's own clock, which stands still in a pause. */
  readonly drivenMs: number;
  readonly lastTickMs: number;
  /** A daily that 1.0.0 began has none, and goes on by that version's rules. */
  readonly sprint?: Sprint;
}

const ID_PREFIXES: Record<Slot, string> = { solo: '', daily: 'd.', grandPrix: 'g.' };

/** An id tells its slot, so that an old button can bring up the right race. */
export const newRaceId = (slot: Slot): string => ID_PREFIXES[slot] + newSessionId();
export const slotOfId = (id: string): Slot =>
  SLOTS.findLast((slot) => id.startsWith(ID_PREFIXES[slot])) ?? 'solo';

export function slotOf({ race, sprint }: Pick<RaceSession, 'race' | 'sprint'>): Slot {
  if (sprint?.use === 'grandPrix') return 'grandPrix';
  return sprint || race.mode === 'daily' ? 'daily' : 'solo';
}

export function newRace(start: Omit<RaceSession, 'id' | 'drivenMs' | 'lastTickMs'>): RaceSession {
  return { ...start, id: newRaceId(slotOf(start)), drivenMs: 0, lastTickMs: 0 };
}

export const timeOf = ({ drivenMs, sprint }: RaceSession): number => drivenMs + (sprint?.pausedMs ?? 0);

/** A sprint that has been opened, and whose road has not been shown. */
export const isWaiting = ({ sprint }: RaceSession): boolean => sprint?.shown === false;

export const isRankedDaily = (session: RaceSession): boolean =>
  session.ranked && slotOf(session) === 'daily' && !isWaiting(session);
