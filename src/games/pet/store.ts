import type { Board } from '../../community/boards/board.ts';
import type { Services } from '../../community/game.ts';
import { newSessionId, Sessions } from '../../storage/sessions.ts';
import { Graveyard } from './graveyard.ts';
import type { PetAction } from './rules/constants.ts';
import type { PetState } from './rules/pet.ts';
import { restorePet } from './rules/species.ts';
import type { PetSession } from './session.ts';
import { petText } from './text/index.ts';

export const PET_BOARD: Board = { id: 'pet', ranking: 'best', text: (language) => petText[language].board };

/** Every user's pets. Each change is committed before it returns. */
export class PetStore {
  /** Each user's latest pet, living or dead. */
  readonly latest: Sessions<PetSession>;
  readonly graveyard: Graveyard;
  readonly #services: Services;

  constructor(services: Services) {
    this.latest = new Sessions(services.database, { name: 'pet' });
    this.graveyard = new Graveyard(services.database);
    this.#services = services;
  }

  living(userId: string): PetSession | undefined {
    const session = this.latest.get(userId);
    return session?.pet.death === null ? session : undefined;
  }

  adopt({ userId, guildId }: { userId: string; guildId: string | null }, pet: PetState): PetSession {
    return this.latest.save(userId, { id: newSessionId(), guildId, pet, lastTurn: [] });
  }

  takeTurn(userId: string, before: PetSession, action: PetAction): PetSession {
    const { database, dice, results } = this.#services;
    const pet = restorePet(before.pet);
    const lastTurn = pet.takeTurn(action, dice);
    const session = { ...before, pet: pet.state, lastTurn };
    if (pet.alive) return this.latest.save(userId, session);
    return database.transaction(() => {
      const player = { userId, guildId: session.guildId };
      const { beaten } = results.record(player, { board: PET_BOARD, score: pet.score });
      this.graveyard.bury(userId, { ...session, beaten });
      return this.latest.save(userId, { ...session, beaten });
    });
  }
}
