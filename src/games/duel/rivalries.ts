import { DAY_MS, startOf, today } from '../../calendar.ts';
import type { Database } from '../../storage/database.ts';
import { Sessions } from '../../storage/sessions.ts';
import { RIVALRY_KEPT_DAYS } from './limits.ts';

/** The duels of two users in one server. */
export interface Rivalry {
  readonly guildId: string | null;
  /** By user. */
  readonly wins: Readonly<Record<string, number>>;
  readonly lastDay: string;
  readonly duelsThatDay: number;
}

/** A rivalry as one of its two sees it. */
export interface HeadToHead {
  readonly guildId: string | null;
  readonly rivalId: string;
  readonly won: number;
  readonly lost: number;
}

export class Rivalries {
  readonly #pairs: Sessions<Rivalry>;

  constructor(database: Database) {
    this.#pairs = new Sessions(database, {
      name: 'duel-rivalry',
      participants: ({ wins }) => Object.keys(wins),
      expiresAt: ({ lastDay }) => startOf(lastDay) + RIVALRY_KEPT_DAYS * DAY_MS,
    });
  }

  addWin(guildId: string | null, winnerId: string, loserId: string): Rivalry {
    const key = [guildId, ...[winnerId, loserId].sort()].join(':');
    const { wins = {}, lastDay, duelsThatDay = 0 } = this.#pairs.get(key) ?? {};
    const day = today();
    return this.#pairs.save(key, {
      guildId,
      wins: { [winnerId]: (wins[winnerId] ?? 0) + 1, [loserId]: wins[loserId] ?? 0 },
      lastDay: day,
      duelsThatDay: lastDay === day ? duelsThatDay + 1 : 1,
    });
  }

  /** Everywhere, with the most played first. */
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
