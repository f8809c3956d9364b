import { today } from '../../../calendar.ts';
import type { Services } from '../../../community/game.ts';
import type { Home } from '../../../community/home/homes.ts';
import type { HomePost } from '../../../community/home/posts.ts';
import { withNotice } from '../../../discord/card.ts';
import type { Reply } from '../../../discord/command.ts';
import type { Message } from '../../../discord/message.ts';
import { isInServer, type Request } from '../../../discord/request.ts';
import { PlayerError } from '../../../errors.ts';
import { Sessions } from '../../../storage/sessions.ts';
import {
  grandPrixCard,
  grandPrixDetails,
  POSTED_CARD,
  readCardId,
  winnerMessage,
} from '../cards/grand-prix.ts';
import type { LiveRaces } from '../live/live-races.ts';
import { sprintRoad } from '../roads.ts';
import { grandPrixIdOf, newRace, ON_THE_GRID, type RaceSession } from '../session.ts';
import type { RaceStore } from '../store.ts';
import { raceText } from '../text/index.ts';
import { closeEntry, type GrandPrix, KEPT_MS, openEntry, participantsOf, without } from './grand-prix.ts';
import { LiveCards } from './live-cards.ts';
import { Phases } from './phases.ts';
import { type GridPlace, standingsOf } from './standings.ts';

/** A thousand take five sweeps, which is still less than the time between two edits of a card. */
const SWEPT_AT_ONCE = 200;

/** Answers all that players ask of a Grand Prix, and sees each one through to its podium. */
export class Organiser {
  readonly #services: Services;
  readonly #saved: Sessions<GrandPrix>;
  readonly #races: LiveRaces;
  readonly #phases: Phases;
  readonly #cards: LiveCards;
  /** The Grand Prix that each channel opened last, and any `earlier` ones that a game night found still open there. */
  readonly #byChannel: Sessions<{ id: string; until: number; earlier?: string[] }>;
  /** The ids that the sweeps have yet to reach before they begin again. */
  #unswept: string[] = [];

  constructor(services: Services, store: RaceStore, races: LiveRaces) {
    this.#services = services;
    this.#saved = store.grandPrixes;
    this.#races = races;
    this.#phases = new Phases(services, this.#saved, races);
    this.#cards = new LiveCards((grandPrix, number) => this.#draw(grandPrix, number), services.posts);
    this.#byChannel = new Sessions(services.database, {
      name: 'f1-channel',
      expiresAt: ({ until }) => until + KEPT_MS,
    });
    for (const grandPrix of this.#saved.unfinished().flatMap((id) => this.#saved.get(id) ?? []))
      this.#cards.attachPost(grandPrix);
  }

  /**
   * Posts a card for the channel's Grand Prix until that has its podium, and for a new one after. If the channel
   * has two, it shows the one that the asker is in.
   */
  open(request: Request): Reply {
    if (!isInServer(request)) throw new PlayerError(raceText[request.language].grandPrix.serversOnly);
    const { guildId, channelId, userId } = request;
    const { database, members, homes } = this.#services;
    const underWay = this.#underWayIn(channelId);
    const shown = underWay.find((each) => participantsOf(each).includes(userId)) ?? underWay[0];
    const grandPrix = database.transaction(() => {
      if (shown) return this.#saved.save(shown.id, { ...shown, cards: shown.cards + 1 });
      members.join(request);
      const language = homes.sharedLanguage(request);
      return this.#begin({ ...openEntry({ guildId, channelId, openerId: userId, language }), cards: 1 });
    });
    return this.#cards.showAnew(grandPrix);
  }

  openGameNight(guildId: string, { channelId, language, night }: Home): HomePost {
    const roleId = night?.roleId;
    const earlier = this.#underWayIn(channelId).map(({ id }) => id);
    const opened = this.#begin(
      openEntry({ guildId, channelId, openerId: '', night: { roleId }, language }),
      earlier,
    );
    const card = this.#draw(opened, POSTED_CARD);
    return {
      message: { ...card, rolePings: roleId ? [roleId] : undefined },
      posted: (messageId) => {
        const latest = this.#saved.get(opened.id) ?? opened;
        this.#cards.attachPost(
          this.#saved.save(opened.id, { ...latest, night: { roleId, messageId } }),
          card,
        );
      },
    };
  }

  join(request: Request): Reply {
    const { userId } = request;
    const text = raceText[request.language].grandPrix;
    const { id } = this.#pressed(request);
    const entered = (): string => grandPrixIdOf(this.#races.peek('grandPrix', userId));
    this.#phases.advance(entered());
    const reply = this.#races.start(request, 'grandPrix', () => {
      const grandPrix = this.#saved.get(id);
      if (grandPrix?.entrants.some((entrant) => entrant.userId === userId))
        throw new PlayerError(text.oneTry);
      if (grandPrix?.phase !== 'entry') throw new PlayerError(text.tooLate);
      if (this.#services.erasedToday.has(userId)) throw new PlayerError(text.erasedToday);
      return this.#enter(grandPrix, userId);
    });
    return entered() === id ? reply : { ...reply, message: withNotice(text.inAnother, reply.message) };
  }

  close(request: Request): Reply {
    const grandPrix = this.#pressed(request);
    const text = raceText[request.language].grandPrix;
    if (grandPrix.openerId !== request.userId && !request.canManageServer)
      throw new PlayerError(grandPrix.night ? text.moderatorsOnly : text.openerOnly);
    if (grandPrix.phase === 'entry')
      this.#saved.save(grandPrix.id, closeEntry(grandPrix, this.#services.tickMs));
    return this.standings(request);
  }

  standings(request: Request): Reply {
    return this.#cards.refreshPressed(this.#pressed(request), readCardId(request).number);
  }

  details(request: Request): Message {
    const grandPrix = this.#saved.get(readCardId(request).id);
    if (!grandPrix) throw new PlayerError(raceText[request.language].grandPrix.forgotten);
    return grandPrixDetails(this.#services, grandPrix, this.#standingsOf(grandPrix), request);
  }

  /** Moves on each Grand Prix whose time has come or whose drivers are home, and brings the live cards up to date. */
  sweep(): void {
    if (this.#unswept.length === 0)
      this.#unswept = [...new Set([...this.#saved.unfinished(), ...this.#cards.grandPrixIds])];
    for (const id of this.#unswept.splice(0, SWEPT_AT_ONCE)) {
      const grandPrix = this.#phases.advance(id);
      if (!grandPrix) this.#cards.forget(id);
      const messages = grandPrix ? this.#cards.update(grandPrix) : [];
      if (grandPrix?.phase !== 'over' || messages.some(({ busy }) => busy)) continue;
      if (grandPrix.unannounced) this.#announceWinner(grandPrix);
      else if (messages.every(({ settled }) => settled)) this.#letGo(grandPrix);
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
    for (const id of this.#cards.grandPrixIds) this.#cards.forget(id);
  }

  #begin(grandPrix: GrandPrix, earlier: string[] = []): GrandPrix {
    const { id, channelId, until } = grandPrix;
    this.#byChannel.save(channelId, { id, until, earlier });
    return this.#saved.save(id, grandPrix);
  }

  /** The newest comes first. */
  #underWayIn(channelId: string): GrandPrix[] {
    const { id = '', earlier = [] } = this.#byChannel.get(channelId) ?? {};
    return [id, ...earlier]
      .flatMap((each) => this.#phases.advance(each) ?? [])
      .filter(({ phase }) => phase !== 'over');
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
    const grandPrix = this.#phases.advance(readCardId(request).id);
    if (!grandPrix) throw new PlayerError(raceText[request.language].grandPrix.forgotten);
    return grandPrix;
  }

  /** Its card is far up the channel by now, so a new message says who won. */
  #announceWinner(grandPrix: GrandPrix): void {
    const { id, guildId, channelId, night } = grandPrix;
    const { homes, posts } = this.#services;
    const home = homes.get(guildId);
    const isAtHome = home && (home.channelId === channelId || night);
    if (isAtHome && !posts.isConnected) return;
    this.#saved.save(id, { ...grandPrix, unannounced: undefined });
    const message = winnerMessage(
      this.#services,
      this.#inServerLanguage(grandPrix),
      this.#standingsOf(grandPrix),
    );
    if (!message) return;
    if (isAtHome) posts.sendHome(guildId, `winner ${id}`, () => ({ message }));
    else this.#cards.followUp(grandPrix, message);
  }

  #letGo(grandPrix: GrandPrix): void {
    const { id, night } = grandPrix;
    if (night?.messageId) this.#saved.save(id, { ...grandPrix, night: { roleId: night.roleId } });
    this.#cards.forget(id);
  }

  #standingsOf(grandPrix: GrandPrix): GridPlace[] {
    return standingsOf(grandPrix, this.#services.members, this.#races);
  }

  /** A moderator may set the language while a race is on. */
  #inServerLanguage(grandPrix: GrandPrix): GrandPrix {
    return { ...grandPrix, language: this.#services.homes.sharedLanguage(grandPrix) };
  }

  #draw(grandPrix: GrandPrix, number: number): Message {
    return grandPrixCard(
      this.#services,
      this.#inServerLanguage(grandPrix),
      this.#standingsOf(grandPrix),
      number,
    );
  }
}
