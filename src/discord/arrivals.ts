import { SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';

/** Discord waits 3 s for an answer, which needs some of that time to get there. */
const TOO_LATE_MS = 2700;
/** This is more than the bot can be sent between two deliveries of one event. */
const REMEMBERED_IDS = 10_000;

/**
 * Tells whether an interaction should be acted on. Discord may deliver one twice, and a resume replays those that
 * were missed. Ignoring a live one is far worse than answering it late, so only a replayed one can be late.
 */
export class Arrivals {
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_IDS });

  /** `replayedAt` is the time, on Discord's clock, at which a resume replayed this interaction. */
  judge(id: string, replayedAt?: number): 'fresh' | 'repeated' | 'late' {
    if (this.#seen.has(id)) return 'repeated';
    this.#seen.set(id, true);
    const isLate = replayedAt !== undefined && replayedAt - SnowflakeUtil.timestampFrom(id) > TOO_LATE_MS;
    return isLate ? 'late' : 'fresh';
  }
}
