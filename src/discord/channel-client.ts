import {
  type APIMessage,
  RateLimitError,
  REST,
  RESTEvents,
  type RequestData,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { Logger } from '../logger.ts';
import { drawPicture } from './card.ts';
import type { Outcome } from './command.ts';
import { type Message, toBody } from './message.ts';
import { failureFromError, type WriteFailure } from './write-failure.ts';
import type { WriteStats } from './write-stats.ts';

/** A request that cannot be made and answered within this time has failed. Its caller decides about another. */
const TIMEOUT_MS = 5000;

export interface PostOutcome extends Outcome {
  readonly messageId?: string;
  readonly failure?: WriteFailure;
}

function statusOf({ status, blocked }: WriteFailure): Outcome['status'] {
  if (status === 429) return 'limited';
  return status === undefined || status >= 500 || blocked ? 'failed' : 'refused';
}

/**
 * Writes to a channel as the bot itself, and never rejects. Unlike an interaction's routes, these count towards
 * Discord's global limit, so they go through discord.js's REST client, which keeps to it.
 */
export class ChannelClient {
  readonly #rest: REST;
  readonly #token: string;
  readonly #stats: WriteStats;
  readonly #logger: Logger;

  constructor({ apiUrl, token }: { apiUrl: string; token: string }, stats: WriteStats, logger: Logger) {
    this.#token = token;
    this.#stats = stats;
    this.#logger = logger;
    this.#rest = new REST({
      api: apiUrl,
      retries: 0,
      rejectOnRateLimit: ({ retryAfter, timeToReset }) => Math.max(retryAfter, timeToReset) > TIMEOUT_MS,
    });
    // The client sits out a short rate limit by itself, and throws for a long one that it only foresees.
    this.#rest.on(RESTEvents.Response, ({ method }, { status, headers }) => {
      if (status !== 429) return;
      const scope = headers.get('x-ratelimit-scope') ?? undefined;
      const bucket = headers.get('x-ratelimit-bucket') ?? undefined;
      stats.failed(`${method} channels`, { status, scope, bucket, blocked: scope ? undefined : true });
    });
  }

  /** Within a few minutes, Discord makes no second message of a post with the same `nonce`. */
  post(channelId: string, message: Message, nonce: string): Promise<PostOutcome> {
    const request = this.#requestFor(message, { nonce, enforce_nonce: true });
    return this.#send(RequestMethod.Post, Routes.channelMessages(channelId), request);
  }

  edit(channelId: string, messageId: string, message: Message): Promise<PostOutcome> {
    return this.#send(
      RequestMethod.Patch,
      Routes.channelMessage(channelId, messageId),
      this.#requestFor(message),
    );
  }

  close(): void {
    this.#rest.clearHashSweeper();
    this.#rest.clearHandlerSweeper();
  }

  #requestFor(message: Message, extraFields?: object): RequestData {
    const drawn = drawPicture(message, this.#logger);
    const files = drawn.files?.map((file) => ({ ...file, contentType: 'image/png' }));
    return { body: { ...toBody(drawn), ...extraFields }, files, signal: AbortSignal.timeout(TIMEOUT_MS) };
  }

  async #send(method: RequestMethod, fullRoute: `/${string}`, request: RequestData): Promise<PostOutcome> {
    try {
      // The client forgets its token at any 401, even one from a proxy.
      const sent = await this.#rest.setToken(this.#token).request({ ...request, method, fullRoute });
      return { status: 'delivered', messageId: (sent as APIMessage).id };
    } catch (error) {
      const failure = failureFromError(error);
      if (!(error instanceof RateLimitError)) this.#stats.failed(`${method} channels`, failure);
      return { status: statusOf(failure), code: failure.code, waitMs: failure.waitMs, failure };
    }
  }
}
