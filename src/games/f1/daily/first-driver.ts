import { monthOf, shiftDay, shiftMonth, startOf } from '../../../calendar.ts';
import { spanOf } from '../../../community/boards/board.ts';
import { type Audience, winnersLine } from '../../../community/boards/cards.ts';
import { lastClosedDay } from '../../../community/boards/championship.ts';
import { winnersOf } from '../../../community/boards/ranking.ts';
import type { Services } from '../../../community/game.ts';
import type { Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import { Documents } from '../../../storage/documents.ts';
import { DAILY_BOARD } from '../boards.ts';
import { raceText } from '../text/index.ts';
import { recapCard } from './recap.ts';

/** In a server with no home channel, the first to open the daily after a day with results brings that day's recap. */
export class FirstDriverRecaps {
  readonly #services: Services;
  /** For each server, the last day that was recapped there. */
  readonly #latest: Documents<{ day: string }>;

  constructor(services: Services) {
    this.#services = services;
    this.#latest = new Documents(services.database, {
      name: 'f1-recap',
      expiresAt: ({ day }) => startOf(shiftMonth(monthOf(day), 2)),
    });
  }

  /** The recap that is due, if one is. It is given only once. */
  take({ guildId, place, language }: Request): Message | undefined {
    const { homes, scores } = this.#services;
    const day = spanOf('yesterday');
    if (guildId === null || place === 'mutedServer' || homes.get(guildId) || lastClosedDay() !== day)
      return undefined;
    const before = this.#latest.get(guildId)?.day;
    if (before === day || scores.size(DAILY_BOARD, day, guildId) === 0) return undefined;
    this.#latest.save(guildId, { day });
    const audience = { guildId, language };
    // The recap of a month's last day names its champion anyway. Otherwise the month's first recap does.
    const lastOfLastMonth = shiftDay(`${spanOf('month')}-01`, -1);
    const isChampionNamed = day === lastOfLastMonth || (before !== undefined && before >= lastOfLastMonth);
    return recapCard(this.#services, audience, day, isChampionNamed ? [] : this.#championLine(audience));
  }

  #championLine(audience: Audience): string[] {
    const { recap, format } = raceText[audience.language];
    const month = spanOf('last-month');
    const champions = winnersOf(this.#services.scores, DAILY_BOARD, month, audience.guildId);
    return winnersLine(this.#services, audience, champions, (winners) =>
      recap.lastChampion(winners, format.month(month)),
    );
  }
}
