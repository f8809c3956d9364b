import { today } from '../../../calendar.ts';
import type { Player } from '../../../community/boards/board.ts';
import { closingTimeOf } from '../../../community/boards/championship.ts';
import type { Services } from '../../../community/game.ts';
import { achieved } from '../../../community/profile/trophies.ts';
import { withNotice } from '../../../discord/card.ts';
import type { Post, Reply } from '../../../discord/command.ts';
import type { Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import { Documents } from '../../../storage/documents.ts';
import { newSessionId } from '../../../storage/session-id.ts';
import { DAILY_BOARD } from '../boards.ts';
import { STREAK_GOAL } from '../limits.ts';
import { review } from '../sprint/rules/review.ts';
import { beginSprint, hasStarted, isOver, scoreSoFar, takeGap } from '../sprint/sprint.ts';
import { raceText } from '../text/index.ts';
import { type DailyRace, dailyCard } from './cards.ts';
import { FirstDriverRecaps } from './first-driver.ts';
import { DailyRecords } from './records.ts';
import { Sharing } from './sharing.ts';

type RoadName = 'daily' | 'practice';

const isTryUnderWay = (daily: DailyRace): boolean =>
  daily.kind === 'daily' && hasStarted(daily) && !isOver(daily);

/** Answers all that players ask of the daily race and of practice, which take each other's place. */
export class Daily {
  readonly records: DailyRecords;
  readonly sharing: Sharing;
  readonly #services: Services;
  /** Each user's latest, open or finished. */
  readonly #races: Documents<DailyRace>;
  readonly #recaps: FirstDriverRecaps;

  constructor(services: Services) {
    const { database } = services;
    this.records = new DailyRecords(database);
    this.sharing = new Sharing(services, this.records);
    this.#services = services;
    this.#races = new Documents(database, {
      name: 'f1-daily',
      dueAt: (daily) => (isTryUnderWay(daily) ? closingTimeOf(daily.day) : undefined),
    });
    this.#recaps = new FirstDriverRecaps(services);
  }

  raceOf(userId: string): DailyRace | undefined {
    return this.#races.get(userId);
  }

  /** False while a race that was left open past the end of its day has yet to be ended. */
  get areResultsIn(): boolean {
    return this.#races.due().length === 0;
  }

  /** A recap comes before the race, because a phone shows only the last message. */
  start(request: Request, road: RoadName): Reply {
    return this.#services.database.transaction(() => {
      const recap = road === 'daily' && this.areResultsIn ? this.#recaps.take(request) : undefined;
      const race: Post = { kind: 'private', message: this.#showOrOpen(request, road) };
      return recap ? { kind: 'public', message: recap, followUp: race } : race;
    });
  }

  /** A road that was opened before midnight, and has had no press, gives way to the new day's. */
  press(request: Request): Reply {
    const { userId, language } = request;
    const daily = this.raceOf(userId);
    const isWaiting = daily && daily.kind !== 'practice' && !hasStarted(daily);
    const save = (each: DailyRace): DailyRace => this.saveRace(userId, each);
    if (!isWaiting || daily.day === today())
      return takeGap(request, daily, save, (each) => this.#draw(request, each));
    const opened = this.#open({ userId, guildId: daily.guildId }, 'daily');
    return { kind: 'update', message: withNotice(raceText[language].newDay, this.#draw(request, opened)) };
  }

  /** Ends some of the races whose day is finished. */
  sweep(): void {
    for (const userId of this.#races.due()) {
      const daily = this.raceOf(userId);
      if (daily) this.saveRace(userId, { ...daily, timedOut: true });
    }
  }

  erase(userId: string): void {
    this.#races.delete(userId);
    this.records.erase(userId);
  }

  /** A ranked try is spent in the commit that saves its first press, and its finish recorded in that of its last. */
  saveRace(userId: string, daily: DailyRace): DailyRace {
    const isFirstOrLast = daily.line.length === 1 || isOver(daily);
    if (daily.kind !== 'daily' || !isFirstOrLast) return this.#races.save(userId, daily);
    return this.#services.database.transaction(() => {
      if (!this.records.hasTried(userId, daily.day)) this.records.spendTry(userId, daily.day);
      return this.#races.save(userId, isOver(daily) ? this.#record(userId, daily) : daily);
    });
  }

  #draw(request: Request, daily: DailyRace): Message {
    return dailyCard(this.#services, request, daily, this.records);
  }

  /** Shows the ranked try that is under way, or else opens the road that was asked for. */
  #showOrOpen(request: Request, road: RoadName): Message {
    const { stillOpen, practiceWaits } = raceText[request.language];
    const latest = this.raceOf(request.userId);
    if (latest && isTryUnderWay(latest))
      return withNotice(road === 'daily' ? stillOpen : practiceWaits, this.#draw(request, latest));
    this.#services.members.join(request);
    return this.#draw(request, this.#open(request, road));
  }

  #open({ userId, guildId }: Player, road: RoadName): DailyRace {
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
    const score = scoreSoFar(daily);
    const { strip, percent } = review(daily);
    const player = { userId, guildId };
    const streak = this.records.noteFinish(player, { raceId, day, score, review: { strip, percent } });
    const feats = achieved({ 'f1-spotless': percent === 100, 'f1-streak': streak >= STREAK_GOAL });
    const result = { ranked: { board: DAILY_BOARD, score }, day, feats };
    return { ...daily, streak, ...this.#services.results.record(player, result) };
  }
}
