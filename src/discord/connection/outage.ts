import { messageOf } from '../../errors.ts';
import type { Logger } from '../../logger.ts';

/** Discord asks for a reconnect every few hours, and one takes less than this. */
export const GRACE_MS = 3000;

/** However many tries fail, the log gets one line for a loss and one for its return. A brief loss gets none. */
export class Outage {
  readonly #subject: string;
  readonly #logger: Logger;
  readonly #onLoss: (() => void) | undefined;
  #grace: NodeJS.Timeout | undefined;
  #cause = '';
  #logged = false;

  constructor(subject: string, logger: Logger, onLoss?: () => void) {
    this.#subject = subject;
    this.#logger = logger;
    this.#onLoss = onLoss;
  }

  failed(error: Error): void {
    this.#cause = messageOf(error);
    this.#grace ??= setTimeout(() => {
      this.#logged = true;
      this.#logger.warn({ cause: this.#cause }, `${this.#subject} is down; trying again, ever more slowly`);
      this.#onLoss?.();
    }, GRACE_MS);
  }

  ended(): void {
    if (this.#logged) this.#logger.info(`${this.#subject} is back`);
    this.forget();
  }

  /** Forgets the loss without a line in the log, for when nothing more will be tried. */
  forget(): void {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    this.#logged = false;
  }
}
