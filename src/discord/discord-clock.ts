import { DAY_MS, MINUTE_MS } from '../calendar.ts';
import type { Logger } from '../logger.ts';

const WARN_FROM_MS = 3 * MINUTE_MS;
/** It is lower than the other, so that a clock on the edge does not fill the log. */
const RIGHT_WITHIN_MS = MINUTE_MS;

/** Compares the host's clock with the times that Discord itself has given. It never extrapolates from them. */
export class DiscordClock {
  readonly #logger: Logger;
  #latest: { readonly discordTime: number; readonly hostTime: number } | undefined;
  #warned = false;

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  /**
   * How far the host's clock was ahead when Discord last gave the time, to within about a second. It is negative
   * for a clock that is behind, and undefined until Discord has been heard from.
   */
  get hostAheadMs(): number | undefined {
    return this.#latest && this.#latest.hostTime - this.#latest.discordTime;
  }

  /**
   * Whether the host's clock can be trusted to delete things for their age. It is compared as it stands now, so
   * the answer is also no for a clock that has jumped since Discord was last heard from.
   */
  get agreesWithinADay(): boolean {
    return this.#latest !== undefined && Math.abs(Date.now() - this.#latest.discordTime) < DAY_MS;
  }

  /** Takes what Discord's clock said a moment ago, in a Date header or in the id of a live interaction. */
  observe(discordTime: number): void {
    const hostTime = Date.now();
    this.#latest = { discordTime, hostTime };
    const apartMs = Math.abs(hostTime - discordTime);
    if (!this.#warned && apartMs >= WARN_FROM_MS) {
      this.#warned = true;
      const minutes = Math.round(apartMs / MINUTE_MS);
      const direction = hostTime > discordTime ? 'ahead of' : 'behind';
      this.#logger.warn(
        { discordTime: new Date(discordTime) },
        `This machine's clock is ${minutes} minutes ${direction} Discord's. Set it right, because days and waits follow it`,
      );
    } else if (this.#warned && apartMs < RIGHT_WITHIN_MS) {
      this.#warned = false;
      this.#logger.info("This machine's clock agrees with Discord's again");
    }
  }
}
