import { MINUTE_MS } from '../../calendar.ts';
import type { Outcome } from '../../discord/command.ts';
import type { Logger } from '../../logger.ts';
import { REMINDER_MINUTES } from './limits.ts';
import type { DuelSession } from './session.ts';
import type { DuelStore } from './store.ts';

type Step = (current: DuelSession) => void;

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

  /**
   * Follows the card that shows a pick. If it is delivered, `remind` is called once, some minutes later. If it is not,
   * nothing was shown, and the wait for a claim has not begun after all.
   */
  watch(shown: DuelSession, outcome: Promise<Outcome>, remind: Step): void {
    const fire = (): void => {
      this.#timers.delete(shown.id);
      this.#ifStillAwaited(shown, remind);
    };
    clearTimeout(this.#timers.get(shown.id));
    const timer = setTimeout(fire, REMINDER_MINUTES * MINUTE_MS).unref();
    this.#timers.set(shown.id, timer);
    void outcome.then(({ status }) => {
      if (status === 'delivered') return;
      clearTimeout(timer);
      this.#timers.delete(shown.id);
      this.#ifStillAwaited(shown, (current) => this.#duels.notePickShown(current, undefined));
    });
  }

  stop(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  #ifStillAwaited({ id, duel }: DuelSession, step: Step): void {
    try {
      const current = this.#duels.get(id);
      if (current?.duel.secret && current.duel.bouts.length === duel.bouts.length) step(current);
    } catch (err) {
      this.#logger.warn({ err }, "A duel's wait could not be timed");
    }
  }
}
