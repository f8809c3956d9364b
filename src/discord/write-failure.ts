// Why Discord did not take a write, in one shape for both of our HTTP clients. It never holds a token.
import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import { messageOf } from '../errors.ts';

export interface WriteFailure {
  /** The HTTP status. There is none after a timeout or a broken connection. */
  readonly status?: number;
  /** Discord's own number for what was wrong. */
  readonly code?: number;
  /** Whose rate limit was hit: `user`, `global` or `shared`. */
  readonly scope?: string;
  readonly bucket?: string;
  readonly waitMs?: number;
  /** The request was turned away by Cloudflare or a proxy, and never reached Discord. */
  readonly blocked?: boolean;
  readonly reason?: string;
  /** Which fields of the request were invalid. */
  readonly errors?: unknown;
}

export const ALREADY_ANSWERED: number = RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

export const BLOCKED = 'Cloudflare or a proxy is blocking requests from this address';

/**
 * Reads a refusal. `body` is its JSON, if it had any. A web page is never quoted, because it may repeat the
 * address that was asked for, and so the token.
 */
export function failureFromResponse(status: number, body: unknown): WriteFailure {
  const { code, message, errors } = Object(body);
  const isDiscordsError = typeof code === 'number' || 'retry_after' in Object(body);
  if (!isDiscordsError) return { status, blocked: status === 403 || status === 429 || undefined };
  const blocked =
    code === RESTJSONErrorCodes.CloudflareIsBlockingYourRequest || /blocked from accessing/.test(message);
  return { status, code, reason: message, errors, blocked: blocked || undefined };
}

/** Reads whatever a request threw, whether it was sent with discord.js's REST client or with undici. */
export function failureFromError(error: unknown): WriteFailure {
  if (error instanceof DiscordAPIError) return failureFromResponse(error.status, error.rawError);
  if (error instanceof HTTPError) return { status: error.status };
  if (error instanceof RateLimitError) {
    const { global, scope, hash, retryAfter, timeToReset } = error;
    const waitMs = Math.max(retryAfter, timeToReset);
    return { status: 429, scope: global ? 'global' : scope, bucket: hash, waitMs };
  }
  return { reason: messageOf(error) };
}
