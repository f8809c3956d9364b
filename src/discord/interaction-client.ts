import { APIVersion, DefaultUserAgent } from 'discord.js';
import { Agent, type Dispatcher } from 'undici';
import type { Outcome } from './command.ts';
import { withDeadline } from './deadline.ts';
import { CODES_WITH_FALLBACK } from './fallbacks.ts';
import type { Upload } from './message.ts';
import { multipart } from './multipart.ts';
import {
  ALREADY_ANSWERED,
  failureFromError,
  failureFromResponse,
  type WriteFailure,
} from './write-failure.ts';
import type { WriteStats } from './write-stats.ts';

export interface WriteRequest {
  readonly method: 'POST' | 'PATCH';
  readonly route: string;
  readonly body: object;
  readonly files?: Upload[];
}

const REFUSED_FOR_GOOD = [401, 403, 404];
const CODES_REFUSED_FOR_GOOD = [...CODES_WITH_FALLBACK, ALREADY_ANSWERED];
const UNSTATED_WAIT_MS = 5000;
/** Unless the server names a time, undici would close an idle connection after 4 s, and the next press would wait for TLS. */
const KEEP_ALIVE_MS = 60_000;
/**
 * Further edits wait for a free connection, and answers never wait. With no such limit, a moment's delay has every
 * live message open a connection at once, and the presses queue behind all that work.
 */
const CONNECTIONS_FOR_EDITS = 160;

function encode({
  body: payload,
  files = [],
}: WriteRequest): Pick<Dispatcher.RequestOptions, 'headers' | 'body'> {
  const { contentType, body } =
    files.length > 0
      ? multipart(payload, files)
      : { contentType: 'application/json', body: JSON.stringify(payload) };
  return { headers: { 'user-agent': DefaultUserAgent, 'content-type': contentType }, body };
}

const waitIn = (seconds: unknown): number => Number(seconds) * 1000 || UNSTATED_WAIT_MS;

function outcomeOf({ statusCode, headers }: Dispatcher.ResponseData): Outcome {
  if (statusCode === 429) return { status: 'limited', waitMs: waitIn(headers['retry-after']) };
  if (statusCode >= 300) return { status: REFUSED_FOR_GOOD.includes(statusCode) ? 'refused' : 'failed' };
  const spent = headers['x-ratelimit-remaining'] === '0';
  return { status: 'delivered', waitMs: spent ? waitIn(headers['x-ratelimit-reset-after']) : undefined };
}

async function failureIn({ statusCode, headers, body }: Dispatcher.ResponseData): Promise<WriteFailure> {
  const failure = failureFromResponse(statusCode, await body.json().catch(() => undefined));
  const scope = headers['x-ratelimit-scope']?.toString();
  const bucket = headers['x-ratelimit-bucket']?.toString();
  const waitMs = Number(headers['retry-after']) * 1000 || undefined;
  // Only Discord itself names a scope.
  return { ...failure, scope, bucket, waitMs, blocked: scope ? undefined : failure.blocked };
}

/**
 * Sends a request on an interaction's token: at once, only once, and without ever rejecting. discord.js's REST client
 * drops the error code of a 429, which a fallback needs, and holds edits to 50 a second, a limit they are exempt from.
 * Through it, a pet's turn also takes twice the CPU, and a thousand races twice the memory.
 */
export class InteractionClient {
  readonly #agent = new Agent({ keepAliveTimeout: KEEP_ALIVE_MS });
  readonly #editAgent = new Agent({ keepAliveTimeout: KEEP_ALIVE_MS, connections: CONNECTIONS_FOR_EDITS });
  readonly #api: Pick<URL, 'origin' | 'pathname'>;
  readonly #stats: WriteStats;

  constructor(api: string, stats: WriteStats) {
    this.#api = new URL(`${api}/v${APIVersion}`);
    this.#stats = stats;
  }

  /** The time runs while a write waits for a connection too, so that an old frame is never sent late. */
  send(write: WriteRequest, timeoutMs: number): Promise<Outcome> {
    return withDeadline(timeoutMs, (signal) => this.#send(write, signal));
  }

  async #send(write: WriteRequest, signal: AbortSignal): Promise<Outcome> {
    const { method, route } = write;
    // Only the route's first word may be logged, because the rest holds the token.
    const name = `${method} ${route.split('/')[1]}`;
    const { origin, pathname } = this.#api;
    const { headers, body } = encode(write);
    const sentAt = performance.now();
    const dispatcher = method === 'PATCH' ? this.#editAgent : this.#agent;
    try {
      const response = await dispatcher.request({
        origin,
        path: pathname + route,
        method,
        headers,
        body,
        signal,
      });
      const outcome = outcomeOf(response);
      if (outcome.status === 'delivered') {
        if (route.startsWith('/interactions/')) this.#stats.answerAccepted(performance.now() - sentAt);
        // The message that comes back is unwanted, and is never parsed.
        await response.body.dump();
        return outcome;
      }
      const failure = await failureIn(response);
      this.#stats.failed(name, failure);
      const { code } = failure;
      return code !== undefined && CODES_REFUSED_FOR_GOOD.includes(code)
        ? { status: 'refused', code }
        : { ...outcome, code };
    } catch (error) {
      this.#stats.failed(name, failureFromError(error));
      return { status: 'failed' };
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#agent.destroy(), this.#editAgent.destroy()]);
  }
}
