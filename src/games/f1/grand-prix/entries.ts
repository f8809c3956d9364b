// An entrant's side of a Grand Prix: joining it, and driving their own sprint in private.
import { MINUTE_MS, today } from '../../../calendar.ts';
import type { Services } from '../../../community/game.ts';
import { withNotice } from '../../../discord/card.ts';
import type { Reply } from '../../../discord/command.ts';
import { relativeTime } from '../../../discord/markdown.ts';
import type { Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import { PlayerError } from '../../../errors.ts';
import { chaseLine } from '../cards/chase.ts';
import type { Driver } from '../cards/driver.ts';
import { sprintCard } from '../sprint/cards.ts';
import { hasStarted, isOver, takeGap } from '../sprint/sprint.ts';
import { raceText } from '../text/index.ts';
import { type Entry, entrantOf, type GrandPrix, openingDayOf, RACING_MS } from './grand-prix.ts';
import type { GrandPrixStore } from './store.ts';

export class Entries {
  readonly #services: Services;
  readonly #store: GrandPrixStore;

  constructor(services: Services, store: GrandPrixStore) {
    this.#services = services;
    this.#store = store;
  }

  /** Gives a driver their one try, or shows the race that they have open, in whichever Grand Prix that is. */
  join(request: Request, grandPrix: GrandPrix): Reply {
    const { userId, language } = request;
    const { stillOpen, grandPrix: text } = raceText[language];
    const latest = this.#store.raceOf(userId);
    if (latest && !isOver(latest)) {
      const notice = latest.grandPrixId === grandPrix.id ? stillOpen : text.inAnother;
      return { kind: 'private', message: withNotice(notice, this.#draw(request, latest)) };
    }
    const entrant = entrantOf(grandPrix, userId);
    if (entrant?.score !== undefined) throw new PlayerError(text.oneTry);
    if (!entrant && !this.#store.isEntryOpen(grandPrix)) throw new PlayerError(text.tooLate);
    // An erasure takes its user out of the entrants, so one from before midnight must buy no second try after it.
    const daysOfEntry = [openingDayOf(grandPrix), today()];
    if (!entrant && daysOfEntry.some((day) => this.#services.erasedToday.has(userId, day)))
      throw new PlayerError(text.erased);
    return { kind: 'private', message: this.#draw(request, this.#store.enter(grandPrix, request)) };
  }

  press(request: Request): Reply {
    const { userId } = request;
    const save = (entry: Entry): Entry => this.#store.saveRace(userId, entry);
    return takeGap(request, this.#store.raceOf(userId), save, (entry) => this.#draw(request, entry));
  }

  #draw(driver: Driver, entry: Entry): Message {
    const { stakes, grandPrix: text } = raceText[driver.language];
    const grandPrix = this.#store.get(entry.grandPrixId);
    if (!grandPrix) return { content: text.forgotten };
    if (entry.timedOut && !hasStarted(entry)) return { content: text.missed };
    if (isOver(entry)) return sprintCard(driver, entry, { lines: this.#outcome(driver, entry, grandPrix) });
    const flag = this.#flagLine(driver, grandPrix);
    return sprintCard(driver, entry, { lines: hasStarted(entry) ? [flag] : [stakes.grandPrix, flag] });
  }

  #flagLine({ language }: Driver, grandPrix: GrandPrix): string {
    const text = raceText[language].grandPrix;
    if (this.#store.isOnHold(grandPrix)) return text.flagOnHold;
    if (grandPrix.phase === 'entry') return text.flagToCome(RACING_MS / MINUTE_MS);
    return text.flag(relativeTime(this.#store.deadlineOf(grandPrix)));
  }

  #outcome(driver: Driver, entry: Entry, grandPrix: GrandPrix): string[] {
    const text = raceText[driver.language].grandPrix;
    const standings = this.#store.standingsOf(grandPrix);
    const own = standings.find(({ userId }) => userId === driver.userId);
    if (!own || driver.guildId !== entry.guildId) return [text.seeTheCard];
    const rival = standings.findLast(({ score }) => score > own.score);
    const line = chaseLine(this.#services, driver, { own, drivers: standings.length, rival });
    return grandPrix.phase === 'over'
      ? [`${text.final}: ${line}`]
      : [`${text.soFar}: ${line}`, text.seeTheCard];
  }
}
