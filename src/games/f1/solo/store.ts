import type { Recorded } from '../../../community/boards/results.ts';
import type { Services } from '../../../community/game.ts';
import type { NamedPlayer } from '../../../community/members/members.ts';
import { achieved } from '../../../community/profile/trophies.ts';
import { Documents } from '../../../storage/documents.ts';
import { newSessionId } from '../../../storage/session-id.ts';
import { CLASSIC_BOARD } from '../boards.ts';
import { ENDURANCE_SCORE } from '../limits.ts';
import { CLASSIC_PAUSES, type RaceMode } from '../rules/constants.ts';
import { Race, type RaceState } from '../rules/race.ts';

const SEEDS = 2 ** 31;

export interface SoloRace extends Recorded {
  /** It changes with each new message, so that only the newest one's buttons drive. */
  readonly id: string;
  readonly kind: RaceMode;
  /** Where it began, which is where its result counts. */
  readonly guildId: string | null;
  readonly race: RaceState;
  /** How often its driver has stopped the clock. */
  readonly pausesUsed?: number;
}

export const pausesLeft = ({ pausesUsed = 0 }: SoloRace): number => CLASSIC_PAUSES - pausesUsed;

/** Each user's latest classic or step race, as the database has it. One that is being driven is a few seconds ahead. */
export class SoloStore {
  readonly #latest: Documents<SoloRace>;
  readonly #services: Services;

  constructor(services: Services) {
    this.#latest = new Documents(services.database, { name: 'f1' });
    this.#services = services;
  }

  get(userId: string): SoloRace | undefined {
    return this.#latest.get(userId);
  }

  begin(driver: NamedPlayer, kind: RaceMode): SoloRace {
    const { database, dice, members } = this.#services;
    const race = Race.begin(kind, dice.roll(SEEDS)).state;
    return database.transaction(() => {
      members.join(driver);
      return this.save(driver.userId, { id: newSessionId(), kind, guildId: driver.guildId, race });
    });
  }

  /** A classic race that has ended is recorded along with it, so it must be saved as ended only once. */
  save(userId: string, session: SoloRace): SoloRace {
    const { database, results } = this.#services;
    const { kind, guildId, race } = session;
    if (!race.end || kind === 'step') return this.#latest.save(userId, session);
    const feats = achieved({ 'f1-endurance': race.score >= ENDURANCE_SCORE });
    const result = { ranked: { board: CLASSIC_BOARD, score: race.score }, feats };
    return database.transaction(() =>
      this.#latest.save(userId, { ...session, ...results.record({ userId, guildId }, result) }),
    );
  }

  erase(userId: string): void {
    this.#latest.delete(userId);
  }
}
