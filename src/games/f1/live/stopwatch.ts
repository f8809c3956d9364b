/** A clock that stands still until it is started. */
export class Stopwatch {
  #bankedMs: number;
  #startedAt: number | undefined;

  constructor(elapsedMs: number) {
    this.#bankedMs = elapsedMs;
  }

  get running(): boolean {
    return this.#startedAt !== undefined;
  }

  get elapsedMs(): number {
    return this.#bankedMs + (this.#startedAt === undefined ? 0 : performance.now() - this.#startedAt);
  }

  /** When it will read `elapsedMs`, on the clock of `performance.now()`. Infinity while it stands still. */
  reaches(elapsedMs: number): number {
    return (this.#startedAt ?? Number.POSITIVE_INFINITY) + elapsedMs - this.#bankedMs;
  }

  start(): void {
    this.#startedAt ??= performance.now();
  }

  rewind(ms: number): void {
    this.#bankedMs -= ms;
  }

  stop(): void {
    this.#bankedMs = this.elapsedMs;
    this.#startedAt = undefined;
  }
}
