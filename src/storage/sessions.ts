import { randomBytes } from 'node:crypto';
import type { Database } from './sqlite.ts';

export const IDLE_MS = 10 * 60_000;

/** Tells a game's buttons from those of the same user's earlier games. */
export const newSessionId = (): string => randomBytes(6).toString('base64url');

/** Each user's latest session of one game, as JSON in the database. */
export class SessionTable<Session> {
  readonly #database: Database;
  readonly #game: string;

  constructor(database: Database, game: string) {
    this.#database = database;
    this.#game = game;
  }

  load(userId: string): Session | undefined {
    const sql = 'SELECT state FROM sessions WHERE user_id = ? AND game = ?';
    const state = this.#database.value<string>(sql, userId, this.#game);
    return state === undefined ? undefined : JSON.parse(state);
  }

  store(userId: string, session: Session): void {
    this.#database.run(
      'INSERT INTO sessions VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET state = excluded.state',
      userId,
      this.#game,
      JSON.stringify(session),
    );
  }
}

/** Sessions in memory, which change only once the database has them. An idle one leaves, and loads again. */
export class Sessions<Session> {
  readonly #database: Database;
  readonly #table: SessionTable<Session>;
  readonly #held = new Map<string, { session: Session; eviction: NodeJS.Timeout }>();

  constructor(database: Database, game: string) {
    this.#database = database;
    this.#table = new SessionTable(database, game);
  }

  get size(): number {
    return this.#held.size;
  }

  get(userId: string): Session | undefined {
    const session = this.#held.get(userId)?.session ?? this.#table.load(userId);
    if (session) this.#hold(userId, session);
    return session;
  }

  /** Whatever `prepare` stores is committed together with the session that it returns. */
  save(userId: string, prepare: () => Session): Session {
    const session = this.#database.transaction(() => {
      const prepared = prepare();
      this.#table.store(userId, prepared);
      return prepared;
    });
    this.#hold(userId, session);
    return session;
  }

  release(userId: string): void {
    clearTimeout(this.#held.get(userId)?.eviction);
    this.#held.delete(userId);
  }

  #hold(userId: string, session: Session): void {
    this.release(userId);
    this.#held.set(userId, { session, eviction: setTimeout(() => this.release(userId), IDLE_MS).unref() });
  }
}
