// An entrant's side of a Grand Prix: joining it, and driving their own sprint in private.
import type { Services } from '../../../community/game.ts';
import { withNotice } from '../../../discord/card.ts';
import type { Reply } from '../../../discord/command.ts';
import type { Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import { PlayerError } from '../../../errors.ts';
import { chaseLine } from '../cards/chase.ts';
import type { Driver } from '../cards/screen.ts';
import { sprintCard } from '../sprint/cards.ts';
import { hasStarted, pressSprint, type SprintControl } from '../sprint/sprint.ts';
import { raceText } from '../text/index.ts';
import { actionButton } from './cards.ts';
import { type Entry, entrantOf, type GrandPrix, isEntryOpen } from './grand-prix.ts';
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
    if (latest && !latest.race.end) {
      const notice = latest.grandPrixId === grandPrix.id ? stillOpen : text.inAnother;
      return { kind: 'private', message: withNotice(notice, this.#draw(request, latest)) };
    }
    const entrant = entrantOf(grandPrix, userId);
    if (entrant?.score !== undefined) throw new PlayerError(text.oneTry);
    if (!entrant && !isEntryOpen(grandPrix)) throw new PlayerError(text.tooLate);
    if (this.#services.erasedToday.has(userId)) throw new PlayerError(text.erasedToday);
    return { kind: 'private', message: this.#draw(request, this.#store.enter(grandPrix, request)) };
  }

  press(request: Request, control: SprintControl): Reply {
    return pressSprint(request, control, this.#store, (entry) => this.#draw(request, entry));
  }

  #draw(driver: Driver, entry: Entry): Message {
    const { stakes } = raceText[driver.language];
    if (!entry.race.end) return sprintCard(driver, entry, [stakes.grandPrix]);
    const grandPrix = this.#store.get(entry.grandPrixId);
    const mayJoin = grandPrix && isEntryOpen(grandPrix) && !hasStarted(entry);
    const offers = mayJoin ? [actionButton('join', entry.grandPrixId, driver.language)] : [];
    return sprintCard(driver, entry, this.#outcome(driver, entry, grandPrix), offers);
  }

  #outcome(driver: Driver, entry: Entry, grandPrix: GrandPrix | undefined): string[] {
    const { sprint, grandPrix: text } = raceText[driver.language];
    if (!grandPrix) return [text.forgotten];
    if (!hasStarted(entry)) {
      if (entry.timedOut) return [text.missed];
      return [isEntryOpen(grandPrix) ? sprint.noTrySpent : text.withdrew];
    }
    const standings = this.#store.standingsOf(grandPrix);
    const own = standings.find(({ userId }) => userId === driver.userId);
    if (!own?.score || driver.guildId !== entry.guildId) return [text.seeTheCard];
    const rival = standings.findLast(({ score }) => score > own.score);
    const line = chaseLine(this.#services, driver, { own, drivers: standings.length, rival });
    return grandPrix.phase === 'over'
      ? [`${text.final}: ${line}`]
      : [`${text.soFar}: ${line}`, text.seeTheCard];
  }
}
