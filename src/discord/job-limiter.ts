const AT_ONCE = 4;

export class BusyError extends Error {
  readonly who: 'user' | 'all';

  constructor(who: 'user' | 'all') {
    super('Too many jobs are running.');
    this.who = who;
  }
}

/** Slow jobs run one at a time for each user, and a few in all. The rest is refused, not queued. */
export class JobLimiter {
  readonly #users = new Set<string>();

  async run<Result>(userId: string, work: () => Promise<Result>, urgent = false): Promise<Result> {
    if (this.#users.has(userId)) throw new BusyError('user');
    if (!urgent && this.#users.size >= AT_ONCE) throw new BusyError('all');
    this.#users.add(userId);
    try {
      return await work();
    } finally {
      this.#users.delete(userId);
    }
  }
}
