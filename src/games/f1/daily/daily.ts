import { DAY_MS, startOf, today } from '../../../calendar.ts';
import { type Player, spanOf } from '../../../community/boards/board.ts';
import { closingTimeOf, lastClosedDay } from '../../../community/boards/championship.ts';
import type { Services } from '../../../community/game.ts';
import { achieved } from '../../../community/profile/trophies.ts';
import { withNotice } from '../../../discord/card.ts';
import type { Post, Reply } from '../../../discord/command.ts';
import type { Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import { PlayerError } from '../../../errors.ts';
import { Documents } from '../../../storage/documents.ts';
import { newSessionId } from '../../../storage/session-id.ts';
import { DAILY_BOARD } from '../boards.ts';
import { STREAK_GOAL } from '../rules/constants.ts';
import { stripOf } from '../rules/strip.ts';
import {
  beginSprint,
  hasStarted,
  isSpotless,
  pressSprint,
  type SprintControl,
  timeOut,
} from '../sprint/sprint.ts';
import { raceText } from '../text/index.ts';
import { type DailyRace, dailyCard, shareCard } from './cards.ts';
import { recapCard } from './recap.ts';
import { DailyRecords } from './records.ts';

type Road = 'daily' | 'practice';

const isTryUnderWay = (daily: DailyRace): boolean =>
  daily.kind === 'daily' && hasStarted(daily) && !daily.race.end;

/** Answers all that players ask of the daily race and of practice, which take each other's place. */
export class Daily {
  readonly records: DailyRecords;
  readonly #services: Services;
  /** Each user's latest, open or finished. */
  readonly #races: Documents<DailyRace>;
  /** For each server with no home channel, the last day that was recapped there. */
  readonly #recaps: Documents<{ day: string }>;

  constructor(services: Services) {
    const { database } = services;
    this.records = new DailyRecords(database);
    this.#services = services;
    this.#races = new Documents(database, {
      name: 'f1-daily',
      dueAt: (daily) => (isTryUnderWay(daily) ? closingTimeOf(daily.day) : undefined),
    });
    this.#recaps = new Documents(database, {
      name: 'f1-recap',
      expiresAt: ({ day }) => startOf(day) + 3 * DAY_MS,
    });
  }

  raceOf(userId: string): DailyRace | undefined {
    return this.#races.get(userId);
  }

  /** False while a race that was left open past the end of its day has yet to be ended. */
  get areResultsIn(): boolean {
    return this.#races.due().length === 0;
  }

  /** Shows the ranked try that is under way, or else opens the road that was asked for. */
  start(request: Request, road: Road): Reply {
    const text = raceText[request.language];
    return this.#services.database.transaction(() => {
      const latest = this.raceOf(request.userId);
      const followUp = road === 'daily' ? this.#takeRecap(request) : undefined;
      if (latest && isTryUnderWay(latest)) {
        const notice = road === 'daily' ? text.stillOpen : text.stopItFirst(text.titles.practice);
        return { kind: 'private', message: withNotice(notice, this.#draw(request, latest)), followUp };
      }
      this.#services.members.join(request);
      return { kind: 'private', message: this.#draw(request, this.#open(request, road)), followUp };
    });
  }

  /** A road that was opened before midnight, and has taken no tick, gives way to the new day's. */
  press(request: Request, control: SprintControl): Reply {
    const { userId, language } = request;
    const daily = this.raceOf(userId);
    const isWaiting = daily && daily.kind !== 'practice' && !hasStarted(daily) && !daily.race.end;
    if (!isWaiting || daily.day === today())
      return pressSprint(request, control, this, (each) => this.#draw(request, each));
    const opened = this.#open({ userId, guildId: daily.guildId }, 'daily');
    return { kind: 'update', message: withNotice(raceText[language].newDay, this.#draw(request, opened)) };
  }

  share(request: Request): Reply {
    const { userId, displayName, language, place, press } = request;
    const text = raceText[language];
    const finish = this.records.of(userId)?.finish;
    if (!finish || finish.raceId !== press?.detail) throw new PlayerError(text.tooOldToShare);
    if (finish.shared) throw new PlayerError(text.alreadyShared);
    if (place === 'mutedServer') throw new PlayerError(text.cannotShare);
    this.records.markShared(userId, finish);
    const message = shareCard(displayName, finish, this.#services.homes.sharedLanguage(request));
    return { kind: 'public', message };
  }

  /** Ends some of the races whose day is finished. */
  sweep(): void {
    for (const userId of this.#races.due()) {
      const daily = this.raceOf(userId);
      if (daily) this.saveRace(userId, timeOut(daily));
    }
  }

  erase(userId: string): void {
    this.#races.delete(userId);
    this.records.erase(userId);
  }

  /** A ranked try is spent, and its finish recorded, in the commit that saves it. */
  saveRace(userId: string, daily: DailyRace): DailyRace {
    if (daily.kind !== 'daily' || !hasStarted(daily)) return this.#races.save(userId, daily);
    return this.#services.database.transaction(() => {
      if (!this.records.hasTried(userId, daily.day)) this.records.spendTry(userId, daily.day);
      return this.#races.save(userId, daily.race.end ? this.#record(userId, daily) : daily);
    });
  }

  #draw(request: Request, daily: DailyRace): Message {
    return dailyCard(this.#services, request, daily, this.records.of(request.userId)?.finish);
  }

  #open({ userId, guildId }: Player, road: Road): DailyRace {
    const { settings, erasedToday } = this.#services;
    const day = today();
    const sprint = beginSprint(settings, road === 'daily' ? `daily ${day}` : `practice ${newSessionId()}`);
    const unranked = road === 'daily' && erasedToday.has(userId);
    const kind =
      road === 'daily' && (unranked || this.records.hasTried(userId, day)) ? 'dailyPractice' : road;
    return this.#races.save(userId, { ...sprint, kind, guildId, day, unranked });
  }

  #record(userId: string, daily: DailyRace): DailyRace {
    const { id: raceId, guildId, day } = daily;
    const { score } = daily.race;
    const player = { userId, guildId };
    const streak = this.records.noteFinish(player, { raceId, day, score, strip: stripOf(daily) });
    const feats = achieved({ 'f1-spotless': isSpotless(daily), 'f1-streak': streak >= STREAK_GOAL });
    const result = { ranked: { board: DAILY_BOARD, score }, day, feats };
    return { ...daily, streak, ...this.#services.results.record(player, result) };
  }

  /** In a server with no home channel, the first to open the daily after a day with results brings that day's recap. */
  #takeRecap({ guildId, place, language }: Request): Post | undefined {
    const { homes, scores } = this.#services;
    const day = spanOf('yesterday');
    if (guildId === null || place === 'mutedServer' || homes.get(guildId)) return undefined;
    if (lastClosedDay() !== day || !this.areResultsIn || this.#recaps.get(guildId)?.day === day)
      return undefined;
    if (scores.size(DAILY_BOARD, day, guildId) === 0) return undefined;
    this.#recaps.save(guildId, { day });
    return { kind: 'public', message: recapCard(this.#services, { guildId, language }, day) };
  }
}
