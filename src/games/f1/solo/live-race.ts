import type { Services } from '../../../community/game.ts';
import type { Reply } from '../../../discord/command.ts';
import { LiveMessage, type Scene } from '../../../discord/live-message.ts';
import type { Message } from '../../../discord/message.ts';
import type { Driver } from '../cards/driver.ts';
import { type Direction, Race } from '../rules/race.ts';
import { finishCard, type News, raceFrame } from './cards.ts';
import { type Control, STEERING } from './screen.ts';
import { pausesLeft, type SoloRace } from './store.ts';

/** A race pauses after this long with no press, so that one left alone stops sending. */
const IDLE_PAUSE_MS = 30_000;
/** A driver who crashes after this long with no press is probably away, and should lose no more. */
const IDLE_AT_CRASH_MS = 10_000;
const NEWS_TICKS = 3;
const NEVER = Number.POSITIVE_INFINITY;

/** One race in memory: its rules, its clock, and the message that shows it. It starts out paused. */
export class LiveRace implements Scene {
  readonly message = new LiveMessage(this);
  /** When it first changed after it was last saved. Times are on the clock of `performance.now()`. */
  unsavedSince: number | undefined;
  lastPressAt = performance.now();
  postedAt = Number.NEGATIVE_INFINITY;
  readonly #services: Services;
  /** Called before the last frame is drawn, so that the result can be saved first. */
  readonly #ended: () => void;
  readonly #race: Race;
  #session: SoloRace;
  #driver: Driver;
  /** When the next tick falls due. */
  #tickAt = NEVER;
  /** While the clock stands still, the time that it had left. */
  #untilTickMs: number;
  #news: { event: News; until: number } | undefined;
  #reopened = false;

  constructor(services: Services, session: SoloRace, driver: Driver, ended: () => void) {
    this.#session = session;
    this.#driver = driver;
    this.#race = new Race(session.race);
    this.#untilTickMs = services.tickMs;
    this.#services = services;
    this.#ended = ended;
  }

  get session(): SoloRace {
    return { ...this.#session, race: this.#race.state };
  }

  get driver(): Driver {
    return this.#driver;
  }

  get over(): boolean {
    return this.#race.state.end !== null;
  }

  /** Goes on from this session, which is now in the database. */
  saved(session: SoloRace): void {
    this.#session = session;
    this.unsavedSince = undefined;
    if (this.over) this.message.changed();
  }

  /** Shows the race in a new message. */
  post(driver: Driver, occasion: 'new' | 'again'): Reply {
    this.#notePress(driver);
    this.postedAt = this.lastPressAt;
    this.#reopened = occasion === 'again';
    if (occasion === 'new') this.#resume();
    // With no pause left, asking for it again and again must not hold the road still.
    if (performance.now() >= this.#tickAt) this.#move(0, true);
    return this.message.answer('public');
  }

  press(control: Control, driver: Driver): Reply {
    this.#notePress(driver);
    this.#reopened = false;
    if (!this.over) this.#applyControl(control);
    return this.message.answer('update');
  }

  /** Stops the clock, and spends none of the driver's pauses. */
  pause(): void {
    if (!this.#running) return;
    this.#untilTickMs = Math.max(0, this.#tickAt - performance.now());
    this.#tickAt = NEVER;
    this.#changed(false);
  }

  /** Stops the clock at the driver's wish. False if it runs on, because they have no pause left. */
  spendPause(): boolean {
    if (!this.#running) return true;
    if (pausesLeft(this.#session) === 0) return false;
    this.#session = { ...this.#session, pausesUsed: (this.#session.pausesUsed ?? 0) + 1 };
    this.pause();
    return true;
  }

  render(): Message {
    if (this.over)
      return finishCard(this.#services, this.#driver, this.session, this.unsavedSince === undefined);
    return raceFrame(this.#driver, this.session, {
      paused: this.#hasClock && !this.#running,
      slow: this.#hasClock && this.message.rateLimited,
      news: this.#news && this.#race.state.ticks < this.#news.until ? this.#news.event : undefined,
      reopened: this.#reopened,
    });
  }

  dueAt(): number {
    return this.#running ? Math.min(this.#tickAt, this.lastPressAt + IDLE_PAUSE_MS) : NEVER;
  }

  advance(): void {
    const idleMs = performance.now() - this.lastPressAt;
    if (idleMs >= IDLE_PAUSE_MS) return this.pause();
    this.#move(0, true);
    if (this.#race.state.wrecked && idleMs >= IDLE_AT_CRASH_MS) this.pause();
  }

  /** A driver can delete their race's message with the traffic in sight, so that is no free pause. */
  lost(): void {
    if (!this.message.deleted) this.pause();
    else if (!this.spendPause()) this.#stop();
  }

  get #hasClock(): boolean {
    return this.#session.kind === 'classic';
  }

  get #running(): boolean {
    return this.#tickAt < NEVER;
  }

  #notePress(driver: Driver): void {
    this.#driver = driver;
    this.lastPressAt = performance.now();
  }

  #resume(): void {
    if (this.#hasClock && !this.#running) this.#tickAt = performance.now() + this.#untilTickMs;
  }

  #stop(): void {
    this.#race.stop();
    this.#changed(false);
  }

  #applyControl(control: Control): void {
    if (control === 'stop') return this.#stop();
    if (control === 'pause' && this.#running) {
      if (this.spendPause()) return;
      // It goes on to take a tick that is due, or else a stream of such presses would hold the road still.
      this.#report('noPausesLeft');
    }
    this.#resume();
    if (control === 'speed') this.#race.switchSpeed();
    const isMove = control !== 'speed' && control !== 'pause';
    const isTickDue = control === 'go' || performance.now() >= this.#tickAt;
    this.#move(isMove ? STEERING[control] : 0, this.#hasClock ? isTickDue && this.message.caughtUp : isMove);
  }

  #move(direction: Direction, tick: boolean): void {
    const before = this.#race.state;
    const event = this.#race.move(direction, tick).at(-1);
    const { ticks, wrecked } = this.#race.state;
    if (event) this.#report(event);
    // A crash, and the new road after it, get a whole tick's time to be seen, like any other move of the road.
    const roadChanged = ticks !== before.ticks || wrecked !== before.wrecked;
    if (roadChanged && this.#running) this.#tickAt = performance.now() + this.#services.tickMs;
    this.#changed(roadChanged);
  }

  #report(event: News): void {
    this.#news = { event, until: this.#race.state.ticks + NEWS_TICKS };
  }

  #changed(keyFrame: boolean): void {
    this.unsavedSince ??= performance.now();
    this.message.changed(keyFrame);
    if (!this.over) return;
    this.#tickAt = NEVER;
    this.#ended();
  }
}
