import type { Reply } from '../../../discord/command.ts';
import { LiveMessage, type Scene } from '../../../discord/live-message.ts';
import type { Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import { newSessionId } from '../../../storage/sessions.ts';
import { type Control, raceFrame } from '../cards/race.ts';
import { type Direction, Race, type RaceEvent } from '../rules/race.ts';
import type { RaceSession } from '../session.ts';
import { IDLE_AT_CRASH_MS, IDLE_PAUSE_MS } from './limits.ts';
import { Stopwatch } from './stopwatch.ts';

const NEWS_TICKS = 3;
const STEERING: Partial<Record<Control, Direction>> = { left: -1, right: 1 };

type Driver = Pick<Request, 'userId' | 'language' | 'shard'>;

/** One race in memory: its rules, its clock, and the message that shows it. It starts out paused. */
export class LiveRace implements Scene {
  readonly message = new LiveMessage(this);
  /** Changed since it was last saved. */
  unsaved = false;
  lastPressAt = performance.now();
  readonly #race: Race;
  readonly #clock: Stopwatch;
  readonly #tickMs: number;
  readonly #onEnd: (race: LiveRace) => void;
  #session: RaceSession;
  #driver: Driver;
  #lastTickMs: number;
  #news: { event: RaceEvent; until: number } | undefined;
  #reopened = false;

  /** `onEnd` is called before the last frame is drawn, so that the result can be saved first. */
  constructor(session: RaceSession, driver: Driver, tickMs: number, onEnd: (race: LiveRace) => void) {
    this.#session = session;
    this.#driver = driver;
    this.#race = new Race(session.race);
    this.#clock = new Stopwatch(session.drivenMs);
    this.#lastTickMs = session.lastTickMs;
    this.#tickMs = tickMs;
    this.#onEnd = onEnd;
  }

  get session(): RaceSession {
    const times = { drivenMs: Math.round(this.#clock.elapsedMs), lastTickMs: Math.round(this.#lastTickMs) };
    return { ...this.#session, ...times, race: this.#race.state };
  }

  get id(): string {
    return this.#session.id;
  }

  get driver(): Driver {
    return this.#driver;
  }

  get over(): boolean {
    return this.#race.state.end !== null;
  }

  /** Takes note that this session is now in the database. */
  saved(session: RaceSession): void {
    this.#session = session;
    this.unsaved = false;
    if (this.over) this.message.changed();
  }

  start(): Reply {
    this.#resume();
    return this.message.answer('public');
  }

  /** Shows the race, paused, in a new message. `save` must keep the id that its buttons carry. */
  reopen(driver: Driver, save: (session: RaceSession) => void): Reply {
    const session = { ...this.session, id: newSessionId() };
    save(session);
    this.saved(session);
    this.pause();
    this.#attend(driver);
    this.#reopened = true;
    return this.message.answer('public');
  }

  press(control: Control, driver: Driver): Reply {
    this.#attend(driver);
    this.#reopened = false;
    if (!this.over) this.#obey(control);
    return this.message.answer('update');
  }

  pause(): void {
    if (!this.#clock.running) return;
    this.#clock.stop();
    this.#changed(false);
  }

  render(): Message {
    const { state } = this.#race;
    return raceFrame(this.#driver.language, this.#driver.userId, this.session, {
      paused: state.mode !== 'step' && !this.#clock.running,
      slow: state.mode !== 'step' && this.message.rateLimited,
      news: this.#news && state.ticks < this.#news.until ? this.#news.event : undefined,
      reopened: this.#reopened,
      unsaved: this.unsaved,
    });
  }

  dueAt(): number {
    if (!this.#clock.running) return Number.POSITIVE_INFINITY;
    return Math.min(this.#tickAt, this.lastPressAt + IDLE_PAUSE_MS);
  }

  advance(): void {
    const now = performance.now();
    if (now >= this.lastPressAt + IDLE_PAUSE_MS) return this.pause();
    this.#move(0, true);
    if (this.#race.state.wrecked && now >= this.lastPressAt + IDLE_AT_CRASH_MS) this.pause();
  }

  lost(): void {
    this.pause();
  }

  get #tickAt(): number {
    return this.#clock.reaches(this.#lastTickMs + this.#tickMs);
  }

  #attend(driver: Driver): void {
    this.#driver = driver;
    this.lastPressAt = performance.now();
  }

  #resume(): void {
    if (this.#race.state.mode !== 'step') this.#clock.start();
  }

  #obey(control: Control): void {
    if (control === 'pause' && this.#clock.running) return this.pause();
    if (control === 'stop') {
      this.#race.stop();
      return this.#changed(false);
    }
    this.#resume();
    if (control === 'speed') this.#race.switchSpeed();
    const direction = STEERING[control] ?? 0;
    const tick =
      this.#race.state.mode === 'step'
        ? control === 'go' || direction !== 0
        : this.message.caughtUp && (control === 'go' || performance.now() >= this.#tickAt);
    this.#move(direction, tick);
  }

  #move(direction: Direction, tick: boolean): void {
    const before = this.#race.state;
    const event = this.#race.move(direction, tick).at(-1);
    const { ticks, wrecked } = this.#race.state;
    if (event) this.#news = { event, until: ticks + NEWS_TICKS };
    // A crash, and the new road after it, get a whole tick's time to be seen, like any other move of the road.
    const roadChanged = ticks !== before.ticks || wrecked !== before.wrecked;
    if (roadChanged) this.#lastTickMs = this.#clock.elapsedMs;
    this.#changed(roadChanged);
  }

  #changed(keyFrame: boolean): void {
    this.unsaved = true;
    this.message.changed(keyFrame);
    if (!this.over) return;
    this.#clock.stop();
    this.#onEnd(this);
  }
}
