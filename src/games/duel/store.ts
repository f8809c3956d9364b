// A user is in one stored duel at most, because beginning one forgets both players' finished ones.
// Every change is committed before it returns. A duel's last move is committed together with its ratings and trophies.
import { DAY_MS } from '../../calendar.ts';
import { ALL_TIME, type Board, type Player } from '../../community/boards/board.ts';
import type { Services } from '../../community/game.ts';
import type { NamedPlayer } from '../../community/members/members.ts';
import type { Dice } from '../../dice.ts';
import { Documents } from '../../storage/documents.ts';
import { newSessionId } from '../../storage/session-id.ts';
import { type Challenge, Challenges, type Opener } from './challenges.ts';
import { DUEL_KEPT_DAYS, RATED_DUELS_A_DAY } from './limits.ts';
import { Rivalries } from './rivalries.ts';
import { type BySide, bySide, otherSide, SIDES, type Side } from './rules/bout.ts';
import { Duel } from './rules/duel.ts';
import { featsOf } from './rules/feats.ts';
import { FIRST_RATING, pointsWon } from './rules/rating.ts';
import { type DuelSession, isOver, NOBODY, type Settlement, sideOf, type Unrated } from './session.ts';
import { duelText } from './text/index.ts';

export const DUEL_BOARD: Board = {
  id: 'duel',
  ranking: 'rating',
  text: (language) => duelText[language].board,
};

export class DuelStore {
  readonly challenges: Challenges;
  readonly rivalries: Rivalries;
  readonly #duels: Documents<DuelSession>;
  readonly #services: Services;

  constructor(services: Services) {
    this.challenges = new Challenges(services);
    this.rivalries = new Rivalries(services.database);
    this.#duels = new Documents(services.database, {
      name: 'duel',
      participants: ({ players }) => Object.values(players).filter((userId) => userId !== NOBODY),
      expiresAt: ({ movedAt }) => movedAt + DUEL_KEPT_DAYS * DAY_MS,
    });
    this.#services = services;
  }

  get(id: string): DuelSession | undefined {
    return this.#duels.get(id);
  }

  /** The duel that a user is in, whether it is finished or not. */
  storedFor(userId: string): DuelSession | undefined {
    return this.#duels.involving(userId)[0]?.[1];
  }

  underWay(userId: string): DuelSession | undefined {
    const stored = this.storedFor(userId);
    return stored && !isOver(stored) ? stored : undefined;
  }

  underWayIn({ userId, guildId }: Player): DuelSession | undefined {
    const session = this.underWay(userId);
    return session?.guildId === guildId ? session : undefined;
  }

  /** Neither player may have a duel under way. With no rival, the opener fights the monsters. */
  begin(opener: Opener, rival?: NamedPlayer, id = newSessionId()): DuelSession {
    const { database, members } = this.#services;
    const { userId, guildId, channelId, language } = opener;
    return database.transaction(() => {
      for (const player of rival ? [opener, rival] : [opener]) {
        members.join(player);
        const earlier = this.storedFor(player.userId);
        if (earlier) this.#duels.delete(earlier.id);
      }
      const players = { challenger: userId, rival: rival?.userId ?? NOBODY };
      const duel = Duel.begin(rival ? 'player' : 'monsters').state;
      return this.#duels.save(id, { id, guildId, channelId, language, players, duel, movedAt: Date.now() });
    });
  }

  /** The duel belongs to the channel in which the rival accepts, because its card is there. */
  accept(challenge: Challenge, rival?: Opener): DuelSession {
    const { database, members } = this.#services;
    const { id, opener } = challenge;
    return database.transaction(() => {
      this.challenges.close(challenge, 'accepted');
      const displayName = members.plainName(opener) ?? opener.displayName;
      const { channelId } = rival ?? opener;
      const session = this.begin({ ...opener, displayName, channelId }, rival, id);
      return channelId === opener.channelId
        ? session
        : this.#duels.save(id, { ...session, inTwoChannels: true });
    });
  }

  play(before: DuelSession, move: (duel: Duel, dice: Dice) => void): DuelSession {
    const duel = new Duel(before.duel);
    move(duel, this.#services.dice);
    const session = { ...before, duel: duel.state, movedAt: Date.now(), pickShownAt: undefined };
    // Without a bout there is no result, so that nobody can be handed a rating or be ambushed for one.
    if (duel.winner && duel.state.bouts.length === 0) return this.#duels.save(session.id, calledOff(session));
    return this.#services.database.transaction(() =>
      this.#duels.save(session.id, {
        ...session,
        settlement: duel.winner && this.#settle(session, duel.winner),
      }),
    );
  }

  notePickShown(session: DuelSession, pickShownAt: number | undefined): void {
    this.#duels.save(session.id, { ...session, pickShownAt });
  }

  /** Why a duel between two players would not be rated if it ended now. */
  whyUnrated({ guildId, inTwoChannels, players: { challenger, rival } }: DuelSession): Unrated | undefined {
    if (guildId === null) return 'noServer';
    if (inTwoChannels) return 'twoChannels';
    if ([challenger, rival].some((userId) => this.#services.erasedToday.has(userId))) return 'erased';
    return this.rivalries.duelsToday(guildId, challenger, rival) >= RATED_DUELS_A_DAY
      ? 'enoughToday'
      : undefined;
  }

  /** Ends, with no result, whatever a user has under way in one server. */
  callOff(player: Player): void {
    this.challenges.closeAllOf(player);
    const session = this.underWayIn(player);
    if (session) this.#duels.save(session.id, calledOff(session));
  }

  /** The other player keeps the duel's card, so that a press can tell them what became of it. */
  erase(userId: string): void {
    this.challenges.erase(userId);
    this.rivalries.erase(userId);
    const stored = this.storedFor(userId);
    if (!stored) return;
    const players = bySide((side) => (side === sideOf(stored, userId) ? NOBODY : stored.players[side]));
    if (isOver(stored) || SIDES.every((side) => players[side] === NOBODY)) this.#duels.delete(stored.id);
    else this.#duels.save(stored.id, { ...calledOff(stored), players });
  }

  #settle(session: DuelSession, winner: Side): Settlement {
    const { guildId, players, duel } = session;
    const entrants = bySide((side) => ({ userId: players[side], guildId }));
    const feats = players[winner] === NOBODY ? [] : featsOf(duel, winner).map((feat) => `duel-${feat}`);
    const recorded = this.#services.results.record(entrants[winner], { feats });
    if (duel.opponent === 'monsters') return { recorded };
    const unrated = this.whyUnrated(session);
    const { wins } = this.rivalries.addWin(guildId, players[winner], players[otherSide(winner)]);
    return {
      recorded,
      unrated,
      ratings: unrated ? undefined : this.#rate(entrants, winner),
      tally: bySide((side) => wins[players[side]] ?? 0),
    };
  }

  #rate(entrants: BySide<Player>, winner: Side): Settlement['ratings'] {
    const { scores, results } = this.#services;
    const before = bySide((side) => scores.get(DUEL_BOARD, ALL_TIME, entrants[side])?.score ?? FIRST_RATING);
    const points = pointsWon(before[winner], before[otherSide(winner)]);
    return bySide((side) => {
      const after = before[side] + (side === winner ? points : -points);
      results.record(entrants[side], { ranked: { board: DUEL_BOARD, score: after } });
      return { before: before[side], after };
    });
  }
}

function calledOff(session: DuelSession): DuelSession {
  return { ...session, duel: { ...session.duel, secret: undefined }, calledOff: true };
}
