import { HOUR_MS, MINUTE_MS } from '../../calendar.ts';
import type { Logger } from '../../logger.ts';
import { failureFromError } from '../write-failure.ts';
import { GatewayTimeoutError } from './login.ts';

/** Discord asks for a reconnect every few hours, and one takes less than this. */
const GRACE_MS = 3000;
/** A trouble that lasts is told again this often. */
const REPEAT_EVERY_MS = HOUR_MS;

export interface OutageListeners {
  /** Presses from this shard have not been able to arrive for a few seconds, and cannot until it is back. */
  dropped(shard: number): void;
  /** Presses from this shard can arrive, for the first time or again. One return may be told several times. */
  connected(shard: number): void;
}

function explain(error: unknown): string {
  if (error instanceof GatewayTimeoutError)
    return 'The gateway has been down for a minute; logging in afresh';
  const { waitMs } = failureFromError(error);
  return waitMs
    ? `Discord has put a rate limit on this bot or its address; waiting ${Math.ceil(waitMs / MINUTE_MS)} min`
    : 'Discord cannot be reached; trying again until it can. If this lasts, check the network and DISCORD_API_URL';
}

/**
 * Knows which shards are off the gateway, and tells the games and the host. However many tries fail, the log gets one
 * line for a loss, one an hour for each kind of failure, and one for the return. A brief loss gets none.
 */
export class Outages {
  readonly #logger: Logger;
  readonly #listeners: OutageListeners;
  readonly #byShard = new Map<number, { readonly grace: NodeJS.Timeout; wasTold?: boolean }>();
  /** When each kind of failure was last logged. */
  readonly #toldAt = new Map<string, number>();
  #isStopped = false;

  constructor(logger: Logger, listeners: OutageListeners) {
    this.#logger = logger;
    this.#listeners = listeners;
  }

  get shardsOff(): number[] {
    return [...this.#byShard.keys()];
  }

  isOff(shard: number): boolean {
    return this.#byShard.has(shard);
  }

  noteLoss(shard: number): void {
    if (this.#isStopped || this.isOff(shard)) return;
    const grace = setTimeout(() => {
      this.#byShard.set(shard, { grace, wasTold: true });
      this.#logger.warn({ shard }, 'The gateway is down; trying again');
      this.#listeners.dropped(shard);
    }, GRACE_MS);
    this.#byShard.set(shard, { grace });
  }

  noteReturn(shard: number): void {
    if (this.#isStopped) return;
    const outage = this.#byShard.get(shard);
    this.#byShard.delete(shard);
    clearTimeout(outage?.grace);
    if (outage?.wasTold) this.#logger.info({ shard }, 'The gateway is back');
    this.#listeners.connected(shard);
  }

  noteFailedLogin(error: unknown): void {
    const { status, reason } = failureFromError(error);
    const [message, now] = [explain(error), performance.now()];
    // The reason is left out of the kind, because it may name another address or time at every try.
    const kind = `${status} ${message}`;
    const isNews = now - (this.#toldAt.get(kind) ?? Number.NEGATIVE_INFINITY) >= REPEAT_EVERY_MS;
    if (isNews) this.#toldAt.set(kind, now);
    this.#logger[isNews ? 'warn' : 'debug']({ status, reason }, message);
  }

  /** Discord may have asked for fewer shards than last time, and then the others' servers have moved to these. */
  noteLogin(shardCount: number): void {
    for (const shard of this.shardsOff) if (shard >= shardCount) this.noteReturn(shard);
    this.#toldAt.clear();
  }

  stop(): void {
    this.#isStopped = true;
    for (const { grace } of this.#byShard.values()) clearTimeout(grace);
  }
}
