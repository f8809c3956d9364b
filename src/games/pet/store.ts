import type { Board } from '../../community/boards/board.ts';
import type { Services } from '../../community/game.ts';
import type { NamedPlayer } from '../../community/members/members.ts';
import { newSessionId } from '../../storage/session-id.ts';
import { Sessions } from '../../storage/sessions.ts';
import { Graveyard } from './graveyard.ts';
import type { PetAction } from './rules/constants.ts';
import type { PetState } from './rules/pet.ts';
import { restorePet } from './rules/species.ts';
import type { PetSession } from './session.ts';
import { petText } from './text/index.ts';
import { featsOf } from './trophies.ts';

export const PET_BOARD: Board = { id: 'pet', ranking: 'best', text: (language) => petText[language].board };

const isAlive = ({ pet }: PetSession): boolean => pet.death === null;

/** Every user's pets. Each change is committed before it returns. */
export class PetStore {
  /** Each user's latest pet, living or dead. */
  readonly latest: Sessions<PetSession>;
  readonly graveyard: Graveyard;
  readonly #services: Services;

  constructor(services: Services) {
    this.latest = new Sessions(services.database, { name: 'pet', isOpen: isAlive });
    this.graveyard = new Graveyard(services.database);
    this.#services = services;
  }

  living(userId: string): PetSession | undefined {
    const session = this.latest.get(userId);
    return session && isAlive(session) ? session : undefined;
  }

  adopt(owner: NamedPlayer, pet: PetState): PetSession {
    const { userId, guildId } = owner;
    return this.#services.database.transaction(() => {
      this.#services.members.join(owner);
      return this.latest.save(userId, { id: newSessionId(), guildId, pet, lastTurn: [], pampered: true });
    });
  }

  takeTurn(userId: string, before: PetSession, action: PetAction): PetSession {
    const { database, dice, results } = this.#services;
    const { id, guildId } = before;
    const pet = restorePet(before.pet);
    const lastTurn = pet.takeTurn(action, dice);
    const pampered = before.pampered === true && !pet.neglected;
    const session = { id, guildId, pet: pet.state, lastTurn, pampered };
    const feats = featsOf(pet, pampered);
    if (pet.alive && feats.length === 0) return this.latest.save(userId, session);
    return database.transaction(() => {
      if (!pet.alive) this.graveyard.bury(userId, session);
      const ranked = pet.alive ? undefined : { board: PET_BOARD, score: pet.score };
      return this.latest.save(userId, {
        ...session,
        ...results.record({ userId, guildId }, { ranked, feats }),
      });
    });
  }
}
