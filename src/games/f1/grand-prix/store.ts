// The one writer of every Grand Prix and of its entrants' sprints. What holds here:
//
// - Reading changes nothing. Deadlines are met by `advance` alone.
// - A Grand Prix is over, and gives its points, in one commit. So it gives them once.
// - Its flag falls only after the whole time for racing has passed with the bot online and Formula 1 on.
// - A channel keeps each Grand Prix until that is over and its podium has been seen.
import { isWaitOver, today } from '../../../calendar.ts';
import { closingTimeOf } from '../../../community/boards/championship.ts';
import type { Services } from '../../../community/game.ts';
import type { NamedPlayer } from '../../../community/members/members.ts';
import { achieved } from '../../../community/profile/trophies.ts';
import { Documents } from '../../../storage/documents.ts';
import { GRAND_PRIX_BOARD } from '../boards.ts';
import { review } from '../sprint/rules/review.ts';
import { beginSprint, isOver, scoreSoFar } from '../sprint/sprint.ts';
import {
  ENTRY_MS,
  type Entry,
  entrantOf,
  type GrandPrix,
  isKnownToPlayers,
  KEPT_MS,
  openingDayOf,
  participantsOf,
  RACING_MS,
  without,
} from './grand-prix.ts';
import { awardsAmong, type GridPlace, type Progress, ranked, scorersOf } from './standings.ts';

type Sent = Partial<Pick<GrandPrix, 'cards' | 'night' | 'unannounced' | 'unseen'>>;

const needsAttention = ({ phase, unannounced, night }: GrandPrix): boolean =>
  phase !== 'over' || unannounced === true || night?.messageId !== undefined;

export class GrandPrixStore {
  readonly #services: Services;
  readonly #saved: Documents<GrandPrix>;
  /** Each user's latest, open or finished. */
  readonly #entries: Documents<Entry>;
  /** The ids of each channel's, the newest first. */
  readonly #byChannel: Documents<{ ids: string[]; until: number }>;

  constructor(services: Services) {
    const { database } = services;
    this.#services = services;
    this.#saved = new Documents<GrandPrix>(database, {
      name: 'f1-grand-prix',
      participants: participantsOf,
      dueAt: (grandPrix) => (needsAttention(grandPrix) ? grandPrix.until : undefined),
      expiresAt: ({ phase, until }) => (phase === 'over' ? until : undefined),
    });
    this.#entries = new Documents(database, { name: 'f1-entry' });
    this.#byChannel = new Documents(database, {
      name: 'f1-channel',
      expiresAt: ({ until }) => until + KEPT_MS,
    });
  }

  get(id: string): GrandPrix | undefined {
    return this.#saved.get(id);
  }

  /** A race ends with its Grand Prix, whose podium has taken the score that it had. */
  raceOf(userId: string): Entry | undefined {
    const entry = this.#entries.get(userId);
    const isOutOfTime = entry && !isOver(entry) && (this.get(entry.grandPrixId)?.phase ?? 'over') === 'over';
    return isOutOfTime ? { ...entry, timedOut: true } : entry;
  }

  involving(userId: string): GrandPrix[] {
    return this.#saved.involving(userId).map(([, grandPrix]) => grandPrix);
  }

  /** The ids of those that are under way, or still owe a message. */
  unfinished(): string[] {
    return this.#saved.unfinished();
  }

  /** A channel's that are under way, or whose podium it has not been shown. The newest comes first. */
  pendingIn(channelId: string): GrandPrix[] {
    const ids = this.#byChannel.get(channelId)?.ids ?? [];
    return ids.flatMap((id) => this.get(id) ?? []).filter(({ phase, unseen }) => phase !== 'over' || unseen);
  }

  /** The banned are left out. */
  standingsOf(grandPrix: GrandPrix): GridPlace[] {
    return ranked(this.#fieldOf(grandPrix).filter(({ userId }) => !this.#isBanned(grandPrix, userId)));
  }

  /** While its server has Formula 1 turned off, nobody can drive and nothing is decided. */
  isOnHold({ guildId }: GrandPrix): boolean {
    return this.#services.disabledGames.has(guildId, 'f1');
  }

  isEntryOpen(grandPrix: GrandPrix): boolean {
    return grandPrix.phase === 'entry' && !isWaitOver(this.#endOfEntry(grandPrix), ENTRY_MS);
  }

  /** When entry will close or, once it has, when the flag will end the unfinished races. */
  deadlineOf(grandPrix: GrandPrix): number {
    if (grandPrix.phase === 'entry') return this.#endOfEntry(grandPrix);
    return this.#services.downtime.endOf(this.#racingSince(grandPrix), RACING_MS);
  }

  begin(opening: Omit<GrandPrix, 'cards' | 'phase' | 'until' | 'entrants'>): GrandPrix {
    const { id, channelId } = opening;
    const until = Date.now() + ENTRY_MS;
    const ids = [id, ...this.pendingIn(channelId).map((each) => each.id)];
    return this.#services.database.transaction(() => {
      this.#byChannel.save(channelId, { ids, until });
      return this.#saved.save(id, { ...opening, cards: 0, phase: 'entry', until, entrants: [] });
    });
  }

  /** Takes note of what has been sent. None of it changes the race. */
  note(grandPrix: GrandPrix, sent: Sent): GrandPrix {
    return this.#saved.save(grandPrix.id, { ...(this.get(grandPrix.id) ?? grandPrix), ...sent });
  }

  /** Makes an entrant of the driver, if they are not one yet, and gives them their sprint. */
  enter(grandPrix: GrandPrix, driver: NamedPlayer): Entry {
    const { database, members, settings } = this.#services;
    const { id, guildId, entrants } = grandPrix;
    const { userId } = driver;
    return database.transaction(() => {
      members.join(driver);
      if (!entrantOf(grandPrix, userId))
        this.#saved.save(id, { ...grandPrix, entrants: [...entrants, { userId }] });
      const sprint = beginSprint(settings, `grand prix ${id}`);
      return this.#entries.save(userId, { ...sprint, kind: 'grandPrix', guildId, grandPrixId: id });
    });
  }

  saveRace(userId: string, entry: Entry): Entry {
    const { database, results } = this.#services;
    const grandPrix = isOver(entry) ? this.get(entry.grandPrixId) : undefined;
    if (!grandPrix) return this.#entries.save(userId, entry);
    const entrants = [...without(grandPrix, userId).entrants, { userId, score: scoreSoFar(entry) }];
    return database.transaction(() => {
      this.#saved.save(grandPrix.id, { ...grandPrix, entrants });
      const feats = achieved({ 'f1-spotless': review(entry).percent === 100 });
      const recorded = results.record({ userId, guildId: entry.guildId }, { feats });
      this.advance(grandPrix.id);
      return this.#entries.save(userId, { ...entry, ...recorded });
    });
  }

  /** Does whatever has come due: the close of entry, the flag, and the podium. Entry closes once, however often it is told to. */
  advance(id: string, { closeEntry = false } = {}): void {
    const { database, downtime } = this.#services;
    const before = this.get(id);
    if (before?.phase === 'entry' && (closeEntry || !this.isEntryOpen(before)))
      this.#saved.save(id, { ...before, phase: 'racing', until: Date.now() + RACING_MS });
    const grandPrix = this.get(id);
    if (grandPrix?.phase !== 'racing' || this.isOnHold(grandPrix)) return;
    const isAnyAwaited = this.standingsOf(grandPrix).some(({ waves }) => waves !== undefined);
    if (!isAnyAwaited || downtime.isOver(this.#racingSince(grandPrix), RACING_MS))
      database.transaction(() => this.#conclude(grandPrix));
  }

  erase(userId: string): void {
    this.#entries.delete(userId);
    for (const grandPrix of this.involving(userId)) {
      const openerId = grandPrix.openerId === userId ? undefined : grandPrix.openerId;
      this.#saved.save(grandPrix.id, { ...without(grandPrix, userId), openerId });
    }
  }

  /**
   * The time for entry begins again when Formula 1 is turned back on. It never outlasts the opening's day, because an
   * erased entrant is known only until that is finished, and could then have a second try.
   */
  #endOfEntry(grandPrix: GrandPrix): number {
    const { guildId, until } = grandPrix;
    const afresh = this.#services.disabledGames.lastOffAt(guildId, 'f1') + ENTRY_MS;
    return afresh > until ? Math.min(afresh, closingTimeOf(openingDayOf(grandPrix))) : until;
  }

  #racingSince({ guildId, until }: GrandPrix): number {
    return Math.max(until - RACING_MS, this.#services.disabledGames.lastOffAt(guildId, 'f1'));
  }

  #isBanned({ guildId }: GrandPrix, userId: string): boolean {
    return this.#services.members.isBanned({ userId, guildId });
  }

  #fieldOf({ id, entrants }: GrandPrix): Progress[] {
    return entrants.map(({ userId, score }) => {
      if (score !== undefined) return { userId, score };
      const entry = this.#entries.get(userId);
      if (entry?.grandPrixId !== id) return { userId, score: 0, waves: 0 };
      return { userId, score: scoreSoFar(entry), waves: entry.line.length };
    });
  }

  #conclude(racing: GrandPrix): void {
    const { results, homes } = this.#services;
    const { id, guildId, night } = racing;
    const field = ranked(this.#fieldOf(racing).filter(({ waves }) => waves !== 0));
    const grandPrix = { ...racing, entrants: field.map(({ userId, score }) => ({ userId, score })) };
    const standings = this.standingsOf(grandPrix);
    // The banned take nobody's points. They get those of their own place, which the boards hide until the ban is lifted.
    const ofTheBanned = awardsAmong(field).filter(({ userId }) => this.#isBanned(racing, userId));
    for (const { userId, points } of [...awardsAmong(standings), ...ofTheBanned])
      results.record({ userId, guildId }, { ranked: { board: GRAND_PRIX_BOARD, score: points } });
    if (night && isKnownToPlayers(racing)) homes.noteNight(guildId, field.length > 0);
    const owed = scorersOf(standings).length > 0 && { unannounced: true, unseen: true };
    this.#saved.save(id, { ...grandPrix, ...owed, phase: 'over', until: Date.now() + KEPT_MS, day: today() });
  }
}
