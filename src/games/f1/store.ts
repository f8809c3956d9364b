import type { Result } from '../../community/boards/results.ts';
import type { Services } from '../../community/game.ts';
import type { NamedPlayer } from '../../community/members/members.ts';
import { Sessions } from '../../storage/sessions.ts';
import { CLASSIC_BOARD, DAILY_BOARD } from './boards.ts';
import { Daily } from './daily.ts';
import { type GrandPrix, grandPrixSessions, withFinish } from './grand-prix/grand-prix.ts';
import { isRankedDaily, type RaceSession, type Slot, slotOf, timeOf } from './session.ts';
import { featsOf } from './trophies.ts';

function placingOf(session: RaceSession): Result {
  const { race, ranked, day } = session;
  const { score } = race;
  if (isRankedDaily(session))
    return { ranked: { board: DAILY_BOARD, score, tiebreak: timeOf(session) }, day };
  return ranked && race.mode === 'classic' ? { ranked: { board: CLASSIC_BOARD, score } } : {};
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
      new Sessions(database, { name, dueAt: ({ race, sprint }) => (race.end ? undefined : sprint?.endsAt) });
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

  /** Spends a waiting sprint's try. It is committed before the road is shown. */
  showRoad(userId: string, session: RaceSession): RaceSession {
    const { sprint } = session;
    return this.#services.database.transaction(() =>
      this.save(
        userId,
        sprint?.use === 'daily'
          ? this.daily.begin(userId, session)
          : { ...session, sprint: sprint && { ...sprint, shown: true } },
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
    const { guildId, race, sprint } = session;
    const grandPrix = this.grandPrixes.get(sprint?.grandPrixId ?? '');
    if (grandPrix) this.grandPrixes.save(grandPrix.id, withFinish(grandPrix, userId, session));
    const streak = isRankedDaily(session) ? this.daily.finish(userId, session) : undefined;
    const recorded = this.#services.results.record(
      { userId, guildId },
      { ...placingOf(session), feats: featsOf(race, streak) },
    );
    return { ...session, ...recorded, sprint: sprint && { ...sprint, streak } };
  }
}
