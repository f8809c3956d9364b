import { isWaitOver, MINUTE_MS } from '../../calendar.ts';
import type { Player } from '../../community/boards/board.ts';
import type { NamedPlayer } from '../../community/members/members.ts';
import { DOUBLE_CLICK_MS } from '../../discord/stale.ts';
import type { Database } from '../../storage/database.ts';
import { newSessionId, Sessions } from '../../storage/sessions.ts';
import type { Language } from '../../text/languages.ts';
import { CHALLENGE_MINUTES, PING_WINDOW_MINUTES, PINGS_IN_WINDOW } from './limits.ts';

/** Whoever opens a duel, and where. A request is one of these. */
export interface Opener extends NamedPlayer {
  readonly channelId: string;
  readonly language: Language;
}

export interface Challenge {
  /** The duel that comes of it keeps this id. */
  readonly id: string;
  readonly opener: Opener;
  /** The one challenged. Without one, anyone may accept. */
  readonly invitedId?: string;
  readonly postedAt: number;
}

const CHALLENGE_MS = CHALLENGE_MINUTES * MINUTE_MS;
const PING_WINDOW_MS = PING_WINDOW_MINUTES * MINUTE_MS;

/** The challenges that nobody has answered yet: at most one from each user. */
export class Challenges {
  readonly #database: Database;
  readonly #open: Sessions<Challenge>;
  /** When each user's latest challenges notified somebody. */
  readonly #pings: Sessions<{ times: number[] }>;

  constructor(database: Database) {
    this.#database = database;
    this.#open = new Sessions(database, {
      name: 'duel-challenge',
      participants: ({ opener, invitedId }) => (invitedId ? [opener.userId, invitedId] : [opener.userId]),
      expiresAt: ({ postedAt }) => postedAt + CHALLENGE_MS,
    });
    this.#pings = new Sessions(database, {
      name: 'duel-pings',
      expiresAt: ({ times }) => Math.max(...times) + PING_WINDOW_MS,
    });
  }

  /** Undefined once it has lapsed. */
  get(id: string): Challenge | undefined {
    const challenge = this.#open.get(id);
    return challenge && !isWaitOver(challenge.postedAt + CHALLENGE_MS, CHALLENGE_MS) ? challenge : undefined;
  }

  /** Replaces the opener's earlier challenge. `ping` is whether this one may notify the one challenged. */
  post(from: Opener, invitedId?: string): { challenge: Challenge; ping: boolean } {
    const { userId, guildId, displayName, channelId, language } = from;
    const opener = { userId, guildId, displayName, channelId, language };
    const id = newSessionId();
    return this.#database.transaction(() => {
      this.#closeWhere(userId, (earlier) => earlier.opener.userId === userId);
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

  close({ id }: Challenge): void {
    this.#open.delete(id);
  }

  /** Closes the challenges that a user made or received in one server. */
  closeAllOf({ userId, guildId }: Player): void {
    this.#closeWhere(userId, ({ opener }) => opener.guildId === guildId);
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
    this.#closeWhere(userId, () => true);
    this.#pings.delete(userId);
  }

  #closeWhere(userId: string, matches: (challenge: Challenge) => boolean): void {
    for (const [, challenge] of this.#open.involving(userId)) if (matches(challenge)) this.close(challenge);
  }

  #spendPing(userId: string): boolean {
    const { times = [] } = this.#pings.get(userId) ?? {};
    const recent = times.filter((time) => !isWaitOver(time + PING_WINDOW_MS, PING_WINDOW_MS));
    if (recent.length >= PINGS_IN_WINDOW) return false;
    this.#pings.save(userId, { times: [...recent, Date.now()] });
    return true;
  }
}
