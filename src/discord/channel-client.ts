import {
  type APIMessage,
  RateLimitError,
  type REST,
  RESTEvents,
  type RESTOptions,
  type RequestData,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { Logger } from '../logger.ts';
import { drawPicture } from './card.ts';
import type { Outcome } from './command.ts';
import { withDeadline } from './deadline.ts';
import { UPLOADS_LIMITED } from './fallbacks.ts';
import { type Message, toBody } from './message.ts';
import { failureFromError, type WriteFailure } from './write-failure.ts';
import type { WriteStats } from './write-stats.ts';

/** A request that cannot be made and answered within this time has failed. */
const TIMEOUT_MS = 5000;

/** Whoever makes a request decides about another try, and about sitting out a long rate limit. */
export const REST_OPTIONS: Partial<RESTOptions> = {
  retries: 0,
  rejectOnRateLimit: ({ retryAfter, timeToReset }) => Math.max(retryAfter, timeToReset) > TIMEOUT_MS,
};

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
  #lastSentAt = Date.now();

  constructor(rest: REST, token: string, stats: WriteStats, logger: Logger) {
    this.#rest = rest;
    this.#token = token;
    this.#stats = stats;
    this.#logger = logger;
    // Rate limits are counted here, because the client sits out a short one without a word.
    rest.on(RESTEvents.Response, ({ method, path }, { status, headers }) => {
      if (status !== 429) return;
      const scope = headers.get('x-ratelimit-scope') ?? undefined;
      const bucket = headers.get('x-ratelimit-bucket') ?? undefined;
      stats.failed(`${method} ${path.split('/')[1]}`, {
        status,
        scope,
        bucket,
        blocked: scope ? undefined : true,
      });
    });
  }

  /** Within a few minutes, Discord makes no second message of a post with the same `nonce`. */
  post(channelId: string, message: Message, nonce: string): Promise<PostOutcome> {
    return this.#deliver(RequestMethod.Post, Routes.channelMessages(channelId), message, {
      nonce,
      enforce_nonce: true,
    });
  }

  edit(channelId: string, messageId: string, message: Message): Promise<PostOutcome> {
    return this.#deliver(RequestMethod.Patch, Routes.channelMessage(channelId, messageId), message);
  }

  /**
   * discord.js times its limits by the host's clock, so after that has been set back they would last until it had
   * caught up. It also forgets its token at any 401, even one from a proxy.
   */
  #workingRest(): REST {
    if (Date.now() < this.#lastSentAt - TIMEOUT_MS) {
      this.#rest.globalReset = 0;
      this.#rest.handlers.clear();
    }
    this.#lastSentAt = Date.now();
    return this.#rest.setToken(this.#token);
  }

  /** In a server whose uploads Discord has limited, a message goes without its picture. */
  async #deliver(
    method: RequestMethod,
    route: `/${string}`,
    message: Message,
    extraFields?: object,
  ): Promise<PostOutcome> {
    const outcome = await this.#send(method, route, this.#requestFor(message, extraFields));
    if (outcome.code !== UPLOADS_LIMITED || !message.picture) return outcome;
    return this.#deliver(method, route, { ...message, picture: undefined }, extraFields);
  }

  #requestFor(message: Message, extraFields?: object): RequestData {
    const drawn = drawPicture(message, this.#logger);
    const files = drawn.files?.map((file) => ({ ...file, contentType: 'image/png' }));
    return { body: { ...toBody(drawn), ...extraFields }, files };
  }

  async #send(method: RequestMethod, fullRoute: `/${string}`, request: RequestData): Promise<PostOutcome> {
    try {
      const sent = await withDeadline(TIMEOUT_MS, (signal) =>
        this.#workingRest().request({ ...request, method, fullRoute, signal }),
      );
      return { status: 'delivered', messageId: (sent as APIMessage).id };
    } catch (error) {
      const failure = failureFromError(error);
      if (!(error instanceof RateLimitError)) this.#stats.failed(`${method} channels`, failure);
      return { status: statusOf(failure), code: failure.code, waitMs: failure.waitMs, failure };
    }
  }
}
