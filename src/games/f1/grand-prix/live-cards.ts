import type { Posts } from '../../../community/home/posts.ts';
import type { Reply } from '../../../discord/command.ts';
import { LiveMessage, type Pace } from '../../../discord/live-message.ts';
import type { Message } from '../../../discord/message.ts';
import { raceText } from '../text/index.ts';
import { POSTED_CARD } from './cards.ts';
import type { GrandPrix } from './grand-prix.ts';

/** Nobody is there to press a card that has given up, so it tries for as long as it can be edited. */
const PACE: Pace = { leastGapMs: 3000, mostRetries: Number.POSITIVE_INFINITY };

/** A message, and the card that it was last given. */
interface LiveCard {
  readonly message: LiveMessage;
  card: Message;
}

type Draw = (grandPrix: GrandPrix, number: number) => Message;

/** The public cards that keep themselves up to date: each Grand Prix's newest, and a game night's post. */
export class LiveCards {
  readonly #draw: Draw;
  readonly #posts: Posts;
  /** By the id of their Grand Prix, and then by their number. */
  readonly #cards = new Map<string, Map<number, LiveCard>>();

  constructor(draw: Draw, posts: Posts) {
    this.#draw = draw;
    this.#posts = posts;
  }

  get grandPrixIds(): string[] {
    return [...this.#cards.keys()];
  }

  /** Answers with a new card, which takes over from the one that was last asked for. That one's buttons go on working. */
  showAnew(grandPrix: GrandPrix): Reply {
    const cards = this.#cards.get(grandPrix.id);
    const before = grandPrix.cards - 1;
    const replaced = before === POSTED_CARD ? undefined : cards?.get(before);
    if (replaced) cards?.delete(before);
    replaced?.message.leave({
      content: raceText[grandPrix.language].grandPrix.moved,
      rows: replaced.card.rows,
    });
    return this.#redraw(grandPrix, grandPrix.cards).answer('public');
  }

  /** Answers a press by refreshing the card that was pressed. Any card that shows the podium is watched until it does. */
  refreshPressed(grandPrix: GrandPrix, number: number): Reply {
    const isLive = number === grandPrix.cards || this.#cards.get(grandPrix.id)?.has(number);
    if (isLive || grandPrix.phase === 'over') return this.#redraw(grandPrix, number).answer('update');
    return { kind: 'update', message: this.#draw(grandPrix, number) };
  }

  /** Takes up a game night's post. Unless it is known what that is `showing`, it is edited at the next update. */
  attachPost({ id, channelId, night }: GrandPrix, showing: Message = {}): void {
    const messageId = night?.messageId;
    if (!messageId) return;
    const live = this.#find(id, POSTED_CARD);
    live.card = showing;
    live.message.attachToPost((card) => this.#posts.edit(channelId, messageId, card));
  }

  /** Edits the cards that are out of date, and returns their messages. One is caught up once its latest card is delivered. */
  update(grandPrix: GrandPrix): LiveMessage[] {
    const numbers = [...(this.#cards.get(grandPrix.id)?.keys() ?? [])];
    const messages = numbers.map((number) => this.#redraw(grandPrix, number));
    for (const message of messages) message.flush();
    return messages;
  }

  /** Sends a new message after the newest card, while that card's token lasts. */
  followUp({ id, cards }: GrandPrix, message: Message): void {
    this.#cards.get(id)?.get(cards)?.message.followUp(message);
  }

  forget(id: string): void {
    for (const { message } of this.#cards.get(id)?.values() ?? []) message.detach();
    this.#cards.delete(id);
  }

  #find(id: string, number: number): LiveCard {
    const cards = this.#cards.get(id) ?? new Map<number, LiveCard>();
    const live: LiveCard = cards.get(number) ?? {
      card: {},
      message: new LiveMessage({ render: () => live.card }, PACE),
    };
    this.#cards.set(id, cards.set(number, live));
    return live;
  }

  #redraw(grandPrix: GrandPrix, number: number): LiveMessage {
    const live = this.#find(grandPrix.id, number);
    const card = this.#draw(grandPrix, number);
    if (JSON.stringify(card) !== JSON.stringify(live.card)) live.message.changed(true);
    live.card = card;
    return live.message;
  }
}
