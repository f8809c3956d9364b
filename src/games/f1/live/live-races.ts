// Every race in memory, by slot and user. What holds here:
//
// - A race in memory is the truth, and the store is at most a few seconds behind it.
// - A race's beginning, its new message's id and the first showing of a sprint's road are saved before they are
//   shown. So is its end, or else its last frame says that it is not saved yet.
// - Driving one of a user's races pauses the others, as far as they have pauses left.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../../../community/game.ts';
import type { Reply } from '../../../discord/command.ts';
import type { Request } from '../../../discord/request.ts';
import { DOUBLE_CLICK_MS, isStale } from '../../../discord/stale.ts';
import { PlayerError } from '../../../errors.ts';
import { LastingFault } from '../../../lasting-fault.ts';
import { finishCard, type Grid } from '../cards/finish.ts';
import { type Control, type Driver, movedCard, outdatedCard, raceFrame } from '../cards/race.ts';
import { standingsOf } from '../grand-prix/standings.ts';
import {
  deadlineOf,
  grandPrixIdOf,
  isWaiting,
  newRaceId,
  type RaceSession,
  SLOTS,
  type Slot,
  slotOf,
  slotOfId,
} from '../session.ts';
import type { RaceStore } from '../store.ts';
import { raceText } from '../text/index.ts';
import { IDLE_IN_MEMORY_MS, UNSAVED_MS } from './limits.ts';
import { LiveRace, type RaceHost } from './live-race.ts';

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

/** For a race that is loaded only to be ended, and has no message to draw. */
const absentDriver = (userId: string): Driver => ({
  userId,
  displayName: '',
  guildId: null,
  language: 'en',
  shard: -1,
});

const needsNewMessage = (race: LiveRace, request: Request): boolean =>
  !race.over && (isStale(request, race.id) || race.message.tooOld);

export class LiveRaces {
  readonly #races: Record<Slot, Map<string, LiveRace>> = {
    solo: new Map(),
    daily: new Map(),
    grandPrix: new Map(),
  };
  readonly #services: Services;
  readonly #store: RaceStore;
  readonly #host: RaceHost;
  readonly #saveFault = new LastingFault('Races could not be saved; trying again until they can');

  constructor(services: Services, store: RaceStore) {
    this.#services = services;
    this.#store = store;
    this.#host = {
      tickMs: services.tickMs,
      draw: (driver, session, conditions) =>
        session.race.end
          ? finishCard(services, driver, session, {
              unsaved: conditions.unsaved,
              grid: this.#gridOf(session),
            })
          : raceFrame(
              driver,
              session,
              conditions,
              store.daily.unsharedAt(driver.userId, session, conditions.reopened),
            ),
      ended: (race) => this.#trySaving([race]),
    };
  }

  get size(): number {
    return this.#all().length;
  }

  /** A user's latest race in a slot, as it stands this moment. */
  peek(slot: Slot, userId: string): RaceSession | undefined {
    return this.#races[slot].get(userId)?.session ?? this.#store.latest[slot].get(userId);
  }

  isRunning(slot: Slot, userId: string): boolean {
    return this.#races[slot].get(userId)?.running ?? false;
  }

  /** Shows the slot's open race again, or else the one that `create` gives. What `create` saves is committed with it. */
  start(request: Request, slot: Slot, create: () => RaceSession): Reply {
    const driver = driverOf(request);
    const latest = this.#find(slot, driver);
    const replaceable = latest && slot === 'daily' && isWaiting(latest.session);
    if (latest && !latest.over && !replaceable) return this.#showAgain(latest, request);
    if (latest?.unsavedSince !== undefined) this.#save([latest]);
    const session = this.#services.database.transaction(() => this.#store.open(request, create()));
    if (latest && !latest.over) latest.message.leave(movedCard(driver, latest.session));
    const race = this.#hold(session, driver);
    if (!session.sprint) this.#pauseOthers(race);
    return race.post(driver, 'new');
  }

  /** Whether this press will move its race to a new message. */
  reposts(request: Request): boolean {
    const race = this.#pressed(request);
    return race !== undefined && needsNewMessage(race, request);
  }

  press(request: Request, control: Control): Reply {
    const driver = driverOf(request);
    const race = this.#pressed(request);
    if (!race) throw new PlayerError(raceText[request.language].none);
    if (needsNewMessage(race, request)) return this.#showAgain(race, request);
    if (isStale(request, race.id)) return { kind: 'update', message: outdatedCard(driver, race.session) };
    if (!race.over && control !== 'stop') {
      if (isWaiting(race.session)) race.saved(this.#store.showRoad(driver.userId, race.session));
      if (isWaiting(race.session)) return race.message.answer('update');
      this.#pauseOthers(race);
    }
    return race.press(control, driver);
  }

  /** Ends a user's open race with the score that it has. It throws if that cannot be saved. */
  timeOut(slot: Slot, userId: string): void {
    const race = this.#find(slot, absentDriver(userId));
    race?.timeOut();
    if (race?.unsavedSince !== undefined) this.#save([race]);
    race?.message.flush();
  }

  /** Pauses the races of the drivers whose presses cannot get through, or of all. */
  pause(isCutOff: (driver: Driver) => boolean = () => true): void {
    for (const race of this.#all().filter(({ driver }) => isCutOff(driver))) {
      race.pause('fault');
      race.message.flush();
    }
  }

  /** Drops a user's races from memory, unsaved. */
  forget(userId: string): void {
    for (const races of Object.values(this.#races)) {
      races.get(userId)?.message.detach();
      races.delete(userId);
    }
  }

  /** Saves the races that are due it, a few at a time so that no press waits long, and lets the idle ones go. */
  sweep(): void {
    const now = performance.now();
    const due = this.#all().filter(({ unsavedSince = now }) => now - unsavedSince >= UNSAVED_MS);
    this.#trySaving(due);
    for (const race of due) if (race.over) race.message.flush();
    for (const races of Object.values(this.#races)) {
      for (const [userId, race] of races) {
        const done = race.over || now - race.lastPressAt > IDLE_IN_MEMORY_MS;
        if (done && race.unsavedSince === undefined && race.message.settled) races.delete(userId);
      }
    }
  }

  saveAll(): void {
    this.#trySaving(this.#all().filter(({ unsavedSince }) => unsavedSince !== undefined));
  }

  async stop(): Promise<void> {
    this.pause();
    this.saveAll();
    const busy = (): boolean => this.#all().some(({ message }) => message.busy);
    for (let waited = 0; busy() && waited < LAST_FRAMES_MS; waited += POLL_MS) await sleep(POLL_MS);
    this.saveAll();
    for (const race of this.#all()) this.forget(race.driver.userId);
  }

  #all(): LiveRace[] {
    return SLOTS.flatMap((slot) => [...this.#races[slot].values()]);
  }

  #gridOf(session: RaceSession): Grid {
    const grandPrix = this.#store.grandPrixes.get(grandPrixIdOf(session));
    const places = grandPrix ? standingsOf(grandPrix, this.#services.members, this) : [];
    return { places, isEntryClosed: session.kind === 'grandPrix' && grandPrix?.phase !== 'entry' };
  }

  #find(slot: Slot, driver: Driver): LiveRace | undefined {
    const held = this.#races[slot].get(driver.userId);
    const session = held ? undefined : this.#store.latest[slot].get(driver.userId);
    const race = session ? this.#hold(session, driver) : held;
    if (race && Date.now() >= (deadlineOf(race.session) ?? Number.POSITIVE_INFINITY)) race.timeOut();
    return race;
  }

  /** The id of a daily that 1.0.0 began does not tell its slot. */
  #pressed(request: Request): LiveRace | undefined {
    const [driver, id] = [driverOf(request), request.press?.detail ?? ''];
    const race = this.#find(slotOfId(id), driver);
    return race?.id !== id && this.peek('daily', driver.userId)?.id === id
      ? this.#find('daily', driver)
      : race;
  }

  #hold(session: RaceSession, driver: Driver): LiveRace {
    const race = new LiveRace(session, driver, this.#host);
    this.#races[slotOf(session)].set(driver.userId, race);
    return race;
  }

  #showAgain(race: LiveRace, request: Request): Reply {
    const starting = request.press && request.action === 'start' && !race.sprint;
    if (starting && performance.now() - race.postedAt < DOUBLE_CLICK_MS) {
      throw new PlayerError(raceText[request.language].justStarted);
    }
    race.pause(race.message.tooOld ? 'fault' : 'driver');
    const { session } = race;
    race.saved(this.#store.save(request.userId, { ...session, id: newRaceId(slotOf(session)) }));
    race.message.leave(movedCard(race.driver, session));
    return race.post(driverOf(request), 'again');
  }

  #pauseOthers(driven: LiveRace): void {
    for (const slot of SLOTS) {
      const race = this.#races[slot].get(driven.driver.userId);
      if (!race || race === driven) continue;
      race.pause('driver');
      race.message.flush();
    }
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
