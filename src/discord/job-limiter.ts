const AT_ONCE = 4;

export class BusyError extends Error {
  readonly who: 'user' | 'all';

  constructor(who: 'user' | 'all') {
    super('Too much is being read at once.');
    this.who = who;
  }
}

/** Work that reads whole files: one at a time for each user, and a few in all. The rest is refused, not queued. */
export class JobLimiter {
  readonly #users = new Set<string>();

  async run<Result>(userId: string, work: () => Promise<Result>): Promise<Result> {
    if (this.#users.has(userId)) throw new BusyError('user');
    if (this.#users.size >= AT_ONCE) throw new BusyError('all');
    this.#users.add(userId);
    try {
      return await work();
    } finally {
      this.#users.delete(userId);
    }
  }
}
