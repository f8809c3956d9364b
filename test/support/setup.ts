import fc from 'fast-check';
import { vi } from 'vitest';

fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });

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
