import { boardOf, today } from '../../../community/boards/scores.ts';
import type { Dice } from '../../../dice.ts';
import type { Reply } from '../../../discord/command.ts';
import type { Request } from '../../../discord/request.ts';
import type { Logger } from '../../../logger.ts';
import type { RaceSession } from '../../../storage/saved.ts';
import { IDLE_MS, newSessionId } from '../../../storage/sessions.ts';
import type { Storage } from '../../../storage/storage.ts';
import type { Control } from '../cards/race.ts';
import type { RaceMode } from '../rules/constants.ts';
import { Race } from '../rules/race.ts';
import { SAVE_EVERY_MS } from './limits.ts';
import { LiveRace } from './live-race.ts';

const SEEDS = 2 ** 31;

/** Every race in memory. It loads them, saves them in batches, records their results and lets them go. */
export class LiveRaces {
  readonly #races = new Map<string, LiveRace>();
  readonly #storage: Storage;
  readonly #dice: Dice;
  readonly #tickMs: number;
  readonly #logger: Logger;
  readonly #timer = setInterval(() => this.#sweep(), SAVE_EVERY_MS).unref();

  constructor(storage: Storage, dice: Dice, tickMs: number, logger: Logger) {
    this.#storage = storage;
    this.#dice = dice;
    this.#tickMs = tickMs;
    this.#logger = logger;
  }

  get size(): number {
    return this.#races.size;
  }

  /** Some frame is on its way to Discord. */
  get busy(): boolean {
    return [...this.#races.values()].some(({ message }) => message.busy);
  }

  start(request: Request, mode: RaceMode): Reply {
    const { userId, guildId } = request;
    const latest = this.#find(request);
    if (latest && !latest.over) return this.#reopen(latest, request);
    if (latest?.unsaved) this.#save([latest]);
    const day = today();
    const seed = mode === 'daily' ? Number(day.replaceAll('-', '')) : this.#dice.roll(SEEDS);
    const firstToday = (): boolean => this.#storage.scores.best(boardOf('daily', day), userId) === undefined;
    const session: RaceSession = {
      id: newSessionId(),
      guildId,
      race: Race.begin(mode, seed).state,
      day,
      ranked: mode === 'classic' || (mode === 'daily' && firstToday()),
      drivenMs: 0,
      lastTickMs: 0,
    };
    this.#storage.races.store(userId, session);
    return this.#admit(session, request).start();
  }

  /** Undefined when the user has no race at all. */
  press(request: Request, control: Control, raceId: string): Reply | undefined {
    const race = this.#find(request);
    if (!race) return undefined;
    if (race.id === raceId) return race.press(control, driverOf(request));
    return race.over ? { kind: 'update', message: race.render() } : this.#reopen(race, request);
  }

  /** Pauses the races of one shard, or all of them. */
  pause(shard?: number): void {
    for (const race of this.#races.values()) {
      if (shard !== undefined && race.driver.shard !== shard) continue;
      race.pause();
      race.message.flush();
    }
  }

  /** Drops a user's race from memory, unsaved. */
  forget(userId: string): void {
    this.#races.get(userId)?.message.detach();
    this.#races.delete(userId);
  }

  saveAll(): void {
    this.#trySaving([...this.#races.values()].filter(({ unsaved }) => unsaved));
  }

  close(): void {
    clearInterval(this.#timer);
    this.saveAll();
    for (const userId of this.#races.keys()) this.forget(userId);
  }

  #find(request: Request): LiveRace | undefined {
    const held = this.#races.get(request.userId);
    const session = held ? undefined : this.#storage.races.load(request.userId);
    return session ? this.#admit(session, request) : held;
  }

  #admit(session: RaceSession, request: Request): LiveRace {
    const race = new LiveRace(session, driverOf(request), this.#tickMs, (ended) => this.#trySaving([ended]));
    this.#races.set(request.userId, race);
    return race;
  }

  #reopen(race: LiveRace, request: Request): Reply {
    return race.reopen(driverOf(request), (session) => this.#storage.races.store(request.userId, session));
  }

  #sweep(): void {
    const retried = [...this.#races.values()].filter(({ over, unsaved }) => over && unsaved);
    this.saveAll();
    for (const { message } of retried) message.flush();
    for (const [userId, race] of this.#races) {
      const done = race.over || performance.now() - race.lastPressAt > IDLE_MS;
      // Its message is not detached: a last frame that is still owed goes out by its own timer.
      if (done && !race.unsaved && !race.message.busy) this.#races.delete(userId);
    }
  }

  #trySaving(races: LiveRace[]): void {
    try {
      if (races.length > 0) this.#save(races);
    } catch (error) {
      this.#logger.error({ err: error, races: races.length }, 'Races could not be saved; trying again soon');
    }
  }

  #save(races: LiveRace[]): void {
    const stored = this.#storage.database.transaction(() =>
      races.map((race) => [race, this.#store(race.driver.userId, race.session)] as const),
    );
    for (const [race, session] of stored) race.saved(session);
  }

  #store(userId: string, session: RaceSession): RaceSession {
    const { race, ranked, guildId, day, drivenMs } = session;
    const { scores, races } = this.#storage;
    let beaten: number | undefined;
    if (race.end && ranked) {
      if (race.mode === 'daily')
        scores.record(boardOf('daily', day), { userId, guildId }, race.score, drivenMs);
      else beaten = scores.record('f1', { userId, guildId }, race.score);
    }
    const stored = { ...session, beaten };
    races.store(userId, stored);
    return stored;
  }
}

const driverOf = ({ userId, locale, shard }: Request): LiveRace['driver'] => ({ userId, locale, shard });
