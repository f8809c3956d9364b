import type { Result } from '../../community/boards/results.ts';
import type { Services } from '../../community/game.ts';
import type { NamedPlayer } from '../../community/members/members.ts';
import { Sessions } from '../../storage/sessions.ts';
import { CLASSIC_BOARD, DAILY_BOARD } from './boards.ts';
import { Daily } from './daily.ts';
import { type GrandPrix, grandPrixSessions, withFinish } from './grand-prix/grand-prix.ts';
import {
  deadlineOf,
  grandPrixIdOf,
  isOnTheDaysRoad,
  isWaiting,
  KINDS,
  type RaceSession,
  type Slot,
  slotOf,
  withSprint,
} from './session.ts';
import { resultOf } from './sprint-result.ts';
import { featsOf } from './trophies.ts';

function placingOf(session: RaceSession): Result {
  const { kind, day } = session;
  const { score, shortfall, timeMs } = resultOf(session);
  if (kind === 'daily') return { ranked: { board: DAILY_BOARD, score, shortfall, tiebreak: timeMs }, day };
  return kind === 'classic' ? { ranked: { board: CLASSIC_BOARD, score } } : {};
}

/** The races as the database has them. One that is being driven is ahead of this by a few seconds. */
export class RaceStore {
  /** Each user's latest race in each slot, open or finished. */
  readonly latest: Record<Slot, Sessions<RaceSession>>;
  readonly daily: Daily;
  readonly grandPrixes: Sessions<GrandPrix>;
  readonly #services: Services;

  constructor(services: Services) {
    const { database } = services;
    const sessions = (name: string): Sessions<RaceSession> =>
      new Sessions(database, {
        name,
        dueAt: (session) => (session.race.end ? undefined : deadlineOf(session)),
      });
    this.latest = { solo: sessions('f1'), daily: sessions('f1-daily'), grandPrix: sessions('f1-entry') };
    this.daily = new Daily(services);
    this.grandPrixes = grandPrixSessions(database);
    this.#services = services;
  }

  open(driver: NamedPlayer, session: RaceSession): RaceSession {
    return this.#services.database.transaction(() => {
      this.#services.members.join(driver);
      return this.save(driver.userId, session);
    });
  }

  /** False while a daily that was left open past the end of its day has yet to be ended. */
  areDailiesEnded(): boolean {
    return this.latest.daily.due().length === 0;
  }

  /** Spends a waiting sprint's try. It is committed before the road is shown. */
  showRoad(userId: string, session: RaceSession): RaceSession {
    return this.#services.database.transaction(() =>
      this.save(
        userId,
        isOnTheDaysRoad(session)
          ? this.daily.begin(userId, session)
          : withSprint(session, { shown: true, shownAt: Date.now() }),
      ),
    );
  }

  /** A race that has ended is recorded along with it, so it must be saved as ended only once. */
  save(userId: string, session: RaceSession): RaceSession {
    const sessions = this.latest[slotOf(session)];
    if (!session.race.end) return sessions.save(userId, session);
    return this.#services.database.transaction(() => sessions.save(userId, this.#record(userId, session)));
  }

  #record(userId: string, session: RaceSession): RaceSession {
    const { guildId, kind, race } = session;
    const grandPrix = this.grandPrixes.get(grandPrixIdOf(session));
    if (grandPrix) this.grandPrixes.save(grandPrix.id, withFinish(grandPrix, userId, session));
    if (isWaiting(session)) return session;
    const streak = kind === 'daily' ? this.daily.finish(userId, session) : undefined;
    const result = { ...placingOf(session), feats: KINDS[kind].ranked ? featsOf(race, streak) : [] };
    const recorded = { ...session, ...this.#services.results.record({ userId, guildId }, result) };
    return recorded.kind === 'daily' ? { ...recorded, streak } : recorded;
  }
}
