import { SnowflakeUtil } from 'discord.js';
import { expect, test } from 'vitest';
import { Arrivals } from '../../src/discord/arrivals.ts';

const NOON = Date.parse('2027-03-10T12:00:00Z');
const sentAt = (timestamp) => String(SnowflakeUtil.generate({ timestamp }));

test('a live interaction is fresh whatever came before it, but only once', () => {
  const arrivals = new Arrivals();
  arrivals.judge(sentAt(NOON + 86_400_000));
  const id = sentAt(NOON);
  expect(arrivals.judge(id)).toBe('fresh');
  expect(arrivals.judge(id)).toBe('repeated');
});

test.each([
  [3000, 'late'],
  [2500, 'fresh'],
  [-1000, 'fresh'],
])('one that was sent %i ms before the resume that replays it is %s', (ms, verdict) => {
  expect(new Arrivals().judge(sentAt(NOON - ms), NOON)).toBe(verdict);
});
