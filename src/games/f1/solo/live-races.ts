// Every classic and step race in memory, by user. What holds here:
//
// - A race in memory is the truth, and the store is at most a few seconds behind it.
// - A race's beginning and its new message's id are saved before they are shown. So is its end, or else its last
//   frame says that it is not saved yet.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../../../community/game.ts';
import { withNotice } from '../../../discord/card.ts';
import type { Reply } from '../../../discord/command.ts';
import type { Request } from '../../../discord/request.ts';
import { DOUBLE_CLICK_MS, isStale } from '../../../discord/stale.ts';
import { PlayerError } from '../../../errors.ts';
import { LastingFault } from '../../../lasting-fault.ts';
import { newSessionId } from '../../../storage/session-id.ts';
import type { Driver } from '../cards/driver.ts';
import type { RaceMode } from '../rules/constants.ts';
import { raceText } from '../text/index.ts';
import { movedCard, outdatedCard } from './cards.ts';
import { LiveRace } from './live-race.ts';
import type { Control } from './screen.ts';
import { type SoloRace, SoloStore } from './store.ts';

/** A race leaves memory after this long with no press. Its buttons bring it back. */
const IDLE_IN_MEMORY_MS = 10 * 60_000;
/** With one sweep more, this is the most that a hard kill can rewind a race. */
const UNSAVED_MS = 3500;
/** How long a shutdown waits for the races to show that they are paused. */
const LAST_FRAMES_MS = 1500;
const POLL_MS = 25;

const driverOf = ({ userId, displayName, guildId, language, shard }: Request): Driver => ({
  userId,
  displayName,
  guildId,
  language,
  shard,
});

const needsNewMessage = (race: LiveRace, request: Request): boolean =>
  !race.over && (isStale(request, race.session.id) || race.message.tooOld);

export class LiveRaces {
  readonly #races = new Map<string, LiveRace>();
  readonly #services: Services;
  readonly #store: SoloStore;
  readonly #saveFault = new LastingFault('Races could not be saved; trying again until they can');

  constructor(services: Services) {
    this.#services = services;
    this.#store = new SoloStore(services);
  }

  /** A user's latest race, as it stands this moment. */
  raceOf(userId: string): SoloRace | undefined {
    return this.#races.get(userId)?.session ?? this.#store.get(userId);
  }

  /** Begins a race, or shows the open one again. */
  start(request: Request, mode: RaceMode): Reply {
    const latest = this.#find(request);
    if (latest && !latest.over) {
      const reply = this.#showAgain(latest, request);
      if (latest.session.kind === mode) return reply;
      const { stopItFirst, titles } = raceText[request.language];
      return { ...reply, message: withNotice(stopItFirst(titles[mode]), reply.message) };
    }
    if (latest?.unsavedSince !== undefined) this.#save([latest]);
    return this.#hold(this.#store.begin(request, mode), request).post(driverOf(request), 'new');
  }

  /** Whether this press will move its race to a new message. */
  reposts(request: Request): boolean {
    const race = this.#find(request);
    return race !== undefined && needsNewMessage(race, request);
  }

  press(request: Request, control: Control): Reply {
    const race = this.#find(request);
    if (!race) throw new PlayerError(raceText[request.language].none);
    if (needsNewMessage(race, request)) return this.#showAgain(race, request);
    if (isStale(request, race.session.id))
      return { kind: 'update', message: outdatedCard(request, race.session) };
    return race.press(control, driverOf(request));
  }

  /** Pauses the races of the drivers whose presses cannot get through, or of all. */
  pause(isCutOff: (driver: Driver) => boolean = () => true): void {
    for (const race of this.#all().filter(({ driver }) => isCutOff(driver))) {
      race.pause();
      race.message.flush();
    }
  }

  erase(userId: string): void {
    this.#forget(userId);
    this.#store.erase(userId);
  }

  /** Saves the races that are due it, a few at a time so that no press waits long, and lets the idle ones go. */
  sweep(): void {
    const now = performance.now();
    const due = this.#all().filter(({ unsavedSince = now }) => now - unsavedSince >= UNSAVED_MS);
    this.#trySaving(due);
    for (const race of due) if (race.over) race.message.flush();
    for (const [userId, race] of this.#races) {
      const done = race.over || now - race.lastPressAt > IDLE_IN_MEMORY_MS;
      if (done && race.unsavedSince === undefined && race.message.settled) this.#races.delete(userId);
    }
  }

  async stop(): Promise<void> {
    this.pause();
    this.#saveAll();
    const busy = (): boolean => this.#all().some(({ message }) => message.busy);
    for (let waited = 0; busy() && waited < LAST_FRAMES_MS; waited += POLL_MS) await sleep(POLL_MS);
    this.#saveAll();
    for (const userId of this.#races.keys()) this.#forget(userId);
  }

  #all(): LiveRace[] {
    return [...this.#races.values()];
  }

  #find(request: Request): LiveRace | undefined {
    const held = this.#races.get(request.userId);
    const session = held ? undefined : this.#store.get(request.userId);
    return session ? this.#hold(session, request) : held;
  }

  #hold(session: SoloRace, request: Request): LiveRace {
    const race = new LiveRace(this.#services, session, driverOf(request), () => this.#trySaving([race]));
    this.#races.set(request.userId, race);
    return race;
  }

  #forget(userId: string): void {
    this.#races.get(userId)?.message.detach();
    this.#races.delete(userId);
  }

  #showAgain(race: LiveRace, request: Request): Reply {
    const starting = request.press && request.action === 'start';
    if (starting && performance.now() - race.postedAt < DOUBLE_CLICK_MS) {
      throw new PlayerError(raceText[request.language].justStarted);
    }
    if (race.message.tooOld) race.pause();
    else race.spendPause();
    const { session } = race;
    race.saved(this.#store.save(request.userId, { ...session, id: newSessionId() }));
    race.message.leave(movedCard(race.driver, session));
    return race.post(driverOf(request), 'again');
  }

  #saveAll(): void {
    this.#trySaving(this.#all().filter(({ unsavedSince }) => unsavedSince !== undefined));
  }

  #trySaving(races: LiveRace[]): void {
    try {
      if (races.length > 0) this.#save(races);
    } catch (error) {
      this.#saveFault.met(error, this.#services.logger);
    }
  }

  #save(races: LiveRace[]): void {
    const stored = this.#services.database.transaction(() =>
      races.map((race) => [race, this.#store.save(race.driver.userId, race.session)] as const),
    );
    for (const [race, session] of stored) race.saved(session);
    this.#saveFault.passed();
  }
}
