import { performance } from 'node:perf_hooks';
import { onTestFinished, vi } from 'vitest';

/** The instant at which every test begins. */
const START = '2026-06-17T15:00:00Z';

let startedAt = 0;

/** The stand-in's clock runs on from `START`, wherever a test moves `Date`. */
export const standInTime = () => Date.parse(START) + Math.floor(performance.now() - startedAt);

export function startClocks() {
  startedAt = performance.now();
  setClock(START);
}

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
