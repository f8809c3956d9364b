import type { Outcome } from './command.ts';

/** The pause before a retry, or undefined for no more. Retries count from 0, and `waitMs` is what Discord asks for. */
export type PauseBefore = (retry: number, waitMs: number) => number | undefined;

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Sends a write until Discord takes it or refuses it, or there are no more retries. */
export async function keepTrying<Result extends Outcome>(
  send: (isRetry: boolean) => Promise<Result>,
  pauseBefore: PauseBefore,
): Promise<Result> {
  for (let retry = 0; ; retry++) {
    const outcome = await send(retry > 0);
    if (outcome.status === 'delivered' || outcome.status === 'refused') return outcome;
    const pauseMs = pauseBefore(retry, outcome.waitMs ?? 0);
    if (pauseMs === undefined) return outcome;
    await sleep(pauseMs);
  }
}
