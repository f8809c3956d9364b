import { DAY_MS, shiftDay, startOf, today } from '../../calendar.ts';
import type { Player } from '../../community/boards/board.ts';
import { closingTimeOf, lastClosedDay } from '../../community/boards/championship.ts';
import type { Services } from '../../community/game.ts';
import { Sessions } from '../../storage/sessions.ts';
import { DAILY_BOARD } from './boards.ts';
import { drawSeed, sprintRoad } from './roads.ts';
import { type Square, stripOf } from './rules/strip.ts';
import { newRace, type RaceSession, timeOf } from './session.ts';

/** Days in a row with a score above 0. */
interface Streak {
  readonly lastDay: string;
  readonly length: number;
  /** Where its latest days were driven, and how many of them. A server's profile shows no others. */
  readonly guildId: string | null;
  readonly lengthThere: number;
}

/** A ranked finish, kept apart from its race so that it can still be shared after some practice. */
export interface Finish {
  readonly raceId: string;
  readonly day: string;
  readonly score: number;
  readonly timeMs: number;
  readonly strip: readonly Square[];
  readonly streak: number;
  readonly shared: boolean;
}

interface DriverRecord {
  /** The latest day whose ranked try is spent. */
  readonly triedOn?: string;
  readonly streak?: Streak;
  readonly finish?: Finish;
}

function extend(streak: Streak | undefined, day: string, guildId: string | null): Streak {
  if (streak && streak.lastDay >= day) return streak;
  const unbroken = streak?.lastDay === shiftDay(day, -1) ? streak : undefined;
  const before = unbroken?.guildId === guildId ? unbroken.lengthThere : 0;
  return { lastDay: day, length: (unbroken?.length ?? 0) + 1, guildId, lengthThere: before + 1 };
}

/** What lasts from one daily race to the next: each driver's try, streak and finish, and each server's recap. */
export class Daily {
  readonly drivers: Sessions<DriverRecord>;
  readonly #recaps: Sessions<{ day: string }>;
  readonly #services: Services;

  constructor(services: Services) {
    this.drivers = new Sessions(services.database, { name: 'f1-driver' });
    this.#recaps = new Sessions(services.database, {
      name: 'f1-recap',
      expiresAt: ({ day }) => startOf(day) + 3 * DAY_MS,
    });
    this.#services = services;
  }

  /** A sprint that waits for its first press. Nothing is saved, and no try is spent. */
  open({ userId, guildId }: Player, use: 'daily' | 'practice'): RaceSession {
    const day = today();
    const road = use === 'daily' ? day : drawSeed(this.#services.dice);
    return newRace({
      guildId,
      day,
      race: sprintRoad(this.#services.settings, `${use} ${road}`),
      ranked: use === 'daily' && this.drivers.get(userId)?.triedOn !== day,
      sprint: { use, shown: false, pausedMs: 0 },
    });
  }

  /**
   * What the day's race becomes at its first press. One opened before midnight moves to the new day's road. If
   * it was opened as practice and would now be ranked, it goes on waiting, to say so first.
   */
  begin(userId: string, opened: RaceSession): RaceSession {
    const session = { ...this.open({ userId, guildId: opened.guildId }, 'daily'), id: opened.id };
    if (session.ranked && !opened.ranked) return session;
    if (session.ranked) this.#update(userId, { triedOn: session.day });
    return {
      ...session,
      sprint: { use: 'daily', shown: true, pausedMs: 0, endsAt: closingTimeOf(session.day) },
    };
  }

  /** Takes note of a ranked finish, and returns the streak that it leaves. */
  finish(userId: string, session: RaceSession): number {
    const { id: raceId, day, guildId, race } = session;
    const before = this.drivers.get(userId)?.streak;
    const streak = race.score > 0 ? extend(before, day, guildId) : undefined;
    const length = streak?.length ?? 0;
    const finish = {
      raceId,
      day,
      score: race.score,
      timeMs: timeOf(session),
      strip: stripOf(race),
      streak: length,
      shared: false,
    };
    this.#update(userId, { streak, finish });
    return length;
  }

  markShared(userId: string, finish: Finish): void {
    this.#update(userId, { finish: { ...finish, shared: true } });
  }

  /** A streak is alive for as long as today's race can still extend it. */
  streakOf({ userId, guildId }: Player): number {
    const streak = this.drivers.get(userId)?.streak;
    if (!streak || streak.lastDay < shiftDay(today(), -1)) return 0;
    if (guildId === null) return streak.length;
    return guildId === streak.guildId ? streak.lengthThere : 0;
  }

  /** Yesterday, if it is finished, had results in this server and has not been recapped there. It is given once. */
  takeRecap(guildId: string): string | undefined {
    const day = shiftDay(today(), -1);
    if (lastClosedDay() !== day || this.#recaps.get(guildId)?.day === day) return undefined;
    if (this.#services.scores.top(DAILY_BOARD, day, guildId, 1).length === 0) return undefined;
    return this.#recaps.save(guildId, { day }).day;
  }

  #update(userId: string, changes: DriverRecord): void {
    this.drivers.save(userId, { ...this.drivers.get(userId), ...changes });
  }
}
