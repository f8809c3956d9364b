import type { Services } from '../../../community/game.ts';
import { communityText } from '../../../community/text/index.ts';
import type { Outcome, Reply } from '../../../discord/command.ts';
import type { Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import { PlayerError } from '../../../errors.ts';
import type { Language } from '../../../text/languages.ts';
import { KIND_EMOJI, RACE_COLOUR } from '../cards/look.ts';
import { drawStrip } from '../sprint/cards.ts';
import { sprintText } from '../sprint/text/index.ts';
import { raceText } from '../text/index.ts';
import { invitation } from './cards.ts';
import type { DailyRecords, Finish } from './records.ts';

/** It is public, so it shows nothing of the road. */
function shareCard(name: string, { day, score, review, streak }: Finish, language: Language): Message {
  const text = raceText[language];
  const result = review
    ? `${drawStrip(review.strip)}\n${sprintText[language].shareOfBest(review.percent)}`
    : `**${communityText[language].boards.points(score)}**`;
  const title = `${KIND_EMOJI.daily} ${text.titles.daily} · ${text.format.date(day)}`;
  return {
    embeds: [
      { color: RACE_COLOUR, author: { name }, title, description: `${result} · ${text.streak(streak)}` },
    ],
    rows: invitation(language),
  };
}

/** Posts each ranked finish in public once. Only a post that Discord has confirmed counts as that one. */
export class Sharing {
  readonly #services: Services;
  readonly #records: DailyRecords;
  /** The users whose post is on its way. */
  readonly #waiting = new Set<string>();

  constructor(services: Services, records: DailyRecords) {
    this.#services = services;
    this.#records = records;
  }

  share(request: Request): Reply {
    const { userId, displayName, language, place, press } = request;
    const text = raceText[language].sharing;
    const finish = this.#records.of(userId)?.finish;
    if (!finish || finish.raceId !== press?.detail) throw new PlayerError(text.tooOld);
    if (finish.shared) throw new PlayerError(text.done);
    if (this.#waiting.has(userId)) throw new PlayerError(text.onItsWay);
    if (place === 'mutedServer') throw new PlayerError(text.cannot);
    return {
      kind: 'public',
      message: shareCard(displayName, finish, this.#services.homes.sharedLanguage(request)),
      watch: (outcome) => void this.#noteIfPosted(userId, finish, outcome),
    };
  }

  async #noteIfPosted(userId: string, { raceId }: Finish, outcome: Promise<Outcome>): Promise<void> {
    this.#waiting.add(userId);
    const { status, madePrivate } = await outcome;
    this.#waiting.delete(userId);
    try {
      if (status === 'delivered' && !madePrivate) this.#records.markShared(userId, raceId);
    } catch (error) {
      this.#services.logger.debug({ err: error }, 'A share could not be noted, so it can be made again');
    }
  }
}
