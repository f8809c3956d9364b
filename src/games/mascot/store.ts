import { HOUR_MS, isWaitOver } from '../../calendar.ts';
import type { Services } from '../../community/game.ts';
import type { NamedPlayer } from '../../community/members/members.ts';
import { pick } from '../../dice.ts';
import { newSessionId, Sessions } from '../../storage/sessions.ts';
import type { Language } from '../../text/languages.ts';
import type { PetAction } from '../pet/rules/constants.ts';
import { COATS, type PetEvent, type PetState, SPECIES } from '../pet/rules/pet.ts';
import { adoptPet, restorePet } from '../pet/rules/species.ts';
import { petText } from '../pet/text/index.ts';
import { HOURS_BETWEEN_OWN_TURNS, HOURS_BETWEEN_TURNS } from './limits.ts';
import { featsOf } from './trophies.ts';

/** Stands for an erased user, whose turns were still taken. */
const FORMER_PLAYER = '';

export interface Mascot {
  readonly id: string;
  readonly pet: PetState;
  readonly lastTurn: readonly PetEvent[];
  /** Who took each of its turns, in order. */
  readonly carers: readonly string[];
  readonly lastTurnAt?: number;
  /** The highest final score among the server's earlier mascots. */
  readonly bestBefore?: number;
  /** Who earned what in its last turn. */
  readonly awards: readonly { readonly userId: string; readonly trophies: readonly string[] }[];
}

/** When the next turn falls due: for this user or, with none, for anybody else. Undefined if it is due already. */
export function nextTurnAt({ lastTurnAt, carers }: Mascot, userId?: string): number | undefined {
  if (lastTurnAt === undefined) return undefined;
  const waitMs = HOUR_MS * (carers.at(-1) === userId ? HOURS_BETWEEN_OWN_TURNS : HOURS_BETWEEN_TURNS);
  return isWaitOver(lastTurnAt + waitMs, waitMs) ? undefined : lastTurnAt + waitMs;
}

/** Each server's latest mascot, living or dead. Each change is committed before it returns. */
export class MascotStore {
  readonly latest: Sessions<Mascot>;
  readonly #services: Services;

  constructor(services: Services) {
    this.latest = new Sessions(services.database, {
      name: 'mascot',
      participants: ({ carers }) => carers.filter((userId) => userId !== FORMER_PLAYER),
    });
    this.#services = services;
  }

  /** The living one, which is adopted now if there is none. */
  living(guildId: string, language: Language): Mascot {
    const before = this.latest.get(guildId);
    if (before?.pet.death === null) return before;
    const { dice } = this.#services;
    const pet = adoptPet(pick(dice, petText[language].names), pick(dice, SPECIES), pick(dice, COATS)).state;
    const bestBefore =
      before && Math.max(restorePet(before.pet).score, before.bestBefore ?? Number.NEGATIVE_INFINITY);
    return this.latest.save(guildId, {
      id: newSessionId(),
      pet,
      lastTurn: [],
      carers: [],
      bestBefore,
      awards: [],
    });
  }

  takeTurn(carer: NamedPlayer & { guildId: string }, before: Mascot, action: PetAction): Mascot {
    const { database, dice, members, results } = this.#services;
    const { guildId } = carer;
    const pet = restorePet(before.pet);
    const lastTurn = pet.takeTurn(action, dice);
    const carers = [...before.carers, carer.userId];
    return database.transaction(() => {
      members.join(carer);
      const awards = [...new Set(carers)].flatMap((userId) => {
        if (userId === FORMER_PLAYER) return [];
        const feats = featsOf(restorePet(before.pet), pet, userId === carer.userId);
        const { trophies } = results.record({ userId, guildId }, { feats });
        return trophies ? { userId, trophies } : [];
      });
      return this.latest.save(guildId, {
        ...before,
        pet: pet.state,
        lastTurn,
        carers,
        lastTurnAt: Date.now(),
        awards,
      });
    });
  }

  erase(userId: string): void {
    for (const [guildId, mascot] of this.latest.involving(userId)) {
      this.latest.save(guildId, {
        ...mascot,
        carers: mascot.carers.map((carer) => (carer === userId ? FORMER_PLAYER : carer)),
        awards: mascot.awards.filter((award) => award.userId !== userId),
      });
    }
  }
}
