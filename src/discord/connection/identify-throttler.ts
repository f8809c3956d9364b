// Discord resets the token of a bot that logs in 1,000 times in a day. discord.js would log in every 5 s to a gateway
// that keeps dropping it, so here the pause between one shard's logins doubles.
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocketOptions } from 'discord.js';
import { MINUTE_MS } from '../../calendar.ts';

/** Discord also wants this long between the logins of shards that share a bucket. */
const FIRST_PAUSE_MS = 5000;
/** At this pace a day of failures spends 720 logins. */
const LONGEST_PAUSE_MS = 2 * MINUTE_MS;
/** After so long with no login, the pauses start afresh. */
const CALM_MS = 10 * MINUTE_MS;

export const buildIdentifyThrottler: WebSocketOptions['buildIdentifyThrottler'] = async (manager) => {
  const { max_concurrency: buckets } = (await manager.fetchGatewayInformation()).session_start_limit;
  const bucketFreeAt = new Map<number, number>();
  const lastLogins = new Map<number, { at: number; pauseMs: number }>();
  return {
    async waitForIdentify(shard, signal) {
      const last = lastLogins.get(shard);
      const shardFreeAt = last ? last.at + last.pauseMs : 0;
      const msLeft = (): number =>
        Math.max(shardFreeAt, bucketFreeAt.get(shard % buckets) ?? 0) - performance.now();
      while (msLeft() > 0) await sleep(msLeft(), undefined, { signal });
      const at = performance.now();
      const pauseMs = last && at - last.at < CALM_MS ? last.pauseMs * 2 : FIRST_PAUSE_MS;
      lastLogins.set(shard, { at, pauseMs: Math.min(pauseMs, LONGEST_PAUSE_MS) });
      bucketFreeAt.set(shard % buckets, at + FIRST_PAUSE_MS);
    },
  };
};
