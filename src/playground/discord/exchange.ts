import { randomBytes } from 'node:crypto';
import { InteractionResponseType, InteractionType } from 'discord.js';
import { type ChatFile, ChatMessage, snowflake } from './chat-message.ts';
import type { ChatUser } from './chat-user.ts';
import { Bucket, Refusal } from './refusal.ts';
import type { CallbackBody, Cause, MessageBody } from './schemas.ts';

const DEADLINE_MS = 3000;
const MAX_FOLLOW_UPS = 5;

const { ChannelMessageWithSource, DeferredChannelMessageWithSource, UpdateMessage } = InteractionResponseType;
const ANSWERS: Partial<Record<InteractionType, number[]>> = {
  [InteractionType.ApplicationCommand]: [ChannelMessageWithSource, DeferredChannelMessageWithSource],
  [InteractionType.MessageComponent]: [
    ChannelMessageWithSource,
    DeferredChannelMessageWithSource,
    InteractionResponseType.DeferredMessageUpdate,
    UpdateMessage,
  ],
  [InteractionType.ApplicationCommandAutocomplete]: [
    InteractionResponseType.ApplicationCommandAutocompleteResult,
  ],
};

/** One interaction, from the user's act to the last use of its token. */
export class Exchange {
  readonly id = snowflake();
  readonly token = randomBytes(48).toString('base64url');
  /** True once the bot has answered, false if its three seconds ran out first. */
  readonly answered: Promise<boolean>;
  readonly followUps: ChatMessage[] = [];
  /** The message that the answer made or updated. */
  message: ChatMessage | undefined;
  choices: { name: string; value: string }[] = [];
  readonly #type: InteractionType;
  readonly #user: ChatUser;
  readonly #source: ChatMessage | string;
  readonly #cause: Cause;
  readonly #bucket = new Bucket(5, 2000);
  #state: 'open' | 'answered' | 'missed' = 'open';
  #settle: (state: 'answered' | 'missed') => void = () => undefined;

  /** `source` is the message whose button or menu was used, or the name of the command that was run. */
  constructor(type: InteractionType, user: ChatUser, source: ChatMessage | string, cause: Cause) {
    this.#type = type;
    this.#user = user;
    this.#source = source;
    this.#cause = cause;
    this.answered = new Promise((resolve) => {
      this.#settle = (state) => {
        if (this.#state === 'open') this.#state = state;
        resolve(state === 'answered');
      };
    });
    AbortSignal.timeout(DEADLINE_MS).addEventListener('abort', () => this.miss(), { once: true });
  }

  miss(): void {
    this.#settle('missed');
  }

  answer(body: CallbackBody, uploads: ChatFile[]): ChatMessage | undefined {
    if (this.#state === 'missed') throw new Refusal(404, 10062, 'Unknown interaction');
    if (this.#state === 'answered')
      throw new Refusal(400, 40060, 'Interaction has already been acknowledged.');
    if (!ANSWERS[this.#type]?.includes(body.type))
      throw Refusal.invalid(`type ${body.type} is no answer here`);
    if (body.type === 8) {
      this.choices = body.data.choices;
    } else {
      const source = this.#source;
      const updates = body.type === 6 || body.type === 7;
      const message = updates && typeof source !== 'string' ? source : this.#create(body.data, this.#cause);
      if (body.type === 4) message.post(body.data, uploads);
      if (body.type === 7) message.write(body.data, uploads);
      this.message = message;
    }
    this.#settle('answered');
    return this.message;
  }

  /** `id` is `@original` or a follow-up's. */
  edit(id: string, body: MessageBody, uploads: ChatFile[]): ChatMessage {
    const original = this.#useToken();
    const message = id === '@original' ? original : this.followUps.find((each) => each.id === id);
    if (!message) throw new Refusal(404, 10008, 'Unknown Message');
    message.write(body, uploads);
    return message;
  }

  followUp(body: MessageBody, uploads: ChatFile[]): ChatMessage {
    // While an answer is deferred, Discord takes a follow-up for that answer.
    if (this.message?.revision === 0) return this.edit('@original', body, uploads);
    this.#useToken();
    // This is the limit for an application installed on a user, the strictest case.
    if (this.followUps.length >= MAX_FOLLOW_UPS) throw new Refusal(400, 40094, 'Too many follow-up messages');
    const message = this.#create(body, 'followUp');
    message.post(body, uploads);
    this.followUps.push(message);
    return message;
  }

  #useToken(): ChatMessage {
    if (!this.message) throw new Refusal(404, 10015, 'Unknown Webhook');
    this.#bucket.take();
    return this.message;
  }

  #create({ flags }: MessageBody, cause: Cause): ChatMessage {
    return new ChatMessage(
      this.#user,
      typeof this.#source === 'string' ? this.#source : undefined,
      flags,
      cause,
    );
  }
}
