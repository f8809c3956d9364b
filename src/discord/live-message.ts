import type { Edit, Outcome, Reply } from './command.ts';
import type { Message } from './message.ts';

export const WRITE_TIMEOUT_MS = 5000;
export const RETRY_MS = 1000;
const MAX_RETRIES = 5;
/** Writes that overlapped may have landed in any order. After this much quiet, the newest is sent again. */
const SETTLE_MS = 500;
/** A write that timed out may yet land. This long after, the newest is sent again. */
const STRAGGLER_MS = 10_000;
const NEVER = Number.POSITIVE_INFINITY;

/** Whatever a live message shows. Times are on the clock of `performance.now()`. */
export interface Scene {
  render(): Message;
  /** When it next moves by itself, or Infinity. */
  dueAt(): number;
  /** Called when it is due and a frame can be sent. */
  advance(): void;
  /** Called when no more frames can be sent until somebody presses a button. */
  lost(): void;
}

interface Write {
  readonly version: number;
  readonly order: number;
  readonly timed: boolean;
  readonly edit: Edit;
  overlapped: boolean;
}

/**
 * Keeps one message showing a changing scene. Frames never queue: a press carries the newest one in its
 * answer, and a timed edit starts only when nothing else is on its way.
 */
export class LiveMessage {
  readonly #scene: Scene;
  readonly #flying = new Set<Write>();
  #timer: NodeJS.Timeout | undefined;
  #writes = 0;
  /** The newest acknowledged answer, whose token the edits use. */
  #channel: Write | undefined;
  #version = 1;
  #keyVersion = 1;
  /** The newest version that the user has been shown, and the one that is probably showing now. */
  #delivered = 0;
  #showing = 0;
  #failures = 0;
  #retryAt = 0;
  #limitedUntil = 0;
  #settleAt = NEVER;
  #stragglerAt = NEVER;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** The last key frame has been delivered, and neither an earlier one nor a slow edit can land on the next. */
  get caughtUp(): boolean {
    for (const { timed, version } of this.#flying) if (timed || version < this.#keyVersion) return false;
    return this.#delivered >= this.#keyVersion;
  }

  get rateLimited(): boolean {
    return performance.now() < this.#limitedUntil;
  }

  get busy(): boolean {
    return this.#flying.size > 0;
  }

  /** The scene looks different. A key frame must be seen before the scene moves on by itself. */
  changed(key = false): void {
    this.#version++;
    if (key) this.#keyVersion = this.#version;
  }

  /** The newest frame as the answer to an interaction. A public answer is a new message, and the live one. */
  answer(kind: 'public' | 'update'): Reply {
    if (kind === 'public') {
      this.detach();
      this.changed(true);
    }
    const version = this.#version;
    return {
      kind,
      message: this.#scene.render(),
      watch: (outcome, edit) => this.#track(outcome, { version, edit, timed: false }),
    };
  }

  /** Sends whatever is due now, and wakes up for what comes next. */
  flush(): void {
    clearTimeout(this.#timer);
    if (this.busy || !this.#channel) return;
    const now = performance.now();
    const dueAt = this.#scene.dueAt();
    const staleAt = this.#showing === this.#version ? Math.min(this.#settleAt, this.#stragglerAt) : now;
    const at = Math.max(Math.min(dueAt, staleAt), this.#retryAt, this.#limitedUntil);
    if (at > now) {
      if (at < NEVER) this.#timer = setTimeout(() => this.flush(), Math.ceil(at - now));
      return;
    }
    if (dueAt <= now && this.caughtUp) this.#scene.advance();
    if (this.#stragglerAt <= now) this.#stragglerAt = NEVER;
    const { edit } = this.#channel;
    this.#track(edit(this.#scene.render()), { version: this.#version, edit, timed: true });
  }

  /** Leaves the message as it is. */
  detach(): void {
    clearTimeout(this.#timer);
    this.#flying.clear();
    this.#channel = undefined;
    this.#failures = 0;
  }

  #track(outcome: Promise<Outcome>, sent: Pick<Write, 'version' | 'edit' | 'timed'>): void {
    const write: Write = { ...sent, order: ++this.#writes, overlapped: false };
    for (const other of this.#flying) write.overlapped ||= other.version !== write.version;
    if (!this.busy) this.#settleAt = NEVER;
    this.#flying.add(write);
    const timeout = setTimeout(() => {
      this.#stragglerAt = performance.now() + STRAGGLER_MS;
      this.#land(write, { status: 'failed' });
    }, WRITE_TIMEOUT_MS);
    void outcome.then((result) => {
      clearTimeout(timeout);
      this.#land(write, result);
    });
  }

  #land(write: Write, { status, waitMs = 0 }: Outcome): void {
    const now = performance.now();
    if (status === 'limited' || write.timed) this.#limitedUntil = Math.max(this.#limitedUntil, now + waitMs);
    if (!this.#flying.delete(write)) return;
    if (write.overlapped) this.#settleAt = now + SETTLE_MS;
    if (status === 'delivered') this.#succeed(write);
    else this.#fail(write, status);
    if (!this.#channel && !this.busy) this.#scene.lost();
    this.flush();
  }

  #succeed(write: Write): void {
    this.#showing = write.version;
    this.#delivered = Math.max(this.#delivered, write.version);
    if (write.timed) this.#failures = 0;
    else if (write.order > (this.#channel?.order ?? 0)) this.#channel = write;
  }

  #fail(write: Write, status: Outcome['status']): void {
    this.#showing = 0;
    if (!write.timed || status === 'limited') return;
    this.#retryAt = performance.now() + RETRY_MS;
    const hopeless =
      status === 'refused' ? this.#channel?.edit === write.edit : ++this.#failures > MAX_RETRIES;
    if (hopeless) {
      this.#channel = undefined;
      this.#failures = 0;
    }
  }
}
