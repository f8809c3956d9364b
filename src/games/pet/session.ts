import type { Recorded } from '../../community/boards/results.ts';
import type { PetEvent, PetState } from './rules/pet.ts';

export interface PetSession extends Recorded {
  readonly id: string;
  /** Where it was adopted, which is where its score counts. */
  readonly guildId: string | null;
  readonly pet: PetState;
  readonly lastTurn: readonly PetEvent[];
  /** It has never ended a turn hungry, dirty or sad. */
  readonly pampered?: boolean;
}
