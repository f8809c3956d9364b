import type { Logger } from './logger.ts';

/** A fault in work that is tried again and again. It is logged when it begins, and not at every try. */
export class LastingFault {
  readonly #message: string;
  #hasBegun = false;

  constructor(message: string) {
    this.#message = message;
  }

  get hasBegun(): boolean {
    return this.#hasBegun;
  }

  met(error: unknown, logger: Logger): void {
    if (!this.#hasBegun) logger.error({ err: error }, this.#message);
    this.#hasBegun = true;
  }

  passed(): void {
    this.#hasBegun = false;
  }
}
