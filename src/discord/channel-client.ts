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
import { withDeadline } from './deadline.ts';
import { UPLOADS_LIMITED } from './fallbacks.ts';
import { type Message, toBody } from './message.ts';
import { failureFromError, type WriteFailure } from './write-failure.ts';
import type { WriteStats } from './write-stats.ts';

/** A request that cannot be made and answered within this time has failed. Its caller decides about another. */
const TIMEOUT_MS = 5000;

export interface PostOutcome extends Outcome {
  readonly messageId?: string;
  readonly failure?: WriteFailure;
}

interface Settings {
  readonly apiUrl: string;
  readonly token: string;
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
  readonly #settings: Settings;
  readonly #stats: WriteStats;
  readonly #logger: Logger;
  #rest: REST;
  #lastSentAt = 0;

  constructor(settings: Settings, stats: WriteStats, logger: Logger) {
    this.#settings = settings;
    this.#stats = stats;
    this.#logger = logger;
    this.#rest = this.#newRest();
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

  close(): void {
    this.#rest.clearHashSweeper();
    this.#rest.clearHandlerSweeper();
  }

  #newRest(): REST {
    const rest = new REST({
      api: this.#settings.apiUrl,
      retries: 0,
      rejectOnRateLimit: ({ retryAfter, timeToReset }) => Math.max(retryAfter, timeToReset) > TIMEOUT_MS,
    });
    // Rate limits are counted here, because the client sits out a short one without a word.
    return rest.on(RESTEvents.Response, ({ method }, { status, headers }) => {
      if (status !== 429) return;
      const scope = headers.get('x-ratelimit-scope') ?? undefined;
      const bucket = headers.get('x-ratelimit-bucket') ?? undefined;
      this.#stats.failed(`${method} channels`, { status, scope, bucket, blocked: scope ? undefined : true });
    });
  }

  /**
   * discord.js times its limits by the host's clock, so after that has been set back they would last until it had
   * caught up. It also forgets its token at any 401, even one from a proxy.
   */
  #workingRest(): REST {
    if (Date.now() < this.#lastSentAt - TIMEOUT_MS) {
      this.close();
      this.#rest = this.#newRest();
    }
    this.#lastSentAt = Date.now();
    return this.#rest.setToken(this.#settings.token);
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
