import type { RaceState } from './rules/race.ts';

export interface RaceSession {
  /** It changes with each new message, so that only the newest one's buttons drive. */
  readonly id: string;
  /** Where it began, which is where its result counts. */
  readonly guildId: string | null;
  readonly race: RaceState;
  /** The UTC day on which it began, as YYYY-MM-DD. */
  readonly day: string;
  readonly ranked: boolean;
  /** Time on the race's own clock, which stands still in a pause. */
  readonly drivenMs: number;
  readonly lastTickMs: number;
  readonly beaten?: number;
}
