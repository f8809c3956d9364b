import { onTestFinished, vi } from 'vitest';

/** Stops `Date` at this instant, in this time zone, until the test ends. Timers keep running. */
export function setClock(instant, zone = 'UTC') {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date(instant));
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });
}

export const skipMinutes = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);
