import { setTimeout as sleep } from 'node:timers/promises';
import type { APIGatewayBotInfo } from 'discord.js';
import { MINUTE_MS } from '../../calendar.ts';

/** Discord wants this long between the logins of shards that share a bucket. */
const BUCKET_PAUSE_MS = 5000;
/** That makes 720 a day, for all the shards together. */
const LOGIN_EARNED_EVERY_MS = 2 * MINUTE_MS;
/** So many can be saved up, besides one for each shard. */
const SPARE_LOGINS = 10;

/**
 * Discord resets the token of a bot that logs in 1,000 times in a day, and discord.js would log in every 5 s to a
 * gateway that keeps dropping it. So logins are earned at a safe pace, and all clients spend from this one budget.
 */
export class LoginBudget {
  readonly #bucketFreeAt = new Map<number, number>();
  /** When every login that was spent will have been earned back. */
  #fullAt = 0;
  #shardsWaiting = 0;

  get isHoldingBackAShard(): boolean {
    return this.#shardsWaiting > 0;
  }

  /** Resolves when this shard may log in. A wait that is aborted spends nothing. */
  async spend(shard: number, gateway: APIGatewayBotInfo, signal: AbortSignal): Promise<void> {
    const bucket = shard % gateway.session_start_limit.max_concurrency;
    const mostSaved = gateway.shards + SPARE_LOGINS;
    const earnedAt = (): number => this.#fullAt - (mostSaved - 1) * LOGIN_EARNED_EVERY_MS;
    const msLeft = (): number =>
      Math.max(earnedAt(), this.#bucketFreeAt.get(bucket) ?? 0) - performance.now();
    this.#shardsWaiting++;
    try {
      while (msLeft() > 0) await sleep(msLeft(), undefined, { signal });
    } finally {
      this.#shardsWaiting--;
    }
    const now = performance.now();
    this.#fullAt = Math.max(this.#fullAt, now) + LOGIN_EARNED_EVERY_MS;
    this.#bucketFreeAt.set(bucket, now + BUCKET_PAUSE_MS);
  }
}
