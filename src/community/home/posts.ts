// All that the bot says unasked goes out here. What holds:
//
// - An occasion's attempt is saved before its post is sent, and every try of it has the same nonce. So a crash may
//   lose a post, but nothing can double one.
// - Requests take turns, so that a thousand servers with the same hour hold up no player.
import { createHash, randomUUID } from 'node:crypto';
import { RESTJSONErrorCodes } from 'discord.js';
import { DAY_MS, MINUTE_MS } from '../../calendar.ts';
import type { ChannelClient, PostOutcome } from '../../discord/channel-client.ts';
import type { Message } from '../../discord/message.ts';
import type { Logger } from '../../logger.ts';
import type { Database } from '../../storage/database.ts';
import { Sessions } from '../../storage/sessions.ts';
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
const NOT_CONNECTED: PostOutcome = { status: 'failed' };

export interface HomePost {
  readonly message: Message;
  /** Called once Discord has taken it. */
  readonly posted?: (messageId: string) => void;
}

type Channels = Pick<ChannelClient, 'post' | 'edit'>;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms).unref());

/** Discord compares nonces across all of the bot's channels, so each comes from a key that names its server. */
const nonceOf = (key: string): string =>
  createHash('sha256').update(key).digest('hex').slice(0, NONCE_LENGTH);

export class Posts {
  readonly #homes: Homes;
  readonly #logger: Logger;
  readonly #attempts: Sessions<{ at: number }>;
  #channels: Channels | undefined;
  #lastTurn = Promise.resolve();
  #editsUnderWay = 0;

  constructor(database: Database, homes: Homes, logger: Logger) {
    this.#homes = homes;
    this.#logger = logger;
    this.#attempts = new Sessions(database, { name: 'post', expiresAt: ({ at }) => at + ATTEMPTS_KEPT_MS });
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

  wasAttempted(guildId: string, occasion: string): boolean {
    return this.#attempts.get(`${guildId} ${occasion}`) !== undefined;
  }

  /** Resolves once every request that is waiting now has had its turn. */
  whenFree(): Promise<void> {
    return this.#lastTurn;
  }

  /**
   * Gives an occasion its one attempt in a server's home. `compose` may find that there is nothing to say.
   * It throws if the attempt cannot be saved.
   */
  sendHome(guildId: string, occasion: string, compose: (home: Home) => HomePost | undefined): void {
    const home = this.#homes.get(guildId);
    if (!home || this.wasAttempted(guildId, occasion)) return;
    const key = `${guildId} ${occasion}`;
    this.#attempts.save(key, { at: Date.now() });
    const isStillHome = (): boolean => this.#homes.get(guildId)?.channelId === home.channelId;
    const send = async (): Promise<void> => {
      await this.#takeTurn();
      const post = this.isConnected && isStillHome() && compose(home);
      if (!post) return;
      const outcome = await this.#keepTrying(home.channelId, post.message, nonceOf(key), isStillHome);
      if (!this.isConnected) return;
      if (outcome.messageId) post.posted?.(outcome.messageId);
      this.#noteOutcome(guildId, home.channelId, outcome);
    };
    send().catch((error: unknown) => this.#logger.error({ err: error }, 'A post could not be made'));
  }

  /** Posts in a channel that is not yet a home, and saves nothing. */
  async sendTo(channelId: string, message: Message): Promise<PostOutcome> {
    await this.#takeTurn();
    return this.#keepTrying(channelId, message, nonceOf(randomUUID()), () => true);
  }

  /** It is tried once. Its caller decides about another. */
  async edit(channelId: string, messageId: string, message: Message): Promise<PostOutcome> {
    if (!this.#channels) return NOT_CONNECTED;
    if (this.#editsUnderWay >= EDITS_AT_ONCE) return { status: 'limited' };
    this.#editsUnderWay++;
    return this.#channels.edit(channelId, messageId, message).finally(() => this.#editsUnderWay--);
  }

  #takeTurn(): Promise<void> {
    const turn = this.#lastTurn;
    this.#lastTurn = turn.then(() => sleep(1000 / POSTS_A_SECOND));
    return turn;
  }

  async #keepTrying(
    channelId: string,
    message: Message,
    nonce: string,
    isWanted: () => boolean,
  ): Promise<PostOutcome> {
    const lastTryAt = performance.now() + KEEP_TRYING_MS;
    for (let pauseMs = FIRST_RETRY_MS; ; pauseMs *= 2) {
      const outcome = (await this.#channels?.post(channelId, message, nonce)) ?? NOT_CONNECTED;
      const leftMs = lastTryAt - performance.now();
      const { status, waitMs = 0 } = outcome;
      if (status === 'delivered' || status === 'refused' || waitMs >= leftMs) return outcome;
      await sleep(Math.min(Math.max(pauseMs, waitMs), leftMs));
      await this.#takeTurn();
      if (!this.isConnected || !isWanted() || performance.now() > lastTryAt + FIRST_RETRY_MS) return outcome;
    }
  }

  #noteOutcome(guildId: string, channelId: string, { status, failure }: PostOutcome): void {
    const home = this.#homes.get(guildId);
    if (home?.channelId !== channelId) return;
    if (failure?.code === RESTJSONErrorCodes.UnknownChannel) return this.#homes.delete(guildId);
    const lastFailure =
      status === 'delivered' ? undefined : { status: failure?.status, code: failure?.code, at: Date.now() };
    if (lastFailure || home.lastFailure) this.#homes.save(guildId, { ...home, lastFailure });
  }
}
