import type { ChatFile, ChatMessage } from './discord/chat-message.ts';
import { Refusal } from './discord/refusal.ts';
import type { ChatEvent, Player, Setup } from './protocol.ts';
import { show } from './shown-message.ts';

export const HISTORY_LENGTH = 100;

interface Reader {
  readonly player: Player;
  send(event: ChatEvent): void;
}

const canSee = (player: Player, { ephemeral, user }: ChatMessage): boolean =>
  !ephemeral || user.id === player.id;

/** The channel's latest messages, and the pages that are reading it. */
export class Chat {
  readonly #messages = new Set<ChatMessage>();
  readonly #readers = new Set<Reader>();

  /** Takes a message that is new or has changed. */
  post(message: ChatMessage): void {
    this.#messages.add(message);
    this.#tell(message, (player) => ({ type: 'message', message: show(message, player) }));
    const [oldest] = this.#messages;
    if (oldest && this.#messages.size > HISTORY_LENGTH) this.#forget(oldest);
  }

  dismiss(player: Player, id: string): void {
    const message = this.message(player, id);
    if (!message.ephemeral) throw new Refusal(403, 0, 'Only a private message can be dismissed.');
    this.#forget(message);
  }

  announce(event: ChatEvent): void {
    for (const reader of this.#readers) reader.send(event);
  }

  /** Sends a page the chat so far, and then every change. Call the result to stop. */
  follow(reader: Reader, setup: Setup): () => void {
    const messages = this.#seenBy(reader.player).map((message) => show(message, reader.player));
    reader.send({ type: 'snapshot', setup, messages });
    this.#readers.add(reader);
    return () => this.#readers.delete(reader);
  }

  message(player: Player, id: string): ChatMessage {
    const message = this.#seenBy(player).find((each) => each.id === id);
    if (!message) throw new Refusal(404, 0, 'There is no such message.');
    return message;
  }

  file(player: Player, id: string): ChatFile {
    const files = this.#seenBy(player).flatMap((message) => message.files);
    const file = files.find((each) => each.id === id);
    if (!file) throw new Refusal(404, 0, 'There is no such file.');
    return file;
  }

  #forget(message: ChatMessage): void {
    this.#messages.delete(message);
    this.#tell(message, () => ({ type: 'forget', id: message.id }));
  }

  #seenBy(player: Player): ChatMessage[] {
    return [...this.#messages].filter((message) => canSee(player, message));
  }

  #tell(about: ChatMessage, event: (player: Player) => ChatEvent): void {
    for (const reader of this.#readers) if (canSee(reader.player, about)) reader.send(event(reader.player));
  }
}
