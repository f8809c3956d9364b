import { type APIInteractionResponse, InteractionResponseType, MessageFlags, Routes } from 'discord.js';
import type { Outcome, Reply, SlowReply } from './command.ts';
import type { InteractionClient, WriteRequest } from './interaction-client.ts';
import { RETRY_MS, WRITE_TIMEOUT_MS } from './live-message.ts';
import { type Message, toBody, type Upload } from './message.ts';

/** What it takes to answer an interaction and to edit that answer. */
export interface Address {
  readonly id: string;
  readonly token: string;
  readonly application_id: string;
}

const UPLOAD_TIMEOUT_MS = 120_000;
const SLOW_ANSWER_TRIES = 4;

const flagsOf = (kind: Reply['kind']): MessageFlags | undefined =>
  kind === 'private' ? MessageFlags.Ephemeral : undefined;

function editing({ application_id, token }: Address, message: Message): WriteRequest {
  const route = Routes.webhookMessage(application_id, token);
  return { method: 'PATCH', route, body: toBody(message), files: message.files };
}

function followingUp(
  { application_id, token }: Address,
  kind: Reply['kind'],
  message: Message,
): WriteRequest {
  const body = { ...toBody(message), flags: flagsOf(kind) };
  return { method: 'POST', route: Routes.webhook(application_id, token), body, files: message.files };
}

/** The ways to answer an interaction. None rejects: a failure is told as an outcome. */
export class Responder {
  readonly #client: Pick<InteractionClient, 'send'>;

  constructor(client: Pick<InteractionClient, 'send'>) {
    this.#client = client;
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
    return this.#client.send(editing(to, message), WRITE_TIMEOUT_MS);
  }

  /**
   * Fills a deferred answer with the first message, and sends the others after it. These are worth sending
   * late. The apology takes the place of one that cannot be sent, so that nobody is left waiting.
   */
  async complete(to: Address, kind: SlowReply['kind'], messages: Message[], apology: Message): Promise<void> {
    for (const [index, message] of messages.entries()) {
      const wrap = (each: Message): WriteRequest =>
        index === 0 ? editing(to, each) : followingUp(to, kind, each);
      const status = await this.#sendWithRetries(wrap(message));
      if (status === 'failed') await this.#client.send(wrap(apology), WRITE_TIMEOUT_MS);
      if (status !== 'delivered') return;
    }
  }

  async #sendWithRetries(write: WriteRequest): Promise<Outcome['status']> {
    for (let tries = 1; ; tries++) {
      const { status, waitMs = RETRY_MS } = await this.#client.send(write, UPLOAD_TIMEOUT_MS);
      if (status === 'delivered' || status === 'refused' || tries === SLOW_ANSWER_TRIES) return status;
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
  }

  #callback(to: Address, body: APIInteractionResponse, files?: Upload[]): Promise<Outcome> {
    const route = Routes.interactionCallback(to.id, to.token);
    return this.#client.send({ method: 'POST', route, body, files }, WRITE_TIMEOUT_MS);
  }
}
