import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { APIVersion, DefaultUserAgent } from 'discord.js';
import type FormData from 'form-data';
import { Agent, type Dispatcher } from 'undici';
import { requireOnDemand } from '../package.ts';
import type { Outcome } from './command.ts';
import { CODES_WITH_FALLBACK } from './fallbacks.ts';
import type { Upload } from './message.ts';
import { failureFromError, failureFromResponse, type WriteFailure } from './write-failure.ts';
import type { WriteStats } from './write-stats.ts';

export interface WriteRequest {
  readonly method: 'POST' | 'PATCH';
  readonly route: string;
  readonly body: object;
  readonly files?: Upload[];
}

const REFUSED_FOR_GOOD = [401, 403, 404];
const UNSTATED_WAIT_MS = 5000;
/** Unless the server names a time, undici would close an idle connection after 4 s, and the next press would wait for TLS. */
const KEEP_ALIVE_MS = 60_000;
/**
 * Further edits wait for a free connection, and answers never wait. With no such limit, a moment's delay has every
 * live message open a connection at once, and the presses queue behind all that work.
 */
const EDITS_AT_ONCE = 160;
/** No user can learn it and put it in a file, so one serves every form. */
const BOUNDARY = randomUUID();
const FORM_HEADERS = {
  'user-agent': DefaultUserAgent,
  'content-type': `multipart/form-data; boundary=${BOUNDARY}`,
};
const JSON_HEADERS = { 'user-agent': DefaultUserAgent, 'content-type': 'application/json' };

let Form: typeof FormData | undefined;

function encode({ body, files = [] }: WriteRequest): Pick<Dispatcher.RequestOptions, 'headers' | 'body'> {
  if (files.length === 0) return { headers: JSON_HEADERS, body: JSON.stringify(body) };
  Form ??= requireOnDemand('form-data') as typeof FormData;
  const form = new Form();
  form.setBoundary(BOUNDARY);
  // The files go last, because each part is copied again for every one after it.
  form.append('payload_json', JSON.stringify(body));
  files.forEach(({ name, data }, index) => form.append(`files[${index}]`, data, name));
  return { headers: FORM_HEADERS, body: form.getBuffer() };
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
 * Sends a request on an interaction's token: at once, only once, and without ever rejecting. discord.js's
 * REST client would hold these routes to a limit that they are exempt from, and keep a queue for each token.
 */
export class InteractionClient {
  readonly #agent = new Agent({ keepAliveTimeout: KEEP_ALIVE_MS });
  readonly #editAgent = new Agent({ keepAliveTimeout: KEEP_ALIVE_MS, connections: EDITS_AT_ONCE });
  readonly #origin: string;
  readonly #base: string;
  readonly #stats: WriteStats;

  constructor(api: string, stats: WriteStats) {
    const { origin, pathname } = new URL(`${api}/v${APIVersion}`);
    this.#origin = origin;
    this.#base = pathname;
    this.#stats = stats;
  }

  async send(write: WriteRequest, timeoutMs: number): Promise<Outcome> {
    const { method, route } = write;
    const { headers, body } = encode(write);
    // Only the route's first word may be logged, because the rest holds the token.
    const name = `${method} ${route.split('/')[1]}`;
    const sentAt = performance.now();
    // The time runs while a write waits for a connection too, so that an old frame is never sent late.
    const signal = new EventEmitter();
    const deadline = setTimeout(() => signal.emit('abort'), timeoutMs);
    try {
      const response = await (method === 'PATCH' ? this.#editAgent : this.#agent).request({
        origin: this.#origin,
        path: this.#base + route,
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
      return code !== undefined && CODES_WITH_FALLBACK.includes(code)
        ? { status: 'refused', code }
        : { ...outcome, code };
    } catch (error) {
      this.#stats.failed(name, failureFromError(error));
      return { status: 'failed' };
    } finally {
      clearTimeout(deadline);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#agent.destroy(), this.#editAgent.destroy()]);
  }
}
