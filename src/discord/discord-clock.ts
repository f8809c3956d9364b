import { DAY_MS, MINUTE_MS } from '../calendar.ts';
import type { Logger } from '../logger.ts';

const WARN_FROM_MS = 3 * MINUTE_MS;
/** It is lower than the other, so that a clock on the edge does not fill the log. */
const RIGHT_WITHIN_MS = MINUTE_MS;

/** Compares the host's clock with the times that Discord itself has given. */
export class DiscordClock {
  readonly #logger: Logger;
  /** What Discord's clock said last, and what `Date.now()` and `performance.now()` said then. */
  #latest: { readonly discordTime: number; readonly hostTime: number; readonly uptime: number } | undefined;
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
    if (!this.#latest) return false;
    const { discordTime, uptime } = this.#latest;
    return Math.abs(Date.now() - discordTime - (performance.now() - uptime)) < DAY_MS;
  }

  /**
   * The least that Discord's clock can say now. `Date` can jump and `performance.now()` can run fast, so the time
   * since Discord was heard from is the smaller of what they say.
   */
  get earliestNow(): number | undefined {
    if (!this.#latest) return undefined;
    const { discordTime, hostTime, uptime } = this.#latest;
    return discordTime + Math.min(Date.now() - hostTime, performance.now() - uptime);
  }

  /** Takes what Discord's clock said a moment ago, in a Date header or in the id of a live interaction. */
  observe(discordTime: number): void {
    const hostTime = Date.now();
    this.#latest = { discordTime, hostTime, uptime: performance.now() };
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
