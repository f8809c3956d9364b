import { DAY_MS, startOf, today } from '../../calendar.ts';
import type { Database } from '../../storage/database.ts';
import { Documents } from '../../storage/documents.ts';
import { RIVALRY_KEPT_DAYS } from './limits.ts';

/** The duels of two users in one server. */
export interface Rivalry {
  readonly guildId: string | null;
  /** How many duels each of the two has won, by user id. */
  readonly wins: Readonly<Record<string, number>>;
  readonly lastDay: string;
  readonly duelsThatDay: number;
}

/** A rivalry as one of its two players sees it. */
export interface HeadToHead {
  readonly guildId: string | null;
  readonly rivalId: string;
  readonly won: number;
  readonly lost: number;
}

const keyOf = (guildId: string | null, ...userIds: string[]): string =>
  [guildId, ...userIds.sort()].join(':');

export class Rivalries {
  readonly #pairs: Documents<Rivalry>;

  constructor(database: Database) {
    this.#pairs = new Documents(database, {
      name: 'duel-rivalry',
      participants: ({ wins }) => Object.keys(wins),
      expiresAt: ({ lastDay }) => startOf(lastDay) + RIVALRY_KEPT_DAYS * DAY_MS,
    });
  }

  addWin(guildId: string | null, winnerId: string, loserId: string): Rivalry {
    const key = keyOf(guildId, winnerId, loserId);
    const { wins = {} } = this.#pairs.get(key) ?? {};
    return this.#pairs.save(key, {
      guildId,
      wins: { [winnerId]: (wins[winnerId] ?? 0) + 1, [loserId]: wins[loserId] ?? 0 },
      lastDay: today(),
      duelsThatDay: this.duelsToday(guildId, winnerId, loserId) + 1,
    });
  }

  duelsToday(guildId: string | null, oneId: string, otherId: string): number {
    const rivalry = this.#pairs.get(keyOf(guildId, oneId, otherId));
    return rivalry?.lastDay === today() ? rivalry.duelsThatDay : 0;
  }

  /** A user's rivalries in every server, with the most played first. */
  of(userId: string): HeadToHead[] {
    return this.#pairs
      .involving(userId)
      .flatMap(([, { guildId, wins }]) => {
        const { [userId]: won = 0, ...rival } = wins;
        return Object.entries(rival).map(([rivalId, lost]) => ({ guildId, rivalId, won, lost }));
      })
      .sort((a, b) => b.won + b.lost - (a.won + a.lost));
  }

  erase(userId: string): void {
    for (const [key] of this.#pairs.involving(userId)) this.#pairs.delete(key);
  }
}
