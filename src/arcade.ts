import type { Dice } from './dice.ts';
import type { JobLimiter } from './discord/job-limiter.ts';
import type { LiveRaces } from './games/f1/live/live-races.ts';
import type { Logger } from './logger.ts';
import type { Storage } from './storage/storage.ts';

/** What the commands work with. */
export interface Arcade {
  readonly storage: Storage;
  readonly liveRaces: LiveRaces;
  readonly jobs: JobLimiter;
  readonly dice: Dice;
  readonly logger: Logger;
}
