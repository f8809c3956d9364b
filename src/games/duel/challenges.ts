import { DAY_MS, isWaitOver, MINUTE_MS } from '../../calendar.ts';
import type { Player } from '../../community/boards/board.ts';
import type { Services } from '../../community/game.ts';
import type { NamedPlayer } from '../../community/members/members.ts';
import { DOUBLE_CLICK_MS } from '../../discord/stale.ts';
import type { Database } from '../../storage/database.ts';
import { Documents } from '../../storage/documents.ts';
import { newSessionId } from '../../storage/session-id.ts';
import type { Language } from '../../text/languages.ts';
import {
  CHALLENGE_MINUTES,
  DUEL_KEPT_DAYS,
  ENDING_KEPT_DAYS,
  PING_WINDOW_MINUTES,
  PINGS_IN_WINDOW,
} from './limits.ts';
import { isSamePlace } from './session.ts';

/** Whoever opens a duel, and where. A `Request` has all of these fields. */
export interface Opener extends NamedPlayer {
  readonly channelId: string;
  readonly language: Language;
}

export interface Challenge {
  /** If it is accepted, the duel takes over this id. */
  readonly id: string;
  readonly opener: Opener;
  /** The one challenged. Without one, anyone may accept. */
  readonly invitedId?: string;
  readonly postedAt: number;
  /** Duels were turned off while it was open, so its time begins again when they are back on. */
  readonly held?: boolean;
}

/** What became of a challenge. `playerGone` is a ban or an erasure. */
export type Ending = 'accepted' | 'declined' | 'withdrawn' | 'replaced' | 'playerGone' | 'lapsed';

const CHALLENGE_MS = CHALLENGE_MINUTES * MINUTE_MS;
const PING_WINDOW_MS = PING_WINDOW_MINUTES * MINUTE_MS;

export const lapsesAt = ({ postedAt }: Challenge): number => postedAt + CHALLENGE_MS;

/** The challenges that nobody has answered yet: at most one from each user. */
export class Challenges {
  readonly #database: Database;
  readonly #erasedToday: Services['erasedToday'];
  readonly #disabledGames: Services['disabledGames'];
  readonly #open: Documents<Challenge>;
  /** By the id of a challenge that ended before its time. These name no user. */
  readonly #endings: Documents<{ ending: Ending; at: number }>;
  /** When each user's latest challenges notified somebody. */
  readonly #pings: Documents<{ times: number[] }>;

  constructor({ database, erasedToday, disabledGames }: Services) {
    this.#database = database;
    this.#erasedToday = erasedToday;
    this.#disabledGames = disabledGames;
    this.#open = new Documents(database, {
      name: 'duel-challenge',
      participants: ({ opener, invitedId }) => (invitedId ? [opener.userId, invitedId] : [opener.userId]),
      expiresAt: (challenge) =>
        challenge.held ? challenge.postedAt + DUEL_KEPT_DAYS * DAY_MS : lapsesAt(challenge),
    });
    this.#endings = new Documents(database, {
      name: 'duel-challenge-ending',
      expiresAt: ({ at }) => at + ENDING_KEPT_DAYS * DAY_MS,
    });
    this.#pings = new Documents(database, {
      name: 'duel-pings',
      expiresAt: ({ times }) => Math.max(...times) + PING_WINDOW_MS,
    });
  }

  /** Undefined once it has lapsed. */
  get(id: string): Challenge | undefined {
    const challenge = this.#open.get(id);
    return challenge && !this.#hasLapsed(challenge) ? challenge : undefined;
  }

  /** Of a challenge that is no longer open. */
  endingOf(id: string): Ending {
    return this.#endings.get(id)?.ending ?? 'lapsed';
  }

  /** The open challenge that this user has from `openerId`, in the same server or, outside servers, the same chat. */
  received(by: Opener, openerId: string): Challenge | undefined {
    const [id] =
      this.#open
        .involving(by.userId)
        .find(([, { opener }]) => opener.userId === openerId && isSamePlace(opener, by)) ?? [];
    return id === undefined ? undefined : this.get(id);
  }

  /** Replaces the opener's earlier challenge. `ping` is whether this one may notify the one challenged. */
  post(from: Opener, invitedId?: string): { challenge: Challenge; ping: boolean } {
    const { userId, guildId, displayName, channelId, language } = from;
    const opener = { userId, guildId, displayName, channelId, language };
    const id = newSessionId();
    return this.#database.transaction(() => {
      this.#closeWhere(userId, 'replaced', (earlier) => earlier.opener.userId === userId);
      const challenge = this.#open.save(id, { id, opener, invitedId, postedAt: Date.now() });
      return { challenge, ping: invitedId !== undefined && this.#spendPing(userId) };
    });
  }

  /** Whether this same challenge went out a moment ago, so that the press for it was a double click. */
  justPosted({ userId, channelId }: Opener, invitedId?: string): boolean {
    return this.#open
      .involving(userId)
      .some(
        ([, earlier]) =>
          earlier.opener.userId === userId &&
          earlier.opener.channelId === channelId &&
          earlier.invitedId === invitedId &&
          Math.abs(Date.now() - earlier.postedAt) < DOUBLE_CLICK_MS,
      );
  }

  close(challenge: Challenge, ending: Ending): void {
    this.#database.transaction(() => {
      this.#open.delete(challenge.id);
      if (!this.#hasLapsed(challenge)) this.#endings.save(challenge.id, { ending, at: Date.now() });
    });
  }

  /** Keeps a server's open challenges from lapsing while duels are off there. */
  holdAllIn(guildId: string): void {
    for (const [id, challenge] of this.#open.all()) {
      if (challenge.opener.guildId !== guildId) continue;
      if (this.#hasLapsed(challenge)) this.#open.delete(id);
      else this.#open.save(id, { ...challenge, held: true });
    }
  }

  /** Closes the challenges that a user made or received in one server. */
  closeAllOf({ userId, guildId }: Player): void {
    this.#closeWhere(userId, 'playerGone', ({ opener }) => opener.guildId === guildId);
  }

  count(userId: string): number {
    return this.#open.involving(userId).length;
  }

  countPings(userId: string): number {
    return this.#pings.get(userId)?.times.length ?? 0;
  }

  export(userId: string): object {
    const challenges = this.#open.involving(userId).map(([, { opener, postedAt }]) => {
      const direction = opener.userId === userId ? { sent: opener } : { receivedIn: opener.guildId };
      return { ...direction, postedAt };
    });
    return { duelChallenges: challenges, duelPings: this.#pings.get(userId)?.times };
  }

  erase(userId: string): void {
    this.#closeWhere(userId, 'playerGone', () => true);
    this.#pings.delete(userId);
  }

  #hasLapsed(challenge: Challenge): boolean {
    const { held, opener } = challenge;
    const endsAt = held
      ? this.#disabledGames.lastOffAt(opener.guildId, 'duel') + CHALLENGE_MS
      : lapsesAt(challenge);
    return isWaitOver(endsAt, CHALLENGE_MS);
  }

  #closeWhere(userId: string, ending: Ending, matches: (challenge: Challenge) => boolean): void {
    for (const [, challenge] of this.#open.involving(userId))
      if (matches(challenge)) this.close(challenge, ending);
  }

  #spendPing(userId: string): boolean {
    // An erasure forgets these times, and must not be a way to get more pings.
    if (this.#erasedToday.has(userId)) return false;
    const { times = [] } = this.#pings.get(userId) ?? {};
    const recent = times.filter((time) => !isWaitOver(time + PING_WINDOW_MS, PING_WINDOW_MS));
    if (recent.length >= PINGS_IN_WINDOW) return false;
    this.#pings.save(userId, { times: [...recent, Date.now()] });
    return true;
  }
}
