import { setTimeout as sleep } from 'node:timers/promises';
import { today } from '../../../calendar.ts';
import type { Services } from '../../../community/game.ts';
import type { Reply } from '../../../discord/command.ts';
import type { Request } from '../../../discord/request.ts';
import { isStale } from '../../../discord/stale.ts';
import { newSessionId, Sessions } from '../../../storage/sessions.ts';
import { CLASSIC_BOARD, DAILY_BOARD } from '../boards.ts';
import type { Control } from '../cards/race.ts';
import type { RaceMode } from '../rules/constants.ts';
import { Race } from '../rules/race.ts';
import type { RaceSession } from '../session.ts';
import { SAVE_EVERY_MS } from './limits.ts';
import { LiveRace } from './live-race.ts';

const IDLE_MS = 10 * 60_000;
/** How long a shutdown waits for the races to show that they are paused. */
const LAST_FRAMES_MS = 1500;
const POLL_MS = 25;
const SEEDS = 2 ** 31;

/** Every race in memory. It loads them, saves them in batches, records their results and lets them go. */
export class LiveRaces {
  readonly #races = new Map<string, LiveRace>();
  readonly saved: Sessions<RaceSession>;
  readonly #services: Services;
  readonly #timer = setInterval(() => this.#sweep(), SAVE_EVERY_MS).unref();

  constructor(services: Services) {
    this.saved = new Sessions(services.database, { name: 'f1' });
    this.#services = services;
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
    const seed = mode === 'daily' ? Number(day.replaceAll('-', '')) : this.#services.dice.roll(SEEDS);
    const firstToday = (): boolean => this.#services.scores.overall(DAILY_BOARD, day, userId) === undefined;
    const session: RaceSession = {
      id: newSessionId(),
      guildId,
      race: Race.begin(mode, seed).state,
      day,
      ranked: mode === 'classic' || (mode === 'daily' && firstToday()),
      drivenMs: 0,
      lastTickMs: 0,
    };
    this.#services.members.join(request);
    this.saved.save(userId, session);
    return this.#admit(session, request).start();
  }

  /** Undefined when the user has no race at all. */
  press(request: Request, control: Control): Reply | undefined {
    const race = this.#find(request);
    if (!race) return undefined;
    if (!isStale(request, race.id)) return race.press(control, driverOf(request));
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

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.pause();
    this.saveAll();
    for (let waited = 0; this.busy && waited < LAST_FRAMES_MS; waited += POLL_MS) await sleep(POLL_MS);
    this.saveAll();
    for (const userId of this.#races.keys()) this.forget(userId);
  }

  #find(request: Request): LiveRace | undefined {
    const held = this.#races.get(request.userId);
    const session = held ? undefined : this.saved.get(request.userId);
    return session ? this.#admit(session, request) : held;
  }

  #admit(session: RaceSession, request: Request): LiveRace {
    const race = new LiveRace(session, driverOf(request), this.#services.tickMs, (ended) =>
      this.#trySaving([ended]),
    );
    this.#races.set(request.userId, race);
    return race;
  }

  #reopen(race: LiveRace, request: Request): Reply {
    return race.reopen(driverOf(request), (session) => this.saved.save(request.userId, session));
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
      this.#services.logger.error(
        { err: error, races: races.length },
        'Races could not be saved; trying again soon',
      );
    }
  }

  #save(races: LiveRace[]): void {
    const stored = this.#services.database.transaction(() =>
      races.map((race) => [race, this.#store(race.driver.userId, race.session)] as const),
    );
    for (const [race, session] of stored) race.saved(session);
  }

  #store(userId: string, session: RaceSession): RaceSession {
    const { race, ranked, guildId, day, drivenMs } = session;
    if (!race.end || !ranked) return this.saved.save(userId, session);
    const result =
      race.mode === 'daily' ? { board: DAILY_BOARD, tiebreak: drivenMs } : { board: CLASSIC_BOARD };
    const { beaten } = this.#services.results.record(
      { userId, guildId },
      { ranked: { ...result, score: race.score }, day: race.mode === 'daily' ? day : undefined },
    );
    return this.saved.save(userId, { ...session, beaten });
  }
}

const driverOf = ({ userId, language, shard }: Request): LiveRace['driver'] => ({ userId, language, shard });
