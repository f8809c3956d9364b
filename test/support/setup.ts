import fc from 'fast-check';
import { beforeEach, vi } from 'vitest';
import { startClocks } from './clock.ts';
import { SEED, seedBytes } from './seed.ts';

// Every run is the same run. A sprint's road comes from a drawn secret and from the date, so both are fixed.
fc.configureGlobal({ seed: SEED });
vi.mock('node:crypto', async (original) => {
  const { randomBytes, randomFillSync } = await import('./seed.ts');
  return { ...(await original()), randomBytes, randomFillSync };
});
vi.mock('../../src/playground/discord/clock.ts', () => import('./clock.ts'));
beforeEach(() => {
  seedBytes();
  startClocks();
});

// A busy machine must not fail a test. So each real deadline, the stand-in's 3 s and the bot's own for a request
// among them, is moved out to about that of the test itself. A deadline of 0 is one that a test means to miss.
const LONG_MS = 25_000;
const { waitFor } = vi;
const timeout = AbortSignal.timeout.bind(AbortSignal);
vi.waitFor = (check) => waitFor(check, { timeout: LONG_MS, interval: 10 });
AbortSignal.timeout = (ms) => timeout(ms === 0 ? 0 : LONG_MS);
vi.mock('../../src/discord/deadline.ts', async (original) => {
  const { withDeadline } = await original();
  return { withDeadline: (ms, work) => withDeadline(ms === 0 ? 0 : LONG_MS, work) };
});
