import { MINUTE_MS } from '../../calendar.ts';
import type { Logger } from '../../logger.ts';
import { REMINDER_MINUTES } from './limits.ts';
import type { DuelSession } from './session.ts';
import type { DuelStore } from './store.ts';

/**
 * The reminders for players who have not picked. Each needs the token of the answer that showed the other pick, and
 * tokens are never stored, so a restart forgets them.
 */
export class Reminders {
  /** By the duel's id. */
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #duels: DuelStore;
  readonly #logger: Logger;

  constructor(duels: DuelStore, logger: Logger) {
    this.#duels = duels;
    this.#logger = logger;
  }

  /** Calls `remind` once, if by then the duel still waits for the answer to this pick. */
  schedule({ id, duel }: DuelSession, remind: (session: DuelSession) => void): void {
    const fire = (): void => {
      this.#timers.delete(id);
      try {
        const current = this.#duels.get(id);
        if (current?.duel.secret && current.duel.bouts.length === duel.bouts.length) remind(current);
      } catch (err) {
        this.#logger.warn({ err }, "A duel's reminder could not be sent");
      }
    };
    clearTimeout(this.#timers.get(id));
    this.#timers.set(id, setTimeout(fire, REMINDER_MINUTES * MINUTE_MS).unref());
  }

  stop(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }
}
