import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { shiftDay, startOf, today } from '../../../calendar.ts';
import type { Player } from '../../../community/boards/board.ts';
import type { Database } from '../../../storage/database.ts';
import { Documents } from '../../../storage/documents.ts';
import type { Review } from '../sprint/rules/review.ts';
import { type DayRuns, runWith, withDay } from './day-runs.ts';

/** A ranked finish, kept apart from its race so that it can still be shared after some practice. */
export interface Finish {
  readonly raceId: string;
  readonly day: string;
  readonly score: number;
  /** A finish from before sprints were puzzles has none. */
  readonly review?: Pick<Review, 'strip' | 'percent'>;
  readonly streak: number;
  readonly shared: boolean;
}

interface DriverRecord {
  /** The days whose ranked try is spent. */
  readonly tried?: DayRuns;
  /** The days with a finish, in any server. The run that today can extend is the streak. */
  readonly scored?: DayRuns;
  /** Kept apart, because `scored` forgets its oldest runs. */
  readonly longestStreak?: number;
  readonly finish?: Finish;
}

/** What lasts from one daily race to the next: each driver's tries, streak and finish, and each server's streak. */
export class DailyRecords {
  readonly #drivers: Documents<DriverRecord>;
  /** For each server, the days on which somebody scored there. */
  readonly #servers: Documents<{ scored: DayRuns }>;

  constructor(database: Database) {
    this.#drivers = new Documents(database, { name: 'f1-driver' });
    this.#servers = new Documents(database, { name: 'f1-server' });
  }

  of(userId: string): DriverRecord | undefined {
    return this.#drivers.get(userId);
  }

  hasTried(userId: string, day: string): boolean {
    return runWith(this.#days(userId, 'tried'), day) !== undefined;
  }

  /** A streak is alive for as long as today's try can still extend it. */
  streakOf(userId: string): number {
    const scored = this.#days(userId, 'scored');
    const day = today();
    const run = runWith(scored, day) ?? runWith(scored, shiftDay(day, -1));
    return run?.length ?? 0;
  }

  longestStreakOf(userId: string): number {
    const { longestStreak = 0, scored = [] } = this.of(userId) ?? {};
    return Math.max(longestStreak, ...scored.map(({ length }) => length));
  }

  /** How many days in a row, up to this one, somebody scored in a server. */
  serverStreakOn(guildId: string, day: string): number {
    const run = runWith(this.#servers.get(guildId)?.scored ?? [], day);
    return run ? run.length - differenceInCalendarDays(startOf(run.lastDay), startOf(day)) : 0;
  }

  spendTry(userId: string, day: string): void {
    this.#update(userId, { tried: withDay(this.#days(userId, 'tried'), day) });
  }

  /** Takes note of a ranked finish, and returns the streak that it leaves. */
  noteFinish({ userId, guildId }: Player, finish: Omit<Finish, 'streak' | 'shared'>): number {
    const { day } = finish;
    if (guildId !== null && this.serverStreakOn(guildId, day) === 0)
      this.#servers.save(guildId, { scored: withDay(this.#servers.get(guildId)?.scored ?? [], day) });
    const scored = withDay(this.#days(userId, 'scored'), day);
    const streak = runWith(scored, day)?.length ?? 0;
    const longestStreak = Math.max(streak, this.longestStreakOf(userId));
    this.#update(userId, { scored, longestStreak, finish: { ...finish, streak, shared: false } });
    return streak;
  }

  /** By the time that its post is confirmed, a finish may have been erased. */
  markShared(userId: string, raceId: string): void {
    const finish = this.of(userId)?.finish;
    if (finish?.raceId === raceId) this.#update(userId, { finish: { ...finish, shared: true } });
  }

  erase(userId: string): void {
    this.#drivers.delete(userId);
  }

  #days(userId: string, which: 'tried' | 'scored'): DayRuns {
    return this.of(userId)?.[which] ?? [];
  }

  #update(userId: string, changes: DriverRecord): void {
    this.#drivers.save(userId, { ...this.of(userId), ...changes });
  }
}
