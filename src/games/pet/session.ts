import type { PetEvent, PetState } from './rules/pet.ts';

export interface PetSession {
  readonly id: string;
  /** Where it was adopted, which is where its score counts. */
  readonly guildId: string | null;
  readonly pet: PetState;
  readonly lastTurn: readonly PetEvent[];
  /** The personal best that its final score beat. */
  readonly beaten?: number;
}
