import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, RateLimitError } from 'discord.js';
import pRetry from 'p-retry';
import { HostError } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import type { Outage } from './outage.ts';

const FIRST_PAUSE_MS = 500;
/** At this pace a day of failures spends 720 of its 1,000 logins. */
export const LONGEST_PAUSE_MS = 120_000;

/** How long the bot stays connected, and where it says how that is going. */
export interface Lifetime {
  readonly signal: AbortSignal;
  readonly logger: Logger;
}

function inWords(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return minutes >= 2 ? `${minutes} min` : `${Math.ceil(ms / 1000)} s`;
}

/** A wait that Discord imposes can last hours, so it is never a silent one. */
export async function logAndWait(ms: number, reason: string, { signal, logger }: Lifetime): Promise<void> {
  logger.warn(`${reason}; waiting ${inWords(ms)}`);
  await sleep(ms, undefined, { signal });
}

const isRefusal = (error: Error): boolean => error instanceof HostError || error instanceof DiscordAPIError;

/** Tries until it works, Discord refuses it on its merits, or the bot stops. */
export async function keepTrying<Result>(
  attempt: (attemptNumber: number) => Promise<Result>,
  outage: Outage,
  lifetime: Lifetime,
): Promise<Result> {
  try {
    return await pRetry(attempt, {
      retries: Number.POSITIVE_INFINITY,
      minTimeout: FIRST_PAUSE_MS,
      maxTimeout: LONGEST_PAUSE_MS,
      signal: lifetime.signal,
      shouldRetry: ({ error }) => !isRefusal(error),
      async onFailedAttempt({ error }) {
        if (!(error instanceof RateLimitError)) return outage.failed(error);
        const ms = Math.max(error.retryAfter, error.timeToReset);
        await logAndWait(ms, 'Discord has put a rate limit on this bot or its address', lifetime);
      },
    });
  } catch (error) {
    outage.forget();
    throw error;
  }
}
