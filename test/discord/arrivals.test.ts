import { SnowflakeUtil } from 'discord.js';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Arrivals } from '../../src/discord/arrivals.ts';

const NOON = Date.parse('2027-03-10T12:00:00Z');
const sentAt = (timestamp) => String(SnowflakeUtil.generate({ timestamp }));

// The host's clock is years out.
beforeEach(() => void vi.useFakeTimers({ now: new Date('2031-01-01') }));
afterEach(() => void vi.useRealTimers());

test("an interaction is late by Discord's clock, as the earlier ones showed it", () => {
  const arrivals = new Arrivals();
  const first = sentAt(NOON);
  expect([arrivals.judge(first), arrivals.judge(first)]).toEqual(['fresh', 'repeated']);
  vi.advanceTimersByTime(10_000);
  expect([7000, 7500, 10_000].map((ms) => arrivals.judge(sentAt(NOON + ms)))).toEqual([
    'late',
    'fresh',
    'fresh',
  ]);
});

test('even the first can be late, after a Date header', () => {
  const arrivals = new Arrivals();
  arrivals.observe(NOON);
  vi.advanceTimersByTime(8000);
  expect(arrivals.judge(sentAt(NOON + 1000))).toBe('late');
});

test('a machine whose clock gains ten seconds in a quiet day takes nothing for late', () => {
  const arrivals = new Arrivals();
  arrivals.observe(NOON);
  vi.advanceTimersByTime(86_410_000);
  expect(arrivals.judge(sentAt(NOON + 86_400_000))).toBe('fresh');
});
