import {
  type APIInteractionResponse,
  DiscordAPIError,
  InteractionResponseType,
  type InternalRequest,
  MessageFlags,
  RateLimitError,
  REST,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { Logger } from '../logger.ts';
import type { Outcome, Reply, SlowReply } from './command.ts';
import { WRITE_TIMEOUT_MS } from './live-message.ts';
import { type Message, toBody, type Upload } from './message.ts';

/** What it takes to answer an interaction and to edit that answer. */
export interface Address {
  readonly id: string;
  readonly token: string;
  readonly application_id: string;
}

const REFUSED_FOR_GOOD = [401, 403, 404];
const UPLOAD_TIMEOUT_MS = 120_000;
/** discord.js keeps a queue for every token that it has used, until a sweep. */
const SWEEP_MS = 10_000;

const flagsOf = (kind: Reply['kind']): MessageFlags | undefined =>
  kind === 'private' ? MessageFlags.Ephemeral : undefined;

const original = ({ application_id, token }: Address): `/${string}` =>
  Routes.webhookMessage(application_id, token);

function outcomeOf(error: unknown): Outcome {
  if (error instanceof RateLimitError) return { status: 'limited', waitMs: error.retryAfter };
  const forGood = error instanceof DiscordAPIError && REFUSED_FOR_GOOD.includes(error.status);
  return { status: forGood ? 'refused' : 'failed' };
}

/** Writes through interaction tokens. No method rejects: a failure is logged, and told as an outcome. */
export class Responder {
  /** Never waits or retries, and is free of the 50 a second, from which Discord exempts these routes. */
  readonly #prompt: REST;
  /** Waits and retries, for answers that are worth sending late. */
  readonly #patient: REST;
  readonly #logger: Logger;

  constructor(api: string, logger: Logger) {
    const shared = { api, handlerSweepInterval: SWEEP_MS };
    this.#prompt = new REST({
      ...shared,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      rejectOnRateLimit: () => true,
      retries: 0,
      timeout: WRITE_TIMEOUT_MS,
    });
    this.#patient = new REST({ ...shared, timeout: UPLOAD_TIMEOUT_MS });
    this.#logger = logger;
  }

  reply(to: Address, { kind, message }: Reply): Promise<Outcome> {
    const { UpdateMessage, ChannelMessageWithSource } = InteractionResponseType;
    const type = kind === 'update' ? UpdateMessage : ChannelMessageWithSource;
    return this.#callback(to, { type, data: { ...toBody(message), flags: flagsOf(kind) } }, message.files);
  }

  suggest(to: Address, values: string[]): Promise<Outcome> {
    const choices = values.map((value) => ({ name: value, value }));
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    return this.#callback(to, { type, data: { choices } });
  }

  defer(to: Address, kind: SlowReply['kind']): Promise<Outcome> {
    const type = InteractionResponseType.DeferredChannelMessageWithSource;
    return this.#callback(to, { type, data: { flags: flagsOf(kind) } });
  }

  edit(to: Address, message: Message): Promise<Outcome> {
    const request = { method: RequestMethod.Patch, fullRoute: original(to), body: toBody(message) };
    return this.#send(this.#prompt, 'edit', request, message.files);
  }

  /** Fills a deferred answer with the first message, and sends the others after it. */
  async complete(to: Address, kind: SlowReply['kind'], messages: Message[]): Promise<void> {
    for (const [index, message] of messages.entries()) {
      const request =
        index === 0
          ? { method: RequestMethod.Patch, fullRoute: original(to), body: toBody(message) }
          : {
              method: RequestMethod.Post,
              fullRoute: Routes.webhook(to.application_id, to.token),
              body: { ...toBody(message), flags: flagsOf(kind) },
            };
      const { status } = await this.#send(this.#patient, 'slow answer', request, message.files);
      if (status === 'refused') return;
    }
  }

  close(): void {
    for (const rest of [this.#prompt, this.#patient]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }

  #callback(to: Address, body: APIInteractionResponse, files?: Upload[]): Promise<Outcome> {
    const fullRoute = Routes.interactionCallback(to.id, to.token);
    return this.#send(this.#prompt, 'answer', { method: RequestMethod.Post, fullRoute, body }, files);
  }

  async #send(rest: REST, write: string, request: InternalRequest, files?: Upload[]): Promise<Outcome> {
    try {
      const response = await rest.queueRequest({ ...request, files, auth: false });
      // The message comes back unwanted. It is read only to free the connection, and never parsed.
      await response.arrayBuffer();
      return { status: 'delivered' };
    } catch (error) {
      const outcome = outcomeOf(error);
      const err = outcome.status === 'limited' ? undefined : error;
      this.#logger.warn({ write, ...outcome, err }, 'Discord did not take a write');
      return outcome;
    }
  }
}
