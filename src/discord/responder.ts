import { InteractionResponseType, MessageFlags, Routes } from 'discord.js';
import { HOUR_MS, MINUTE_MS } from '../calendar.ts';
import type { Logger } from '../logger.ts';
import type { Language } from '../text/languages.ts';
import { drawPicture } from './card.ts';
import type { Outcome, Post, Reply } from './command.ts';
import { type Draft, fallbackFor } from './fallbacks.ts';
import type { InteractionClient, WriteRequest } from './interaction-client.ts';
import { RETRY_MS, WRITE_TIMEOUT_MS } from './live-message.ts';
import { type Message, toBody, type Upload } from './message.ts';
import type { Interaction } from './request.ts';
import { keepTrying, type PauseBefore } from './retry.ts';
import { answerText } from './text/index.ts';
import { ALREADY_ANSWERED } from './write-failure.ts';

const SECOND_COPY =
  'Another copy of this bot is running with the same token, and answered first. Stop one of them, or reset the token in the Developer Portal and give the new one to this copy alone';

/** What it takes to answer an interaction and to edit that answer. */
export interface Address {
  readonly id: string;
  readonly token: string;
  readonly applicationId: string;
  readonly language: Language;
  /** Who can see the message whose control was pressed. */
  readonly pressedKind: Post['kind'];
}

/** A live message holds on to its address, which must not keep the whole interaction alive. */
export function addressOf({ id, token, application_id, message }: Interaction, language: Language): Address {
  const pressedKind = (message?.flags ?? 0) & MessageFlags.Ephemeral ? 'private' : 'public';
  return { id, token, applicationId: application_id, language, pressedKind };
}

interface RetryPolicy {
  readonly timeoutMs: number;
  readonly pauseBefore: PauseBefore;
}

/** An answer has three seconds, which leaves room for one more try at once. */
const ANSWER: RetryPolicy = {
  timeoutMs: WRITE_TIMEOUT_MS,
  pauseBefore: (retry, waitMs) => (retry === 0 && waitMs === 0 ? 0 : undefined),
};
/** What follows an answer is worth sending late. But a block can last hours, and a job would hold its place for all of them. */
const FOLLOW_UP: RetryPolicy = {
  timeoutMs: MINUTE_MS,
  pauseBefore: (retry, waitMs) => (retry < 3 && waitMs <= MINUTE_MS ? Math.max(RETRY_MS, waitMs) : undefined),
};

const flagsOf = (kind: Reply['kind']): MessageFlags | undefined =>
  kind === 'private' ? MessageFlags.Ephemeral : undefined;

function callbackRequest(
  to: Address,
  type: InteractionResponseType,
  data: object,
  files?: Upload[],
): WriteRequest {
  return { method: 'POST', route: Routes.interactionCallback(to.id, to.token), body: { type, data }, files };
}

function answerRequest(to: Address, { kind, message }: Draft): WriteRequest {
  const { UpdateMessage, ChannelMessageWithSource } = InteractionResponseType;
  const type = kind === 'update' ? UpdateMessage : ChannelMessageWithSource;
  return callbackRequest(to, type, toBody(message, flagsOf(kind)), message.files);
}

function editRequest({ applicationId, token }: Address, { message }: Pick<Draft, 'message'>): WriteRequest {
  const route = Routes.webhookMessage(applicationId, token);
  return { method: 'PATCH', route, body: toBody(message), files: message.files };
}

function followUpRequest({ applicationId, token }: Address, { kind, message }: Draft): WriteRequest {
  const body = toBody(message, flagsOf(kind));
  return { method: 'POST', route: Routes.webhook(applicationId, token), body, files: message.files };
}

/** The ways to answer an interaction. None rejects: a failure is told as an outcome. */
export class Responder {
  readonly #client: Pick<InteractionClient, 'send'>;
  readonly #logger: Logger;
  #toldOfCopyAt = Number.NEGATIVE_INFINITY;

  constructor(client: Pick<InteractionClient, 'send'>, logger: Logger) {
    this.#client = client;
    this.#logger = logger;
  }

  reply(to: Address, draft: Draft): Promise<Outcome> {
    return this.#deliver(to, draft, (each) => this.#sendWithRetries(answerRequest(to, each), ANSWER));
  }

  suggest(to: Address, values: string[]): Promise<Outcome> {
    const choices = values.map((value) => ({ name: value, value }));
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    return this.#sendWithRetries(callbackRequest(to, type, { choices }), ANSWER);
  }

  defer(to: Address, kind: Reply['kind']): Promise<Outcome> {
    const { DeferredMessageUpdate, DeferredChannelMessageWithSource } = InteractionResponseType;
    const type = kind === 'update' ? DeferredMessageUpdate : DeferredChannelMessageWithSource;
    return this.#sendWithRetries(callbackRequest(to, type, { flags: flagsOf(kind) }), ANSWER);
  }

  /** It is not tried again, because a live message would rather send a newer frame. */
  edit(to: Address, message: Message): Promise<Outcome> {
    const send = (each: Draft): Promise<Outcome> =>
      this.#client.send(editRequest(to, each), WRITE_TIMEOUT_MS);
    return this.#deliver(to, { kind: 'private', message }, send);
  }

  followUp(to: Address, draft: Draft): Promise<Outcome> {
    return this.#deliver(to, draft, (each) => this.#sendWithRetries(followUpRequest(to, each), FOLLOW_UP));
  }

  /**
   * Fills a deferred answer with the first message, and sends the others after it. An apology takes the place
   * of one that cannot be sent, so that nobody is left waiting.
   */
  async complete(to: Address, kind: Reply['kind'], messages: Message[]): Promise<void> {
    for (const [index, message] of messages.entries()) {
      const write = index === 0 ? editRequest : followUpRequest;
      const send = (each: Draft): Promise<Outcome> => this.#sendWithRetries(write(to, each), FOLLOW_UP);
      const { status } = await this.#deliver(to, { kind, message }, send);
      if (status === 'delivered') continue;
      const apology = { kind, message: { content: answerText[to.language].notSent } };
      if (status !== 'refused') await this.#client.send(write(to, apology), WRITE_TIMEOUT_MS);
      return;
    }
  }

  async #deliver(to: Address, draft: Draft, send: (draft: Draft) => Promise<Outcome>): Promise<Outcome> {
    const outcome = await send({ kind: draft.kind, message: drawPicture(draft.message, this.#logger) });
    const fallback = outcome.code === undefined ? undefined : fallbackFor(draft, outcome.code, to);
    if (!fallback) return outcome;
    const last = await this.#deliver(to, fallback, send);
    return draft.kind === 'public' && fallback.kind === 'private' ? { ...last, madePrivate: true } : last;
  }

  #sendWithRetries(write: WriteRequest, { timeoutMs, pauseBefore }: RetryPolicy): Promise<Outcome> {
    return keepTrying(async (isRetry): Promise<Outcome> => {
      const outcome = await this.#client.send(write, timeoutMs);
      if (outcome.code !== ALREADY_ANSWERED) return outcome;
      // The try before did land after all.
      if (isRetry) return { status: 'delivered' };
      this.#tellOfSecondCopy();
      return outcome;
    }, pauseBefore);
  }

  #tellOfSecondCopy(): void {
    if (performance.now() - this.#toldOfCopyAt < HOUR_MS) return;
    this.#toldOfCopyAt = performance.now();
    this.#logger.error(SECOND_COPY);
  }
}
