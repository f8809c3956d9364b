import { isWaitOver, MINUTE_MS } from '../../../calendar.ts';
import type { Services } from '../../../community/game.ts';
import type { Home } from '../../../community/home/homes.ts';
import type { HomePost } from '../../../community/home/posts.ts';
import type { Reply } from '../../../discord/command.ts';
import type { Message } from '../../../discord/message.ts';
import { isInServer, type Request, type ServerRequest } from '../../../discord/request.ts';
import { PlayerError } from '../../../errors.ts';
import { newSessionId } from '../../../storage/session-id.ts';
import { raceText } from '../text/index.ts';
import {
  grandPrixCard,
  grandPrixDetails,
  POSTED_CARD,
  readCardId,
  type View,
  winnerMessage,
} from './cards.ts';
import { type GrandPrix, isKnownToPlayers, KEPT_MS, participantsOf } from './grand-prix.ts';
import { LiveCards } from './live-cards.ts';
import type { GrandPrixStore } from './store.ts';

/** A thousand take five sweeps, which is still less than the time between two edits of a card. */
const SWEPT_AT_ONCE = 200;
/** A post is tried for no longer than this. */
const ANNOUNCING_MS = 2 * MINUTE_MS;

/** The public side of every Grand Prix: it answers the cards' buttons, and sees each race through to its podium. */
export class Organiser {
  readonly #services: Services;
  readonly #store: GrandPrixStore;
  readonly #cards: LiveCards;
  /** The ids that the sweeps have yet to reach before they begin again. */
  #unswept: string[] = [];

  constructor(services: Services, store: GrandPrixStore) {
    this.#services = services;
    this.#store = store;
    this.#cards = new LiveCards(
      (grandPrix, number) => grandPrixCard(services, this.#view(grandPrix), number),
      services.posts,
    );
    for (const grandPrix of store.unfinished().flatMap((id) => store.get(id) ?? []))
      this.#cards.attachPost(grandPrix);
  }

  /** The Grand Prix whose card was pressed. */
  pressed(request: Request): GrandPrix {
    const grandPrix = this.#store.get(readCardId(request).id);
    if (!grandPrix) throw new PlayerError(raceText[request.language].grandPrix.forgotten);
    return grandPrix;
  }

  /** Posts a card for the channel's Grand Prix until its podium has been seen, and for a new one after. */
  open(request: Request): Reply {
    if (!isInServer(request)) throw new PlayerError(raceText[request.language].grandPrix.serversOnly);
    const grandPrix = this.#services.database.transaction(() => {
      const shown = this.#pendingFor(request) ?? this.#begin(request);
      return this.#store.note(shown, { cards: shown.cards + 1 });
    });
    return this.#cards.showAnew(grandPrix);
  }

  /** Its id comes from the occasion, so that a post which is tried again after a restart opens no second race. */
  openGameNight(guildId: string, { channelId, language, night }: Home, occasion: string): HomePost {
    const roleId = night?.roleId;
    const id = `${guildId} ${occasion}`.replace(/\W/g, '-');
    const begun = this.#store.get(id);
    const grandPrix = begun ?? this.#store.begin({ id, guildId, channelId, night: { roleId }, language });
    const message = grandPrixCard(this.#services, this.#view(grandPrix), POSTED_CARD);
    const posted = (messageId: string): void => {
      const latest = this.#store.note(grandPrix, { night: { roleId, messageId } });
      this.#cards.attachPost(latest, begun ? undefined : message);
    };
    return { message, posted };
  }

  close(request: Request): Reply {
    const grandPrix = this.pressed(request);
    const text = raceText[request.language].grandPrix;
    if (grandPrix.openerId !== request.userId && !request.canManageServer)
      throw new PlayerError(grandPrix.night ? text.moderatorsOnly : text.openerOnly);
    this.#store.advance(grandPrix.id, { closeEntry: true });
    return this.standings(request);
  }

  standings(request: Request): Reply {
    return this.#cards.refreshPressed(this.pressed(request), readCardId(request).number);
  }

  details(request: Request): Message {
    return grandPrixDetails(this.#services, this.#view(this.pressed(request)), request);
  }

  /** Moves on each Grand Prix whose time has come or whose drivers are home, and brings the live cards up to date. */
  sweep(): void {
    if (this.#unswept.length === 0)
      this.#unswept = [...new Set([...this.#store.unfinished(), ...this.#cards.grandPrixIds])];
    for (const id of this.#unswept.splice(0, SWEPT_AT_ONCE)) {
      this.#store.advance(id);
      const grandPrix = this.#store.get(id);
      if (!grandPrix) this.#cards.forget(id);
      const messages = grandPrix ? this.#cards.update(grandPrix) : [];
      if (grandPrix?.phase !== 'over') continue;
      if (grandPrix.unseen && messages.some(({ caughtUp }) => caughtUp))
        this.#store.note(grandPrix, { unseen: undefined });
      if (messages.some(({ busy }) => busy)) continue;
      if (grandPrix.unannounced) this.#announceWinners(grandPrix);
      else if (messages.every(({ settled }) => settled)) this.#letGo(grandPrix);
    }
  }

  stop(): void {
    for (const id of this.#cards.grandPrixIds) this.#cards.forget(id);
  }

  /** If the channel has two, the asker's own comes first. A podium's button leads on, and never to a podium. */
  #pendingFor(request: Request): GrandPrix | undefined {
    const isFromPodium = readCardId(request).id !== '';
    const pending = this.#store
      .pendingIn(request.channelId)
      .filter((each) => isKnownToPlayers(each) && !(isFromPodium && each.phase === 'over'));
    return pending.find((each) => participantsOf(each).includes(request.userId)) ?? pending[0];
  }

  #begin(request: ServerRequest): GrandPrix {
    const { guildId, channelId, userId: openerId } = request;
    const { members, homes } = this.#services;
    members.join(request);
    const language = homes.sharedLanguage(request);
    return this.#store.begin({ id: newSessionId(), guildId, channelId, openerId, language });
  }

  /** Its card is far up the channel by now, so a new message says who won. */
  #announceWinners(grandPrix: GrandPrix): void {
    const { id, guildId, channelId, night, until } = grandPrix;
    const { homes, posts } = this.#services;
    const home = homes.get(guildId);
    const isAtHome = home && (home.channelId === channelId || night);
    const sent = (): void => void this.#store.note(grandPrix, { unannounced: undefined });
    const message = winnerMessage(this.#services, this.#view(grandPrix));
    if (!message || this.#store.isOnHold(grandPrix)) return sent();
    if (!isAtHome) {
      sent();
      return this.#cards.followUp(grandPrix, message);
    }
    if (!posts.isConnected) return;
    // A post is made once however often it is asked for, and asking again takes up one that a restart cut short.
    posts.sendHome(guildId, `winner ${id}`, () =>
      this.#store.isOnHold(grandPrix) ? undefined : { message, posted: sent },
    );
    if (isWaitOver(until - KEPT_MS + ANNOUNCING_MS, ANNOUNCING_MS)) sent();
  }

  #letGo(grandPrix: GrandPrix): void {
    const { id, night } = grandPrix;
    if (night?.messageId) this.#store.note(grandPrix, { night: { roleId: night.roleId } });
    this.#cards.forget(id);
  }

  /** A moderator may set the language while a race is on, and its deadline may have been put off. */
  #view(grandPrix: GrandPrix): View {
    return {
      ...grandPrix,
      until: grandPrix.phase === 'over' ? grandPrix.until : this.#store.deadlineOf(grandPrix),
      language: this.#services.homes.sharedLanguage(grandPrix),
      standings: this.#store.standingsOf(grandPrix),
      isOnHold: this.#store.isOnHold(grandPrix),
    };
  }
}
