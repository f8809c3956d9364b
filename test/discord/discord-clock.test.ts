import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/calendar.ts';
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
