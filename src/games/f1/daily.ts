import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { DAY_MS, shiftDay, startOf, today } from '../../calendar.ts';
import type { Player } from '../../community/boards/board.ts';
import { lastClosedDay } from '../../community/boards/championship.ts';
import type { Services } from '../../community/game.ts';
import { Sessions } from '../../storage/sessions.ts';
import { DAILY_BOARD } from './boards.ts';
import { type DayRuns, runWith, withDay } from './day-runs.ts';
import { drawSeed, sprintRoad } from './roads.ts';
import { type Square, stripOf } from './rules/strip.ts';
import { isWaiting, newRace, ON_THE_GRID, type RaceSession, slotOf, timeOf, withSprint } from './session.ts';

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
  /** The days whose ranked try is spent. */
  readonly tried?: DayRuns;
  /** The days with a score above 0, in any server. The run that today can extend is the streak. */
  readonly scored?: DayRuns;
  readonly finish?: Finish;
}

/** What lasts from one daily race to the next: each driver's try, streak and finish, and each server's streak and recap. */
export class Daily {
  readonly drivers: Sessions<DriverRecord>;
  /** For each server, the days on which somebody scored there. */
  readonly #servers: Sessions<{ scored: DayRuns }>;
  readonly #recaps: Sessions<{ day: string }>;
  readonly #services: Services;

  constructor(services: Services) {
    this.drivers = new Sessions(services.database, { name: 'f1-driver' });
    this.#servers = new Sessions(services.database, { name: 'f1-server' });
    this.#recaps = new Sessions(services.database, {
      name: 'f1-recap',
      expiresAt: ({ day }) => startOf(day) + 3 * DAY_MS,
    });
    this.#services = services;
  }

  /** A sprint that waits for its first press. Nothing is saved, and no try is spent. */
  open({ userId, guildId }: Player, road: 'daily' | 'practice'): RaceSession {
    const { dice, settings, erasedToday } = this.#services;
    const start = { guildId, day: today(), sprint: ON_THE_GRID };
    if (road === 'practice') {
      return newRace({
        ...start,
        kind: 'practice',
        race: sprintRoad(settings, `practice ${drawSeed(dice)}`),
      });
    }
    const race = sprintRoad(settings, `daily ${start.day}`);
    if (erasedToday.has(userId))
      return { ...newRace({ ...start, kind: 'dailyPractice', race }), unranked: true };
    const kind = runWith(this.#days(userId, 'tried'), start.day) ? 'dailyPractice' : 'daily';
    return newRace({ ...start, kind, race });
  }

  /**
   * What the day's race becomes at its first press. One opened before midnight moves to the new day's road. If
   * it was opened as practice and would now be ranked, it goes on waiting, to say so first.
   */
  begin(userId: string, opened: RaceSession): RaceSession {
    const session = { ...this.open({ userId, guildId: opened.guildId }, 'daily'), id: opened.id };
    if (session.kind === 'daily') {
      if (opened.kind !== 'daily') return session;
      this.#update(userId, { tried: withDay(this.#days(userId, 'tried'), session.day) });
    }
    return withSprint(session, { shown: true });
  }

  /** Takes note of a ranked finish, and returns the streak that it leaves. */
  finish(userId: string, session: RaceSession): number {
    const { id: raceId, guildId, day, race } = session;
    if (race.score > 0 && guildId !== null && this.serverStreakOn(guildId, day) === 0)
      this.#servers.save(guildId, { scored: withDay(this.#servers.get(guildId)?.scored ?? [], day) });
    const before = this.#days(userId, 'scored');
    const scored = race.score > 0 ? withDay(before, day) : before;
    const streak = runWith(scored, day)?.length ?? 0;
    const finish = {
      raceId,
      day,
      score: race.score,
      timeMs: timeOf(session),
      strip: stripOf(race),
      streak,
      shared: false,
    };
    this.#update(userId, { scored, finish });
    return streak;
  }

  /** The id of the day's ranked race, if it has not been shared and asking for the daily has just brought up `opened`. */
  unsharedAt(userId: string, opened: RaceSession, isReopened: boolean): string | undefined {
    const isAskedFor = isReopened
      ? slotOf(opened) === 'daily'
      : opened.kind === 'dailyPractice' && isWaiting(opened);
    if (!isAskedFor) return undefined;
    const finish = this.drivers.get(userId)?.finish;
    return finish?.day === opened.day && !finish.shared ? finish.raceId : undefined;
  }

  markShared(userId: string, finish: Finish): void {
    this.#update(userId, { finish: { ...finish, shared: true } });
  }

  /** A streak is alive for as long as today's try can still extend it. */
  streakOf(userId: string): number {
    const scored = this.#days(userId, 'scored');
    const day = today();
    const isDecided = this.drivers.get(userId)?.finish?.day === day;
    const run = runWith(scored, day) ?? (isDecided ? undefined : runWith(scored, shiftDay(day, -1)));
    return run?.length ?? 0;
  }

  /** How many days in a row, up to this one, somebody scored in a server. */
  serverStreakOn(guildId: string, day: string): number {
    const run = runWith(this.#servers.get(guildId)?.scored ?? [], day);
    return run ? run.length - differenceInCalendarDays(startOf(run.lastDay), startOf(day)) : 0;
  }

  /** Yesterday, if it is finished, had results in this server and has not been recapped there. It is given once. */
  takeRecap(guildId: string): string | undefined {
    const day = shiftDay(today(), -1);
    if (lastClosedDay() !== day || this.#recaps.get(guildId)?.day === day) return undefined;
    if (this.#services.scores.top(DAILY_BOARD, day, guildId, 1).length === 0) return undefined;
    return this.#recaps.save(guildId, { day }).day;
  }

  #days(userId: string, which: 'tried' | 'scored'): DayRuns {
    return this.drivers.get(userId)?.[which] ?? [];
  }

  #update(userId: string, changes: DriverRecord): void {
    this.drivers.save(userId, { ...this.drivers.get(userId), ...changes });
  }
}
