import { DiscordAPIError, RateLimitError } from 'discord.js';
import { beforeEach, expect, test, vi } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '../../src/calendar.ts';
import { failureFromError } from '../../src/discord/write-failure.ts';
import { WriteStats } from '../../src/discord/write-stats.ts';
import { recordingLogger } from '../support/logger.ts';

const SHARED = { status: 429, scope: 'shared', bucket: 'abc', waitMs: 900 };

beforeEach(() => void vi.useFakeTimers());

function open() {
  const { logger, lines } = recordingLogger();
  return { stats: new WriteStats(logger), logged: () => lines.map((line) => JSON.parse(line)) };
}

test('the first failure of a kind is logged in full, and the rest as a count', () => {
  const { stats, logged } = open();
  for (let count = 0; count < 118; count++) stats.failed('PATCH webhooks', SHARED);
  stats.failed('PATCH webhooks', { status: 404, code: 10_008 });
  vi.advanceTimersByTime(MINUTE_MS);
  expect(logged()).toMatchObject([SHARED, { code: 10_008 }, { scope: 'shared', bucket: 'abc', count: 117 }]);
});

test('a kind that has stopped is logged in full again, and a stop logs the last count', () => {
  const { stats, logged } = open();
  stats.failed('PATCH webhooks', SHARED);
  vi.advanceTimersByTime(2 * MINUTE_MS);
  stats.failed('PATCH webhooks', SHARED);
  stats.failed('PATCH webhooks', SHARED);
  stats.stop();
  expect(logged()).toMatchObject([SHARED, SHARED, { count: 1 }]);
});

test('the last hour is summed up, and what is older is forgotten', () => {
  const { stats } = open();
  stats.answerAccepted(2900);
  stats.failed('POST interactions', { status: 502 });
  vi.advanceTimersByTime(HOUR_MS);
  for (const ms of [80.4, 1234, 121]) stats.answerAccepted(ms);
  for (const failure of [SHARED, SHARED, { status: 403, blocked: true }, {}])
    stats.failed('POST channels', failure);
  vi.advanceTimersByTime(HOUR_MS / 2);
  expect(stats.lastHour()).toEqual({
    answers: { count: 3, medianMs: 120, slowestMs: 1200 },
    byStatus: { 403: 1, 429: 2, none: 1 },
    byScope: { shared: 2, blocked: 1 },
  });
});

test.each([
  [
    new DiscordAPIError({ code: 50_013, message: 'Missing Permissions' }, 50_013, 403, 'POST', '', {}),
    { status: 403, code: 50_013, reason: 'Missing Permissions' },
  ],
  [
    new DiscordAPIError({ code: 40_333, message: 'internal network error' }, 40_333, 403, 'POST', '', {}),
    { blocked: true },
  ],
  [
    new RateLimitError({ scope: 'user', hash: 'abc', retryAfter: 700, timeToReset: 0 }),
    { status: 429, scope: 'user', bucket: 'abc', waitMs: 700 },
  ],
])("discord.js's %s is read", (error, failure) => {
  expect(failureFromError(error)).toMatchObject(failure);
});
