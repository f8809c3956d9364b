import { expect, test, vi } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../src/calendar.ts';
import { Outages } from '../../../src/discord/connection/outages.ts';
import { recordingLogger } from '../../support/logger.ts';

function watched() {
  vi.useFakeTimers();
  const { logger, lines } = recordingLogger();
  return { lines, outages: new Outages(logger, { dropped() {}, connected() {} }) };
}

test('a day of failed logins is one line an hour', () => {
  const { lines, outages } = watched();
  for (let passed = 0; passed < DAY_MS; passed += MINUTE_MS) {
    outages.noteFailedLogin(new Error(`Try ${passed} failed`));
    vi.advanceTimersByTime(MINUTE_MS);
  }
  expect(lines).toHaveLength(24);
});

test('a failure that comes back after a login is told again at once', () => {
  const { lines, outages } = watched();
  outages.noteFailedLogin(new Error('No network'));
  outages.noteLogin(1);
  outages.noteFailedLogin(new Error('No network'));
  expect(lines).toHaveLength(2);
});

test('a loss just before a stop is never told', () => {
  const { lines, outages } = watched();
  outages.noteLoss(0);
  outages.stop();
  vi.advanceTimersByTime(MINUTE_MS);
  expect(lines).toEqual([]);
});
