import type { Reply } from '../../../discord/command.ts';
import { LiveMessage, type Scene } from '../../../discord/live-message.ts';
import type { Message } from '../../../discord/message.ts';
import type { Conditions, Control, Driver, News } from '../cards/race.ts';
import { type Direction, Race } from '../rules/race.ts';
import { deadlineOf, pausesLeft, type RaceSession, type Sprint, withSprint } from '../session.ts';
import { IDLE_AT_CRASH_MS, IDLE_PAUSE_MS } from './limits.ts';
import { Stopwatch } from './stopwatch.ts';

const NEWS_TICKS = 3;
const STEERING: Partial<Record<Control, Direction>> = { left: -1, right: 1 };

/** A pause that the `driver` asks for spends one of their pauses. All but a `fault` count in a sprint's time. */
export type PauseCause = 'driver' | 'idling' | 'fault';

export interface RaceHost {
  readonly tickMs: number;
  draw(driver: Driver, session: RaceSession, conditions: Conditions): Message;
  /** Called before the last frame is drawn, so that the result can be saved first. */
  ended(race: LiveRace): void;
}

/** One race in memory: its rules, its clock, and the message that shows it. It starts out paused. */
export class LiveRace implements Scene {
  readonly message = new LiveMessage(this);
  /** When it first changed after it was last saved. Times are on the clock of `performance.now()`. */
  unsavedSince: number | undefined;
  lastPressAt = performance.now();
  postedAt = Number.NEGATIVE_INFINITY;
  readonly #clock: Stopwatch;
  readonly #host: RaceHost;
  #race: Race;
  #session: RaceSession;
  #driver: Driver;
  #lastTickMs: number;
  #news: { event: News; until: number } | undefined;
  #reopened = false;

  constructor(session: RaceSession, driver: Driver, host: RaceHost) {
    this.#session = session;
    this.#driver = driver;
    this.#race = new Race(session.race);
    this.#clock = new Stopwatch(session.drivenMs);
    this.#lastTickMs = session.lastTickMs;
    this.#host = host;
  }

  get session(): RaceSession {
    const drivenMs = Math.round(this.#clock.elapsedMs - this.#delayMs);
    return { ...this.#session, drivenMs, lastTickMs: Math.round(this.#lastTickMs), race: this.#race.state };
  }

  get id(): string {
    return this.#session.id;
  }

  get sprint(): Sprint | undefined {
    return this.#session.sprint;
  }

  get driver(): Driver {
    return this.#driver;
  }

  get running(): boolean {
    return this.#clock.running;
  }

  get over(): boolean {
    return this.#race.state.end !== null;
  }

  /** Goes on from this session, which is now in the database. */
  saved(session: RaceSession): void {
    this.#session = session;
    if (session.race !== this.#race.state) this.#race = new Race(session.race);
    this.unsavedSince = undefined;
    if (this.over) this.message.changed();
  }

  /** Shows the race in a new message. Only a new race that is no sprint is running from the start. */
  post(driver: Driver, occasion: 'new' | 'again'): Reply {
    this.#notePress(driver);
    this.postedAt = this.lastPressAt;
    this.#reopened = occasion === 'again';
    if (occasion === 'new' && !this.sprint) this.#resume();
    // With no pause left, asking for it again and again must not hold the road still.
    if (performance.now() >= this.#tickAt) this.#move(0, true);
    return this.message.answer(this.sprint ? 'private' : 'public');
  }

  press(control: Control, driver: Driver): Reply {
    this.#notePress(driver);
    this.#reopened = false;
    if (!this.over) this.#applyControl(control);
    return this.message.answer('update');
  }

  /** The clock runs on if the driver asks and has no pause left. */
  pause(cause: PauseCause): void {
    if (!this.#clock.running) return;
    if (cause === 'driver') {
      if (pausesLeft(this.#session) === 0) return;
      this.#session = { ...this.#session, pausesUsed: (this.#session.pausesUsed ?? 0) + 1 };
    }
    this.#leaveDelayOutOfTheTime();
    this.#clock.stop();
    if (cause !== 'fault') this.#session = withSprint(this.#session, { pausedAt: Date.now() });
    this.#changed(false);
  }

  /** Ends it with the score that it has. */
  stop(): void {
    if (this.over) return;
    this.#endPause();
    this.#race.stop();
    this.#changed(false);
  }

  timeOut(): void {
    if (!this.over) this.#session = { ...this.#session, timedOut: true };
    this.stop();
  }

  render(): Message {
    const { state } = this.#race;
    return this.#host.draw(this.#driver, this.session, {
      paused: state.mode !== 'step' && !this.#clock.running,
      slow: state.mode !== 'step' && this.message.rateLimited,
      news: this.#news && state.ticks < this.#news.until ? this.#news.event : undefined,
      reopened: this.#reopened,
      unsaved: this.unsavedSince !== undefined,
    });
  }

  dueAt(): number {
    if (!this.#clock.running) return Number.POSITIVE_INFINITY;
    return Math.min(this.#tickAt, this.lastPressAt + IDLE_PAUSE_MS);
  }

  advance(): void {
    const idleMs = performance.now() - this.lastPressAt;
    // A driver who had no frames to answer, under a rate limit or in a frozen process, was not idling.
    const cause = this.#delayMs > this.#host.tickMs ? 'fault' : 'idling';
    if (idleMs >= IDLE_PAUSE_MS) return this.pause(cause);
    this.#move(0, true);
    if (this.#race.state.wrecked && idleMs >= IDLE_AT_CRASH_MS) this.pause(cause);
  }

  lost(): void {
    this.pause('fault');
  }

  get #tickAt(): number {
    return this.#clock.reaches(this.#lastTickMs + this.#host.tickMs);
  }

  /** How long the next tick has been overdue. Only a slow Discord or a slow bot holds one up. */
  get #delayMs(): number {
    return Math.max(0, this.#clock.elapsedMs - this.#lastTickMs - this.#host.tickMs);
  }

  #leaveDelayOutOfTheTime(): void {
    this.#clock.rewind(this.#delayMs);
  }

  #notePress(driver: Driver): void {
    this.#driver = driver;
    this.lastPressAt = performance.now();
  }

  #endPause(): void {
    if (this.sprint?.pausedAt === undefined) return;
    const { pausedMs, pausedAt } = this.sprint;
    const endedAt = Math.min(Date.now(), deadlineOf(this.#session) ?? Number.POSITIVE_INFINITY);
    this.#session = withSprint(this.#session, {
      pausedMs: pausedMs + Math.max(0, endedAt - pausedAt),
      pausedAt: undefined,
    });
  }

  #resume(): void {
    this.#endPause();
    if (this.#race.state.mode !== 'step') this.#clock.start();
  }

  #applyControl(control: Control): void {
    const running = this.#clock.running;
    if (control === 'stop') return this.stop();
    if (control === 'pause' && running) {
      if (pausesLeft(this.#session) > 0) return this.pause('driver');
      // It goes on to take a tick that is due, or else a stream of such presses would hold the road still.
      this.#report('noPausesLeft');
    }
    this.#resume();
    // A paused sprint hides its traffic, so the press that resumes it was made blind.
    if (this.sprint && !running) return this.#changed(true);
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
    if (event) this.#report(event);
    // A crash, and the new road after it, get a whole tick's time to be seen, like any other move of the road.
    const roadChanged = ticks !== before.ticks || wrecked !== before.wrecked;
    if (roadChanged) {
      this.#leaveDelayOutOfTheTime();
      this.#lastTickMs = this.#clock.elapsedMs;
    }
    this.#changed(roadChanged);
  }

  #report(event: News): void {
    this.#news = { event, until: this.#race.state.ticks + NEWS_TICKS };
  }

  #changed(keyFrame: boolean): void {
    this.unsavedSince ??= performance.now();
    this.message.changed(keyFrame);
    if (!this.over) return;
    this.#clock.stop();
    this.#host.ended(this);
  }
}
