// What the database keeps of each game. These are stored as JSON, so changing one takes a migration.
import type { BattleState } from '../games/battle/rules/battle.ts';
import type { RaceState } from '../games/f1/rules/race.ts';
import type { PetEvent, PetState } from '../games/pet/rules/pet.ts';

interface Session {
  readonly id: string;
  /** Where the game began, which is where its result counts. */
  readonly guildId: string | null;
}

export interface PetSession extends Session {
  readonly pet: PetState;
  readonly lastTurn: readonly PetEvent[];
  /** The personal best that its final score beat. */
  readonly beaten?: number;
}

export interface BattleSession extends Session {
  readonly nickname: string;
  readonly battle: BattleState;
}

/** Its id changes with each new message, so that only the newest one's buttons drive. */
export interface RaceSession extends Session {
  readonly race: RaceState;
  /** The UTC day on which it began, as YYYY-MM-DD. */
  readonly day: string;
  readonly ranked: boolean;
  /** Time on the race's own clock, which stands still in a pause. */
  readonly drivenMs: number;
  readonly lastTickMs: number;
  readonly beaten?: number;
}
