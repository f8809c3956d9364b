import { HOUR_MS, MINUTE_MS } from '../calendar.ts';
import type { Logger } from '../logger.ts';
import { BLOCKED, type WriteFailure } from './write-failure.ts';

/** The last hour is remembered in periods of this length, and the oldest is forgotten whole. */
const PERIOD_MS = 10 * MINUTE_MS;
/** A failure that keeps coming gets one line in the log this often. */
const SUM_UP_MS = MINUTE_MS;

/** How many times each value was seen. */
type Counts<Value> = Map<Value, number>;

interface Period {
  readonly startedAt: number;
  readonly answerTimes: Counts<number>;
  readonly statuses: Counts<string>;
  readonly scopes: Counts<string>;
}

export interface LastHour {
  /** How long Discord took to accept answers, to two significant figures. Undefined if there were none. */
  readonly answers:
    | { readonly count: number; readonly medianMs: number; readonly slowestMs: number }
    | undefined;
  /** The writes that were not taken, by HTTP status. Those that got no response are under `none`. */
  readonly byStatus: Record<string, number>;
  /** Those among them that met a rate limit, by its scope. A block by Cloudflare is under `blocked`. */
  readonly byScope: Record<string, number>;
}

function add<Value>(counts: Counts<Value>, value: Value, times = 1): void {
  counts.set(value, (counts.get(value) ?? 0) + times);
}

function merge<Value>(all: Counts<Value>[]): Counts<Value> {
  const merged: Counts<Value> = new Map();
  for (const counts of all) for (const [value, times] of counts) add(merged, value, times);
  return merged;
}

function summarise(answerTimes: Counts<number>): LastHour['answers'] {
  const count = [...answerTimes.values()].reduce((sum, times) => sum + times, 0);
  let seen = 0;
  for (const [ms, times] of [...answerTimes].sort(([a], [b]) => a - b)) {
    seen += times;
    if (seen >= count / 2) return { count, medianMs: ms, slowestMs: Math.max(...answerTimes.keys()) };
  }
  return undefined;
}

/** How Discord has been taking the bot's writes. It logs the failures, and remembers about the last hour. */
export class WriteStats {
  readonly #logger: Logger;
  #periods: Period[] = [];
  /** For each kind of failure that was logged lately, how many more have come since its last line. */
  readonly #repeats: Counts<string> = new Map();
  #timer: NodeJS.Timeout | undefined;

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  /** The time is rounded, so that a busy hour takes no more memory than a few hundred answers do. */
  answerAccepted(ms: number): void {
    add(this.#currentPeriod().answerTimes, Math.round(Number(ms.toPrecision(2))));
  }

  /** `write` says what was sent, such as "POST channels". It must hold no id or token. */
  failed(write: string, failure: WriteFailure): void {
    const { status, code, scope, bucket, blocked } = failure;
    const { statuses, scopes } = this.#currentPeriod();
    add(statuses, String(status ?? 'none'));
    if (blocked || status === 429) add(scopes, blocked ? 'blocked' : (scope ?? 'unstated'));

    const kind = JSON.stringify({ write, status, code, scope, bucket, blocked });
    const isRepeat = this.#repeats.has(kind);
    add(this.#repeats, kind, isRepeat ? 1 : 0);
    if (!isRepeat)
      this.#logger.warn({ write, ...failure }, blocked ? BLOCKED : 'Discord did not take a write');
    this.#timer ??= setInterval(() => this.#logRepeats(), SUM_UP_MS).unref();
  }

  lastHour(): LastHour {
    const periods = this.#recentPeriods();
    return {
      answers: summarise(merge(periods.map(({ answerTimes }) => answerTimes))),
      byStatus: Object.fromEntries(merge(periods.map(({ statuses }) => statuses))),
      byScope: Object.fromEntries(merge(periods.map(({ scopes }) => scopes))),
    };
  }

  /** Logs the repeats that have not been summed up yet. */
  stop(): void {
    clearInterval(this.#timer);
    this.#logRepeats();
  }

  /** A kind that has stopped coming is forgotten, so the next one is logged in full again. */
  #logRepeats(): void {
    for (const [kind, count] of this.#repeats) {
      if (count === 0) {
        this.#repeats.delete(kind);
      } else {
        this.#logger.warn({ ...JSON.parse(kind), count }, 'More writes failed in the same way');
        this.#repeats.set(kind, 0);
      }
    }
  }

  #recentPeriods(): Period[] {
    return this.#periods.filter(({ startedAt }) => performance.now() - startedAt < HOUR_MS + PERIOD_MS);
  }

  #currentPeriod(): Period {
    const now = performance.now();
    const latest = this.#periods.at(-1);
    if (latest && now - latest.startedAt < PERIOD_MS) return latest;
    const period: Period = { startedAt: now, answerTimes: new Map(), statuses: new Map(), scopes: new Map() };
    this.#periods = [...this.#recentPeriods(), period];
    return period;
  }
}
