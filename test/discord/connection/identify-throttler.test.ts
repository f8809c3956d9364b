import { beforeEach, expect, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../../src/calendar.ts';
import { buildIdentifyThrottler } from '../../../src/discord/connection/identify-throttler.ts';

// Each wait passes at once, on the fake clock.
vi.mock('node:timers/promises', () => ({ setTimeout: async (ms) => void vi.advanceTimersByTime(ms) }));
beforeEach(() => void vi.useFakeTimers());

/** Resolves to a function that logs these shards in, one after another, and gives the seconds that each waited. */
async function throttle(buckets = 1) {
  const fetchGatewayInformation = async () => ({ session_start_limit: { max_concurrency: buckets } });
  const throttler = await buildIdentifyThrottler({ fetchGatewayInformation });
  return async (shards) => {
    const waits = [];
    for (const shard of shards) {
      const askedAt = performance.now();
      await throttler.waitForIdentify(shard);
      waits.push((performance.now() - askedAt) / 1000);
    }
    return waits;
  };
}

test('the pause between logins doubles up to two minutes, and starts afresh after one that lasted', async () => {
  const logIn = await throttle();
  expect(await logIn(Array(8).fill(0))).toEqual([0, 5, 10, 20, 40, 80, 120, 120]);
  vi.advanceTimersByTime(HOUR_MS);
  expect(await logIn([0, 0])).toEqual([0, 5]);
});

test("a gateway that drops every login cannot spend a day's thousand", async () => {
  const logIn = await throttle();
  await logIn(Array(1000).fill(0));
  expect(performance.now()).toBeGreaterThan(DAY_MS);
});

test('shards that share a bucket log in five seconds apart', async () => {
  const logIn = await throttle(2);
  expect(await logIn([0, 1, 2, 3, 4, 5])).toEqual([0, 0, 5, 0, 5, 0]);
});
