import { beforeEach, expect, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../../src/calendar.ts';
import { LoginBudget } from '../../../src/discord/connection/login-budget.ts';

// Each wait passes at once, on the fake clock.
vi.mock('node:timers/promises', () => ({
  async setTimeout(ms, _value, { signal }) {
    signal?.throwIfAborted();
    vi.advanceTimersByTime(ms);
  },
}));
beforeEach(() => void vi.useFakeTimers());

/** Returns a function that logs these shards in, one after another, and gives the seconds that each waited. */
function budgetFor({ shards = 1, buckets = 1 } = {}) {
  const budget = new LoginBudget();
  const gateway = { shards, session_start_limit: { max_concurrency: buckets } };
  return async (turns, signal?) => {
    const waits = [];
    for (const shard of turns) {
      const askedAt = performance.now();
      await budget.spend(shard, gateway, signal);
      waits.push((performance.now() - askedAt) / 1000);
    }
    return waits;
  };
}

test('the first logins are five seconds apart, and later ones two minutes', async () => {
  const waits = await budgetFor()(Array(14).fill(0));
  expect(waits).toEqual([0, ...Array(10).fill(5), 70, 120, 120]);
});

test('a calm hour earns the quick logins back', async () => {
  const logIn = budgetFor();
  await logIn(Array(100).fill(0));
  vi.advanceTimersByTime(HOUR_MS);
  expect(await logIn([0, 0])).toEqual([0, 5]);
});

test.each([1, 4, 64])(
  "a gateway that drops every login of %i shards cannot spend a day's thousand",
  async (shards) => {
    const logIn = budgetFor({ shards, buckets: 16 });
    await logIn(Array.from({ length: 1000 }, (_, turn) => turn % shards));
    expect(performance.now()).toBeGreaterThan(DAY_MS);
  },
);

test('shards that share a bucket log in five seconds apart', async () => {
  const logIn = budgetFor({ shards: 6, buckets: 2 });
  expect(await logIn([0, 1, 2, 3, 4, 5])).toEqual([0, 0, 5, 0, 5, 0]);
});

test('a wait that is aborted spends nothing', async () => {
  const logIn = budgetFor();
  await logIn([0]);
  await expect(logIn([0], AbortSignal.abort())).rejects.toThrow('aborted');
  expect(await logIn([0])).toEqual([5]);
});
