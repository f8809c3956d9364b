import { HOUR_MS, isWaitOver } from '../../calendar.ts';
import type { Services } from '../../community/game.ts';
import type { NamedPlayer } from '../../community/members/members.ts';
import { pick } from '../../dice.ts';
import { Documents } from '../../storage/documents.ts';
import { newSessionId } from '../../storage/session-id.ts';
import type { Language } from '../../text/languages.ts';
import type { PetAction } from '../pet/rules/constants.ts';
import { COATS, type PetEvent, type PetState, SPECIES } from '../pet/rules/pet.ts';
import { adoptPet, restorePet } from '../pet/rules/species.ts';
import { petText } from '../pet/text/index.ts';
import { HOURS_BETWEEN_OWN_TURNS, HOURS_BETWEEN_TURNS } from './limits.ts';
import { featsOf } from './trophies.ts';

/** Stands for an erased user, whose turns were still taken. */
const FORMER_PLAYER = '';

/** What is remembered of a mascot that has died. */
export interface Departed {
  readonly name: string;
  readonly age: number;
  readonly score: number;
  readonly diedAt: number;
  readonly carers: readonly string[];
}

export interface Mascot {
  readonly id: string;
  readonly pet: PetState;
  readonly lastTurn: readonly PetEvent[];
  /** Who took each of its turns, in order. */
  readonly carers: readonly string[];
  readonly lastTurnAt?: number;
  /** The highest final score among the server's earlier mascots. */
  readonly bestBefore?: number;
  /** The mascot before it. Its carers are forgotten at this one's first turn, when no card names them any more. */
  readonly predecessor?: Departed;
  /** Who earned what in its last turn. */
  readonly awards: readonly { readonly userId: string; readonly trophies: readonly string[] }[];
}

/** When the next turn falls due: for this user or, with none, for anybody else. Undefined if it is due already. */
export function nextTurnAt({ lastTurnAt, carers }: Mascot, userId?: string): number | undefined {
  if (lastTurnAt === undefined) return undefined;
  const waitMs = HOUR_MS * (carers.at(-1) === userId ? HOURS_BETWEEN_OWN_TURNS : HOURS_BETWEEN_TURNS);
  return isWaitOver(lastTurnAt + waitMs, waitMs) ? undefined : lastTurnAt + waitMs;
}

/** The server's latest death: this mascot's own or, while it lives, that of the one before it. */
export function lastDeparted({ pet, carers, lastTurnAt = 0, predecessor }: Mascot): Departed | undefined {
  if (!pet.death) return predecessor;
  return { name: pet.name, age: pet.age, score: restorePet(pet).score, diedAt: lastTurnAt, carers };
}

/** Each server's latest mascot, living or dead. Each change is committed before it returns. */
export class MascotStore {
  readonly latest: Documents<Mascot>;
  readonly #services: Services;

  constructor(services: Services) {
    this.latest = new Documents(services.database, {
      name: 'mascot',
      participants: ({ carers, predecessor }) =>
        [...carers, ...(predecessor?.carers ?? [])].filter((userId) => userId !== FORMER_PLAYER),
    });
    this.#services = services;
  }

  /** The living one, which is adopted now if there is none. */
  living(guildId: string, language: Language): Mascot {
    const before = this.latest.get(guildId);
    if (before?.pet.death === null) return before;
    const { dice } = this.#services;
    const predecessor = before && lastDeparted(before);
    const names = petText[language].names.filter((name) => name !== predecessor?.name);
    const pet = adoptPet(pick(dice, names), pick(dice, SPECIES), pick(dice, COATS)).state;
    const bestBefore = predecessor && Math.max(predecessor.score, before?.bestBefore ?? predecessor.score);
    return this.latest.save(guildId, {
      id: newSessionId(),
      pet,
      lastTurn: [],
      carers: [],
      bestBefore,
      predecessor,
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
        predecessor: before.predecessor && { ...before.predecessor, carers: [] },
        awards,
      });
    });
  }

  erase(userId: string): void {
    const withoutUser = (carers: readonly string[]): string[] =>
      carers.map((carer) => (carer === userId ? FORMER_PLAYER : carer));
    for (const [guildId, mascot] of this.latest.involving(userId)) {
      const { predecessor } = mascot;
      this.latest.save(guildId, {
        ...mascot,
        carers: withoutUser(mascot.carers),
        predecessor: predecessor && { ...predecessor, carers: withoutUser(predecessor.carers) },
        awards: mascot.awards.filter((award) => award.userId !== userId),
      });
    }
  }
}
