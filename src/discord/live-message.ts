// Keeps one message showing a changing scene. What holds here:
//
// - Frames never queue. A press carries the newest one in its answer, and a timed edit starts only when no other
//   write is in flight.
// - The scene moves on by itself only once its last key frame has been delivered, so a slow Discord slows it down
//   instead of hiding a frame.
// - Timed edits go through the token of the newest answer that Discord has acknowledged. None is sent into a known
//   rate limit, or through a token that was refused.
// - Writes on different tokens can land in any order. After an overlap or a timeout the newest frame is sent again,
//   so an old one never has the last word.
// - If another copy of the bot answers a press first, the message is left to that copy.
import { RESTJSONErrorCodes } from 'discord.js';
import type { Edit, FollowUp, Outcome, Reply } from './command.ts';
import type { Message } from './message.ts';
import { ALREADY_ANSWERED } from './write-failure.ts';

export const WRITE_TIMEOUT_MS = 5000;
export const RETRY_MS = 1000;
const MAX_RETRIES = 5;
/** Writes that overlapped may have landed in any order. After this much quiet, the newest is sent again. */
const RESEND_AFTER_OVERLAP_MS = 500;
/** A write that timed out may yet land. This long after, the newest is sent again. */
const RESEND_AFTER_TIMEOUT_MS = 10_000;
/** An interaction's token lasts a little longer than this. */
const TOKEN_LIFE_MS = 14.9 * 60_000;
/** Discord limits the edits of a post that is older than this. */
const POST_LIFE_MS = 60 * 60_000;
const NEVER = Number.POSITIVE_INFINITY;

/** Whatever a live message shows. Times are on the clock of `performance.now()`. */
export interface Scene {
  render(): Message;
  /** When it next moves by itself, or Infinity. A scene that never does needs only `render`. */
  dueAt?(): number;
  /** Called when it is due and a frame can be sent. */
  advance?(): void;
  /** Called when no more frames can be sent until somebody presses a button. */
  lost?(): void;
}

export interface Pace {
  /** The least time from the end of one timed edit to the start of the next. */
  readonly leastGapMs: number;
  /** After so many more failed edits in a row, it waits for a press. */
  readonly mostRetries: number;
}

interface Write {
  readonly version: number;
  readonly order: number;
  readonly timed: boolean;
  readonly edit: Edit;
  readonly followUp?: FollowUp;
  /** When `edit` and `followUp` stop working. */
  readonly expiresAt: number;
  readonly outcome: Promise<Outcome>;
  overlapped: boolean;
}

export class LiveMessage {
  /** Discord takes no more edits of this message, because of its age. The scene must go on in a new one. */
  tooOld = false;
  /** Somebody has deleted this message. */
  deleted = false;
  readonly #scene: Scene;
  readonly #pace: Pace;
  readonly #inFlight = new Set<Write>();
  #timer: NodeJS.Timeout | undefined;
  #writes = 0;
  /** The newest acknowledged answer, whose token the edits use. */
  #lastAnswer: Write | undefined;
  /** The same answer, kept when its edits fail for good. Its token can still follow up a message that was deleted. */
  #lastToken: Write | undefined;
  /** The writes up to this one were for an earlier message. */
  #detachedAfter = 0;
  #version = 1;
  #keyVersion = 1;
  /** The newest version that the user has been shown, and the one that is probably showing now. */
  #delivered = 0;
  #showing = 0;
  #failures = 0;
  #retryAt = 0;
  #limitedUntil = 0;
  #resendAfterOverlapAt = NEVER;
  #resendAfterTimeoutAt = NEVER;

  constructor(scene: Scene, pace: Pace = { leastGapMs: 0, mostRetries: MAX_RETRIES }) {
    this.#pace = pace;
    this.#scene = scene;
  }

  /** The last key frame has been delivered, and neither an earlier one nor a slow edit can land on the next. */
  get caughtUp(): boolean {
    for (const { timed, version } of this.#inFlight) if (timed || version < this.#keyVersion) return false;
    return this.#delivered >= this.#keyVersion;
  }

  get rateLimited(): boolean {
    return performance.now() < this.#limitedUntil;
  }

  get busy(): boolean {
    return this.#inFlight.size > 0;
  }

  /** Nothing is on its way, and nothing is waiting to be sent. */
  get settled(): boolean {
    return !this.busy && this.#timer === undefined;
  }

  /** The scene looks different. A key frame must be seen before the scene moves on by itself. */
  changed(key = false): void {
    this.#version++;
    if (key) this.#keyVersion = this.#version;
  }

  /** The newest frame as the answer to an interaction. Any but an update is a new message, and the live one. */
  answer(kind: Reply['kind']): Reply {
    if (kind !== 'update') {
      this.detach();
      this.changed(true);
    }
    const version = this.#version;
    return {
      kind,
      message: this.#scene.render(),
      watch: (outcome, edit, followUp) => this.#track(outcome, { version, edit, followUp, timed: false }),
    };
  }

  /** The message is a post of the bot's own. It is edited through its channel, whatever presses are answered later. */
  attachToPost(edit: Edit): void {
    this.#showing = this.#version;
    this.#lastAnswer = {
      version: this.#version,
      order: Number.POSITIVE_INFINITY,
      timed: false,
      edit,
      expiresAt: performance.now() + POST_LIFE_MS,
      outcome: Promise.resolve({ status: 'delivered' }),
      overlapped: false,
    };
  }

  /** Sends a new public message after this one, if a token is left to do that with. */
  followUp(message: Message): void {
    if (this.#lastToken && performance.now() < this.#lastToken.expiresAt)
      void this.#lastToken.followUp?.(message);
  }

  /** Sends whatever is due now, and wakes up for what comes next. */
  flush(): void {
    this.#cancelTimer();
    if (this.busy || !this.#lastAnswer) return;
    const now = performance.now();
    const dueAt = this.#scene.dueAt?.() ?? NEVER;
    const staleAt =
      this.#showing === this.#version
        ? Math.min(this.#resendAfterOverlapAt, this.#resendAfterTimeoutAt)
        : now;
    const at = Math.max(Math.min(dueAt, staleAt), this.#retryAt, this.#limitedUntil);
    if (at < NEVER && Math.max(at, now) > this.#lastAnswer.expiresAt) return this.#giveUp();
    if (at > now) {
      if (at < NEVER) this.#timer = setTimeout(() => this.flush(), Math.ceil(at - now));
      return;
    }
    if (dueAt <= now && this.caughtUp) this.#scene.advance?.();
    if (this.#resendAfterTimeoutAt <= now) this.#resendAfterTimeoutAt = NEVER;
    const { edit } = this.#lastAnswer;
    this.#track(edit(this.#scene.render()), { version: this.#version, edit, timed: true });
  }

  /** Leaves the message as it is. */
  detach(): void {
    this.#cancelTimer();
    this.#inFlight.clear();
    this.#lastAnswer = undefined;
    this.#lastToken = undefined;
    this.#detachedAfter = this.#writes;
    this.#failures = 0;
    this.tooOld = false;
    this.deleted = false;
  }

  /** Gives the message its last words, after whatever is on its way, if a token is left to do that with. */
  leave(farewell: Message): void {
    const writes = [...(this.#lastAnswer ? [this.#lastAnswer] : []), ...this.#inFlight];
    const limited = this.rateLimited;
    this.detach();
    void Promise.all(writes.map(({ outcome }) => outcome)).then((outcomes) => {
      const last = writes.findLast(({ timed }, index) => !timed && outcomes[index]?.status === 'delivered');
      if (last && !limited && performance.now() < last.expiresAt) void last.edit(farewell);
    });
  }

  #cancelTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #giveUp(): void {
    this.detach();
    this.#scene.lost?.();
  }

  #track(outcome: Promise<Outcome>, sent: Pick<Write, 'version' | 'edit' | 'followUp' | 'timed'>): void {
    const write: Write = {
      outcome,
      expiresAt: performance.now() + TOKEN_LIFE_MS,
      order: ++this.#writes,
      overlapped: false,
      ...sent,
    };
    for (const other of this.#inFlight) write.overlapped ||= other.version !== write.version;
    if (!this.busy) this.#resendAfterOverlapAt = NEVER;
    this.#inFlight.add(write);
    const timeout = setTimeout(() => {
      this.#resendAfterTimeoutAt = performance.now() + RESEND_AFTER_TIMEOUT_MS;
      this.#land(write, { status: 'failed' });
    }, WRITE_TIMEOUT_MS);
    void outcome.then((result) => {
      clearTimeout(timeout);
      this.#land(write, result);
    });
  }

  #land(write: Write, { status, code, waitMs = 0 }: Outcome): void {
    const now = performance.now();
    if (status === 'limited' || write.timed) this.#limitedUntil = Math.max(this.#limitedUntil, now + waitMs);
    if (!this.#inFlight.delete(write)) {
      // It timed out, but an answer that is acknowledged late still brings a good token.
      if (status !== 'delivered' || write.timed || write.order <= this.#detachedAfter) return;
      this.#takeToken(write);
      return this.flush();
    }
    if (code === ALREADY_ANSWERED) return this.#giveUp();
    if (code === RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached) this.tooOld = true;
    if (code === RESTJSONErrorCodes.UnknownMessage) this.deleted = true;
    if (write.timed) this.#retryAt = now + this.#pace.leastGapMs;
    if (write.overlapped) this.#resendAfterOverlapAt = now + RESEND_AFTER_OVERLAP_MS;
    if (status === 'delivered') this.#succeed(write);
    else this.#fail(write, status);
    if (!this.#lastAnswer && !this.busy) this.#scene.lost?.();
    this.flush();
  }

  #succeed(write: Write): void {
    this.#showing = write.version;
    this.#delivered = Math.max(this.#delivered, write.version);
    if (write.timed) this.#failures = 0;
    else this.#takeToken(write);
  }

  #takeToken(answer: Write): void {
    if (answer.order > (this.#lastAnswer?.order ?? 0)) this.#lastAnswer = answer;
    if (answer.order > (this.#lastToken?.order ?? 0)) this.#lastToken = answer;
  }

  #fail(write: Write, status: Outcome['status']): void {
    this.#showing = 0;
    if (!write.timed || status === 'limited') return;
    this.#retryAt = Math.max(this.#retryAt, performance.now() + RETRY_MS);
    const givesUp =
      status === 'refused'
        ? this.#lastAnswer?.edit === write.edit
        : ++this.#failures > this.#pace.mostRetries;
    if (givesUp) {
      this.#lastAnswer = undefined;
      this.#failures = 0;
    }
  }
}
