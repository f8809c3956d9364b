import { RESTJSONErrorCodes } from 'discord.js';
import type { PostOutcome } from '../../discord/channel-client.ts';
import type { Request } from '../../discord/request.ts';
import type { WriteFailure } from '../../discord/write-failure.ts';
import type { Database } from '../../storage/database.ts';
import { Documents } from '../../storage/documents.ts';
import type { Language } from '../../text/languages.ts';

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** After so many game nights in a row with no player, no more are posted. */
export const MOST_EMPTY_NIGHTS = 3;

/** After so many posts in a row that Discord forbids, the bot has probably been removed, and nobody can tell it to stop. */
export const MOST_FORBIDDEN_POSTS = 3;

export interface Night {
  readonly day: Weekday;
  readonly hour: number;
  readonly roleId?: string;
  readonly since: number;
  readonly emptyNights: number;
}

export type Refusal = Pick<WriteFailure, 'status' | 'code' | 'reason'>;

/** A post that was not made. It has no status if Discord never refused it, but did not take it either. */
export type FailedPost = Refusal & { readonly at: number; readonly forbiddenInARow?: number };

/** What a server's moderators have set. It names no user, so no erasure has to reach it. */
export interface Home {
  readonly channelId: string;
  readonly hour: number;
  readonly language: Language;
  /** When it was set. Nothing that was due before then is posted. */
  readonly since: number;
  readonly lastMorningAt?: number;
  readonly night?: Night;
  /** The latest post, if it was not made. */
  readonly lastFailure?: FailedPost;
}

export const isChannelGone = ({ code }: Refusal): boolean => code === RESTJSONErrorCodes.UnknownChannel;

export const hasStopped = ({ emptyNights }: Night): boolean => emptyNights >= MOST_EMPTY_NIGHTS;

/** Each server's home channel, by the server's id. */
export class Homes extends Documents<Home> {
  readonly #database: Database;
  readonly #lost: Documents<FailedPost>;

  constructor(database: Database) {
    super(database, { name: 'home' });
    this.#database = database;
    this.#lost = new Documents(database, { name: 'lost-home' });
  }

  /** Saves the home that a moderator has chosen. */
  settle(guildId: string, home: Home): void {
    this.#database.transaction(() => {
      this.#lost.delete(guildId);
      this.save(guildId, home);
    });
  }

  /** `because` is the post that ended it, unless a moderator did. */
  forget(guildId: string, because?: FailedPost): void {
    this.#database.transaction(() => {
      this.delete(guildId);
      if (because) this.#lost.save(guildId, because);
      else this.#lost.delete(guildId);
    });
  }

  /** The post that ended a server's home, until a moderator sets another or asks for quiet. */
  whyForgotten(guildId: string): FailedPost | undefined {
    return this.#lost.get(guildId);
  }

  /** The language of a message that several people share: the server's or, where none is set, its opener's. */
  sharedLanguage({ guildId, language }: Pick<Request, 'guildId' | 'language'>): Language {
    return this.get(guildId ?? '')?.language ?? language;
  }

  /** Keeps a post's failure for the status, and forgets a home in which no post can be made any more. */
  notePost(guildId: string, outcome: PostOutcome, at: number): void {
    const home = this.get(guildId);
    if (!home) return;
    if (outcome.status === 'delivered') {
      if (home.lastFailure) this.save(guildId, { ...home, lastFailure: undefined });
      return;
    }
    const { status, code, reason }: Refusal = (outcome.status === 'refused' && outcome.failure) || {};
    const forbiddenInARow = status === 403 ? (home.lastFailure?.forbiddenInARow ?? 0) + 1 : 0;
    const lastFailure = { status, code, reason, at, forbiddenInARow };
    if (isChannelGone(lastFailure) || forbiddenInARow >= MOST_FORBIDDEN_POSTS)
      this.forget(guildId, lastFailure);
    else this.save(guildId, { ...home, lastFailure });
  }

  /** A game calls this when a game night of its own is over. */
  noteNight(guildId: string, wasPlayed: boolean): void {
    const home = this.get(guildId);
    if (!home?.night) return;
    const emptyNights = wasPlayed ? 0 : home.night.emptyNights + 1;
    this.save(guildId, { ...home, night: { ...home.night, emptyNights } });
  }
}
