import { today } from '../../../calendar.ts';
import type { Services } from '../../../community/game.ts';
import { withNotice } from '../../../discord/card.ts';
import type { Reply } from '../../../discord/command.ts';
import { LiveMessage } from '../../../discord/live-message.ts';
import type { Message } from '../../../discord/message.ts';
import { isInServer, type Request } from '../../../discord/request.ts';
import { PlayerError } from '../../../errors.ts';
import { newSessionId, Sessions } from '../../../storage/sessions.ts';
import { grandPrixCard, movedGrandPrixCard, readCardId } from '../cards/grand-prix.ts';
import type { LiveRaces } from '../live/live-races.ts';
import { sprintRoad } from '../roads.ts';
import { grandPrixIdOf, newRace, ON_THE_GRID, type RaceSession } from '../session.ts';
import type { RaceStore } from '../store.ts';
import { raceText } from '../text/index.ts';
import { closeEntry, conclude, type GrandPrix, isPhaseOver, openEntry, without } from './grand-prix.ts';
import { standingsOf } from './standings.ts';

const LEAST_EDIT_GAP_MS = 3000;

/** The newest card of a Grand Prix that is under way, and the text that it was last given. */
interface LiveCard {
  readonly message: LiveMessage;
  card: Message;
}

/** Runs each Grand Prix from its opening to its podium, and keeps its public card up to date. */
export class Organiser {
  readonly #services: Services;
  readonly #saved: Sessions<GrandPrix>;
  readonly #races: LiveRaces;
  /** The Grand Prix that each channel opened last, for as long as its entry may be open. */
  readonly #byChannel: Sessions<{ id: string; until: number }>;
  readonly #cards = new Map<string, LiveCard>();

  constructor(services: Services, store: RaceStore, races: LiveRaces) {
    this.#services = services;
    this.#saved = store.grandPrixes;
    this.#races = races;
    this.#byChannel = new Sessions(services.database, {
      name: 'f1-channel',
      expiresAt: ({ until }) => until,
    });
  }

  /** Posts a card for the channel's Grand Prix while its entry is open, and for a new one otherwise. */
  open(request: Request): Reply {
    if (!isInServer(request)) throw new PlayerError(raceText[request.language].grandPrix.serversOnly);
    const { guildId, channelId, userId: openerId, language } = request;
    const { database, members } = this.#services;
    const latest = this.#advance(this.#byChannel.get(channelId)?.id ?? '');
    const grandPrix = database.transaction(() => {
      const opened =
        latest?.phase === 'entry' ? latest : openEntry({ id: newSessionId(), guildId, openerId, language });
      if (opened !== latest) members.join(request);
      this.#byChannel.save(channelId, { id: opened.id, until: opened.until });
      return this.#saved.save(opened.id, { ...opened, cards: opened.cards + 1 });
    });
    const { message, card } = this.#liveCard(grandPrix);
    message.leave(movedGrandPrixCard(grandPrix, card));
    return this.#refresh(grandPrix).answer('public');
  }

  join(request: Request): Reply {
    const { userId } = request;
    const text = raceText[request.language].grandPrix;
    const { id } = this.#pressed(request);
    const entered = (): string => grandPrixIdOf(this.#races.peek('grandPrix', userId));
    this.#advance(entered());
    const reply = this.#races.start(request, 'grandPrix', () => {
      const grandPrix = this.#saved.get(id);
      if (grandPrix?.entrants.some((entrant) => entrant.userId === userId))
        throw new PlayerError(text.oneTry);
      if (grandPrix?.phase !== 'entry') throw new PlayerError(text.tooLate);
      return this.#enter(grandPrix, userId);
    });
    return entered() === id ? reply : { ...reply, message: withNotice(text.inAnother, reply.message) };
  }

  close(request: Request): Reply {
    const grandPrix = this.#pressed(request);
    if (grandPrix.openerId !== request.userId)
      throw new PlayerError(raceText[request.language].grandPrix.openerOnly);
    if (grandPrix.phase === 'entry')
      this.#saved.save(grandPrix.id, closeEntry(grandPrix, this.#services.tickMs));
    return this.standings(request);
  }

  standings(request: Request): Reply {
    const grandPrix = this.#pressed(request);
    const { number } = readCardId(request);
    if (number === grandPrix.cards) return this.#refresh(grandPrix).answer('update');
    return { kind: 'update', message: this.#draw(grandPrix, number) };
  }

  /** Moves on every Grand Prix whose time has come or whose drivers are home, and brings the live cards up to date. */
  sweep(): void {
    for (const id of new Set([...this.#saved.unfinished(), ...this.#cards.keys()])) {
      const grandPrix = this.#advance(id);
      const message = grandPrix && this.#cards.has(id) ? this.#refresh(grandPrix) : undefined;
      message?.flush();
      if (!message || (grandPrix?.phase === 'over' && message.settled)) this.#cards.delete(id);
    }
  }

  erase(userId: string): void {
    for (const [id, grandPrix] of this.#saved.involving(userId)) {
      this.#saved.save(id, {
        ...without(grandPrix, userId),
        openerId: grandPrix.openerId === userId ? '' : grandPrix.openerId,
      });
    }
  }

  stop(): void {
    for (const { message } of this.#cards.values()) message.detach();
  }

  #enter(grandPrix: GrandPrix, userId: string): RaceSession {
    const { id, guildId, entrants } = grandPrix;
    this.#saved.save(id, { ...grandPrix, entrants: [...entrants, { userId }] });
    return newRace({
      guildId,
      day: today(),
      race: sprintRoad(this.#services.settings, `grand prix ${id}`),
      kind: 'grandPrix',
      grandPrixId: id,
      sprint: ON_THE_GRID,
    });
  }

  #pressed(request: Request): GrandPrix {
    const grandPrix = this.#advance(readCardId(request).id);
    if (!grandPrix) throw new PlayerError(raceText[request.language].grandPrix.forgotten);
    return grandPrix;
  }

  /** Nobody waits for a banned entrant. */
  #advance(id: string): GrandPrix | undefined {
    let grandPrix = this.#saved.get(id);
    if (grandPrix?.phase === 'entry' && isPhaseOver(grandPrix, this.#services.tickMs)) {
      grandPrix = this.#saved.save(id, closeEntry(grandPrix, this.#services.tickMs));
    }
    if (grandPrix?.phase !== 'racing') return grandPrix;
    const { guildId, entrants } = grandPrix;
    const stillOut = entrants.filter(({ result }) => !result).map(({ userId }) => userId);
    const awaited = stillOut.some((userId) => !this.#services.members.isBanned({ userId, guildId }));
    if (awaited && !isPhaseOver(grandPrix, this.#services.tickMs)) return grandPrix;
    for (const userId of stillOut) this.#races.end('grandPrix', userId);
    return this.#saved.save(id, conclude(this.#saved.get(id) ?? grandPrix));
  }

  #draw(grandPrix: GrandPrix, number: number): Message {
    const { members } = this.#services;
    return grandPrixCard(members, grandPrix, standingsOf(grandPrix, members, this.#races), number);
  }

  #liveCard(grandPrix: GrandPrix): LiveCard {
    const known = this.#cards.get(grandPrix.id);
    if (known) return known;
    const live: LiveCard = {
      card: {},
      message: new LiveMessage({ render: () => live.card }, LEAST_EDIT_GAP_MS),
    };
    this.#cards.set(grandPrix.id, live);
    return live;
  }

  #refresh(grandPrix: GrandPrix): LiveMessage {
    const live = this.#liveCard(grandPrix);
    const card = this.#draw(grandPrix, grandPrix.cards);
    if (JSON.stringify(card) !== JSON.stringify(live.card)) live.message.changed();
    live.card = card;
    return live.message;
  }
}
