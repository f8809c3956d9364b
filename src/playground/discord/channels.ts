import { ChatMessage } from './chat-message.ts';
import type { ChatUser } from './chat-user.ts';
import type { Call } from './http.ts';
import { Bucket, Refusal } from './refusal.ts';
import { check, messageBody, postBody } from './schemas.ts';

/** Discord says only that it remembers a nonce for "a few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;

/** The messages that the bot posts unasked. Any id names a channel in which it may post. */
export class Channels {
  /** The posts of all channels, oldest first. */
  readonly posts: ChatMessage[] = [];
  readonly #byNonce = new Map<string, ChatMessage>();
  readonly #editLimits = new Map<string, Bucket>();

  post(bot: ChatUser, channelId: string, { body, uploads }: Call): ChatMessage {
    const { nonce, enforce_nonce: enforced, ...content } = check(postBody, body);
    const earlier = nonce && enforced ? this.#byNonce.get(nonce) : undefined;
    if (earlier && Date.now() - earlier.sentAt < NONCE_LIFE_MS) return earlier;
    const message = new ChatMessage({ ...bot, channelId }, undefined, 0, 'post');
    message.post(content, uploads);
    this.posts.push(message);
    if (nonce) this.#byNonce.set(nonce, message);
    return message;
  }

  edit(channelId: string, id: string, { body, uploads }: Call): ChatMessage {
    const message = this.posts.find((post) => post.id === id && post.channelId === channelId);
    if (!message) throw new Refusal(404, 10008, 'Unknown Message');
    const limit = this.#editLimits.get(channelId) ?? new Bucket(5, 5000);
    this.#editLimits.set(channelId, limit);
    limit.take();
    message.write(check(messageBody, body), uploads);
    return message;
  }
}
