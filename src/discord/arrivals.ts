import { SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';

/** Discord waits 3 s for an answer, which needs some of that time to get there. */
const TOO_LATE_MS = 2700;
/** More than can arrive in that time. A repeat of an older one is too late anyway. */
const REMEMBERED_IDS = 10_000;
/** How fast this machine's clock may run, as a share of Discord's. */
const MOST_DRIFT = 0.001;

/**
 * Tells whether an interaction should be acted on: Discord may deliver one twice, and a resume replays those
 * that were missed. The host's clock may be wrong, so ages are measured on Discord's. Every id and every
 * Date header gives a time that Discord's clock has passed, and the best of them is carried forward.
 */
export class Arrivals {
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_IDS });
  #discordTime = 0;
  #observedAt = performance.now();

  observe(discordTime: number): void {
    const now = performance.now();
    const carried = this.#discordTime + (now - this.#observedAt) * (1 - MOST_DRIFT);
    this.#discordTime = Math.max(carried, discordTime);
    this.#observedAt = now;
  }

  judge(id: string): 'fresh' | 'repeated' | 'late' {
    if (this.#seen.has(id)) return 'repeated';
    this.#seen.set(id, true);
    const sentAt = SnowflakeUtil.timestampFrom(id);
    this.observe(sentAt);
    return this.#discordTime - sentAt > TOO_LATE_MS ? 'late' : 'fresh';
  }
}
