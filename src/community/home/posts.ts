// All that the bot says unasked goes out here. What holds:
//
// - An occasion's attempt is saved before its post is sent. It lasts two minutes, through a restart too, and every try
//   of it has the same nonce. So a post may be lost, which the status then tells, but nothing can double one.
// - A post is written anew for each try, so that none goes out for a game or a home that has been given up meanwhile.
// - Requests take turns, so that a thousand servers with the same hour hold up no player.
import { createHash, randomUUID } from 'node:crypto';
import { DAY_MS, isWaitOver, MINUTE_MS } from '../../calendar.ts';
import type { ChannelClient, PostOutcome } from '../../discord/channel-client.ts';
import type { Message } from '../../discord/message.ts';
import { keepTrying, sleep } from '../../discord/retry.ts';
import type { Logger } from '../../logger.ts';
import type { Database } from '../../storage/database.ts';
import { Documents } from '../../storage/documents.ts';
import { CHAMPIONSHIP_DAYS_KEPT } from '../boards/pruning.ts';
import type { Home, Homes } from './homes.ts';

const POSTS_A_SECOND = 20;
/** Discord remembers a nonce for only a few minutes, and a later try could make a second copy. */
const KEEP_TRYING_MS = 2 * MINUTE_MS;
const FIRST_RETRY_MS = 2000;
/**
 * discord.js sends 50 requests a second, and the rest wait. In a longer line each would time out before its turn and
 * come back as a retry, so the line would never shorten.
 */
const EDITS_AT_ONCE = 50;
const NONCE_LENGTH = 25;
/** An attempt lasts as long as the scores that its post told of, so that a clock which is set back repeats nothing. */
const ATTEMPTS_KEPT_MS = CHAMPIONSHIP_DAYS_KEPT * DAY_MS;
const NOT_SENT: PostOutcome = { status: 'failed' };

export interface HomePost {
  readonly message: Message;
  /** Called once Discord has taken it. */
  readonly posted?: (messageId: string) => void;
}

type Channels = Pick<ChannelClient, 'post' | 'edit'>;

interface Attempt {
  readonly at: number;
  /** Its post has been neither made nor given up. */
  readonly isOpen?: boolean;
}

const hasRunOut = ({ at }: Attempt): boolean => isWaitOver(at + KEEP_TRYING_MS, KEEP_TRYING_MS);

/** Discord compares nonces across all of the bot's channels, so each comes from a key that names its server. */
const nonceOf = (key: string): string =>
  createHash('sha256').update(key).digest('hex').slice(0, NONCE_LENGTH);

export class Posts {
  readonly #homes: Homes;
  readonly #logger: Logger;
  readonly #attempts: Documents<Attempt>;
  /** The keys of the open attempts that this process is trying. */
  readonly #underWay = new Set<string>();
  #channels: Channels | undefined;
  #lastTurn = Promise.resolve();
  #editsUnderWay = 0;

  constructor(database: Database, homes: Homes, logger: Logger) {
    this.#homes = homes;
    this.#logger = logger;
    this.#attempts = new Documents(database, {
      name: 'post',
      expiresAt: ({ at }) => at + ATTEMPTS_KEPT_MS,
      dueAt: ({ at, isOpen }) => (isOpen ? at + KEEP_TRYING_MS : undefined),
    });
  }

  /** Nothing is sent before this, so the command-line tools never post. */
  connect(channels: Channels): void {
    this.#channels = channels;
  }

  /** Nothing more is sent or saved after this. */
  disconnect(): void {
    this.#channels = undefined;
  }

  get isConnected(): boolean {
    return this.#channels !== undefined;
  }

  /** Whether an occasion has had no attempt, or one that a restart cut short and that has time left. */
  isOwed(guildId: string, occasion: string): boolean {
    const key = `${guildId} ${occasion}`;
    const attempt = this.#attempts.get(key);
    return !attempt || (attempt.isOpen === true && !hasRunOut(attempt) && !this.#underWay.has(key));
  }

  /** Ends the attempts that a restart cut short, once their time is up. */
  noteLostPosts(): void {
    for (const key of this.#attempts.unfinished()) {
      const attempt = this.#attempts.get(key);
      if (!attempt || !hasRunOut(attempt) || this.#underWay.has(key)) continue;
      const [guildId = ''] = key.split(' ');
      this.#homes.notePost(guildId, NOT_SENT, attempt.at);
      this.#attempts.save(key, { at: attempt.at });
    }
  }

  /** Resolves once every request that is waiting now has had its turn. */
  whenFree(): Promise<void> {
    return this.#lastTurn;
  }

  /**
   * Gives an occasion its one attempt in a server's home. At any try, `compose` may find that there is nothing to say.
   * It throws if the attempt cannot be saved.
   */
  sendHome(guildId: string, occasion: string, compose: (home: Home) => HomePost | undefined): void {
    const home = this.#homes.get(guildId);
    if (!home || !this.isOwed(guildId, occasion)) return;
    const key = `${guildId} ${occasion}`;
    const { at } = this.#attempts.get(key) ?? this.#attempts.save(key, { at: Date.now(), isOpen: true });
    const isStillHome = (): boolean => this.#homes.get(guildId)?.channelId === home.channelId;
    let post: HomePost | undefined;
    const write = (): Message | undefined => {
      const latest = this.#homes.get(guildId);
      post = latest?.channelId === home.channelId ? compose(latest) : undefined;
      return post?.message;
    };
    const send = async (): Promise<void> => {
      const outcome = await this.#post(home.channelId, write, key, at);
      if (!this.isConnected) return;
      if (post) {
        if (outcome.messageId) post.posted?.(outcome.messageId);
        if (isStillHome()) this.#homes.notePost(guildId, outcome, at);
      }
      this.#attempts.save(key, { at });
    };
    this.#underWay.add(key);
    void send()
      .catch((error: unknown) => {
        this.#logger.error({ err: error }, 'A post could not be made');
        // Left open and untried, the attempt runs out and is told as lost.
        return sleep(KEEP_TRYING_MS);
      })
      .finally(() => this.#underWay.delete(key));
  }

  /** Posts in a channel that is not yet a home, and saves nothing. */
  sendTo(channelId: string, write: () => Message): Promise<PostOutcome> {
    return this.#post(channelId, write, randomUUID(), Date.now());
  }

  /** It is tried once. Its caller decides about another. */
  async edit(channelId: string, messageId: string, message: Message): Promise<PostOutcome> {
    if (!this.#channels) return NOT_SENT;
    if (this.#editsUnderWay >= EDITS_AT_ONCE) return { status: 'limited' };
    this.#editsUnderWay++;
    return this.#channels.edit(channelId, messageId, message).finally(() => this.#editsUnderWay--);
  }

  #takeTurn(): Promise<void> {
    const turn = this.#lastTurn;
    this.#lastTurn = turn.then(() => sleep(1000 / POSTS_A_SECOND));
    return turn;
  }

  /** It gives up once `write` has nothing to say. */
  #post(
    channelId: string,
    write: () => Message | undefined,
    key: string,
    since: number,
  ): Promise<PostOutcome> {
    let lastTryAt = performance.now() + KEEP_TRYING_MS - Math.max(0, Date.now() - since);
    const send = async (): Promise<PostOutcome> => {
      await this.#takeTurn();
      const message = this.#channels && write();
      if (this.#channels && message && performance.now() <= lastTryAt + FIRST_RETRY_MS)
        return this.#channels.post(channelId, message, nonceOf(key));
      lastTryAt = 0;
      return NOT_SENT;
    };
    return keepTrying(send, (retry, waitMs) => {
      const leftMs = lastTryAt - performance.now();
      return waitMs < leftMs ? Math.min(Math.max(FIRST_RETRY_MS * 2 ** retry, waitMs), leftMs) : undefined;
    });
  }
}
