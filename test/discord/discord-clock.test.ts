import { expect, test, vi } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../src/calendar.ts';
import { DiscordClock } from '../../src/discord/discord-clock.ts';
import { setClock, skipMinutes } from '../support/clock.ts';
import { recordingLogger } from '../support/logger.ts';

function open() {
  setClock('2027-03-10T12:00:00Z');
  const { logger, lines } = recordingLogger();
  return { clock: new DiscordClock(logger), lines };
}

test('clocks that are minutes apart get one warning, and one line when they agree again', () => {
  const { clock, lines } = open();
  for (const minutes of [1, 10, 11, 2, 10, 0, 0]) clock.observe(Date.now() - minutes * MINUTE_MS);
  expect(lines).toEqual([
    expect.stringContaining("10 minutes ahead of Discord's"),
    expect.stringContaining('agrees'),
  ]);
});

test("the host's clock is not trusted before Discord has given the time, or after it has jumped", () => {
  const { clock } = open();
  expect(clock).toMatchObject({ agreesWithinADay: false, hostAheadMs: undefined });
  clock.observe(Date.now() + 5000);
  expect(clock).toMatchObject({ agreesWithinADay: true, hostAheadMs: -5000 });
  skipMinutes(25 * 60);
  expect(clock.agreesWithinADay).toBe(false);
});

test('a right clock is still trusted after days in which nobody played', () => {
  vi.useFakeTimers();
  const { clock } = open();
  clock.observe(Date.now());
  vi.advanceTimersByTime(3 * DAY_MS);
  expect(clock.agreesWithinADay).toBe(true);
});

test("neither a clock that jumps ahead nor one that runs fast puts Discord's time later than it is", () => {
  vi.useFakeTimers();
  const { clock } = open();
  clock.observe(1000);
  vi.advanceTimersByTime(MINUTE_MS);
  skipMinutes(60);
  expect(clock.earliestNow).toBe(1000 + MINUTE_MS);
  skipMinutes(-60.5);
  expect(clock.earliestNow).toBe(1000 + MINUTE_MS / 2);
});
