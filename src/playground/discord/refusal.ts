/** An error answer, as Discord would give it. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly headers: Record<string, string>;

  constructor(status: number, code: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.headers = headers;
  }

  static invalid(reason: string): Refusal {
    return new Refusal(400, 50035, `Invalid Form Body: ${reason}`);
  }

  static rateLimited(waitMs: number): Refusal {
    const headers = { 'retry-after': String(Math.ceil(waitMs / 1000)), 'x-ratelimit-scope': 'user' };
    return new Refusal(429, 0, 'You are being rate limited.', headers);
  }
}

/** Allows so many requests in each window of time. */
export class Bucket {
  readonly #limit: number;
  readonly #windowMs: number;
  #used = 0;
  #resetAt = 0;

  constructor(limit: number, windowMs: number) {
    this.#limit = limit;
    this.#windowMs = windowMs;
  }

  take(): void {
    const now = performance.now();
    if (now >= this.#resetAt) {
      this.#used = 0;
      this.#resetAt = now + this.#windowMs;
    }
    if (++this.#used > this.#limit) throw Refusal.rateLimited(this.#resetAt - now);
  }
}
