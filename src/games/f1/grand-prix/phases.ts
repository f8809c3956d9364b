import type { Services } from '../../../community/game.ts';
import type { Sessions } from '../../../storage/sessions.ts';
import { GRAND_PRIX_BOARD } from '../boards.ts';
import type { LiveRaces } from '../live/live-races.ts';
import { heldUpMs } from '../session.ts';
import {
  beginExtraTime,
  closeEntry,
  conclude,
  type Entrant,
  type GrandPrix,
  isPhaseOver,
} from './grand-prix.ts';
import { awardsOf } from './standings.ts';

/** Ending a race takes a commit and a last frame, and other players are waiting. */
const ENDED_AT_ONCE = 20;
/** Timers alone make a race lose less than this. */
const SLOWED_FROM_MS = 5000;

/** Moves each Grand Prix through its phases, and gives its points at the end. */
export class Phases {
  readonly #services: Services;
  readonly #saved: Sessions<GrandPrix>;
  readonly #races: LiveRaces;

  constructor(services: Services, saved: Sessions<GrandPrix>, races: LiveRaces) {
    this.#services = services;
    this.#saved = saved;
    this.#races = races;
  }

  /** The Grand Prix as it stands, once whatever was due has happened. */
  advance(id: string): GrandPrix | undefined {
    const { tickMs } = this.#services;
    let grandPrix = this.#saved.get(id);
    if (grandPrix?.phase === 'entry' && isPhaseOver(grandPrix, tickMs))
      grandPrix = this.#saved.save(id, closeEntry(grandPrix, tickMs));
    if (grandPrix?.phase === 'racing' && isPhaseOver(grandPrix, tickMs)) {
      const wasSlowed = (userId: string): boolean => this.#wasSlowed(userId);
      grandPrix = this.#saved.save(id, beginExtraTime(grandPrix, wasSlowed));
    }
    if (grandPrix?.phase !== 'racing' && grandPrix?.phase !== 'extraTime') return grandPrix;
    return this.#endRaces(grandPrix);
  }

  /** Ends some of the races that nobody waits for any more. With the last one, the Grand Prix is over. */
  #endRaces(grandPrix: GrandPrix): GrandPrix {
    const stillOut = grandPrix.entrants.filter(({ result }) => !result);
    const overdue = stillOut.filter((entrant) => !this.#isAwaited(grandPrix, entrant));
    // A banned entrant's race stays open while others are driving, in case the ban is lifted.
    if (grandPrix.phase === 'racing' && overdue.length < stillOut.length) return grandPrix;
    const ended = overdue.slice(0, ENDED_AT_ONCE);
    for (const { userId } of ended) this.#races.timeOut('grandPrix', userId);
    const latest = this.#saved.get(grandPrix.id) ?? grandPrix;
    return ended.length < stillOut.length ? latest : this.#conclude(latest);
  }

  /** Someone who merely started late must not keep the others from their podium. */
  #wasSlowed(userId: string): boolean {
    const session = this.#races.isRunning('grandPrix', userId) && this.#races.peek('grandPrix', userId);
    return session ? heldUpMs(session) >= SLOWED_FROM_MS : false;
  }

  #isAwaited(grandPrix: GrandPrix, { userId, hasExtraTime = false }: Entrant): boolean {
    const { members, tickMs } = this.#services;
    if (members.isBanned({ userId, guildId: grandPrix.guildId })) return false;
    return grandPrix.phase === 'racing' || (hasExtraTime && !isPhaseOver(grandPrix, tickMs));
  }

  #conclude(grandPrix: GrandPrix): GrandPrix {
    const { database, members, results, homes } = this.#services;
    const { id, guildId, night, entrants } = grandPrix;
    return database.transaction(() => {
      for (const { userId, points } of awardsOf(grandPrix, members, this.#races))
        results.record({ userId, guildId }, { ranked: { board: GRAND_PRIX_BOARD, score: points } });
      // A night whose post was never made says nothing of whether people would have come.
      if (night?.messageId || (night && entrants.length > 0)) homes.noteNight(guildId, entrants.length > 0);
      return this.#saved.save(id, conclude(grandPrix));
    });
  }
}
