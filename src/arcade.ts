import type { Chores } from './chores.ts';
import type { Dice } from './games/random.ts';
import type { Logger } from './logger.ts';
import type { Paddock } from './racing/paddock.ts';
import type { Storage } from './storage/storage.ts';

/** What the commands work with. */
export interface Arcade {
  readonly storage: Storage;
  readonly paddock: Paddock;
  readonly chores: Chores;
  readonly dice: Dice;
  readonly logger: Logger;
}
