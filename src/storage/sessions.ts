import { LRUCache } from 'lru-cache';
import type { Database } from './database.ts';
import { Documents } from './documents.ts';

/** For each game. The session that has been left alone for longest makes room, and comes back at its next press. */
export const SESSIONS_IN_MEMORY = 500;

export interface SessionKind<Session> {
  /** Names the kind of its documents. They never expire, so nothing deletes one behind this class's back. */
  readonly name: string;
  readonly isOpen: (session: Session) => boolean;
}

/**
 * Each user's latest session of one game. The open ones are kept in memory, and the database has them all.
 *
 * Memory never differs from the database. A change reaches it only after it was written, and leaves it again at a
 * rollback. The tools that change sessions need the data folder's lock, so none runs beside the bot.
 */
export class Sessions<Session extends object> {
  /** As JSON, so that no caller can change a session but by saving it. */
  readonly #open = new LRUCache<string, string>({ max: SESSIONS_IN_MEMORY });
  readonly #database: Database;
  readonly #stored: Documents<Session>;
  readonly #kind: SessionKind<Session>;

  constructor(database: Database, kind: SessionKind<Session>) {
    this.#database = database;
    this.#stored = new Documents(database, { name: kind.name });
    this.#kind = kind;
  }

  get(userId: string): Session | undefined {
    const kept = this.#open.get(userId);
    if (kept !== undefined) return JSON.parse(kept);
    const session = this.#stored.get(userId);
    if (session) this.#keepIfOpen(userId, session);
    return session;
  }

  save(userId: string, session: Session): Session {
    this.#open.delete(userId);
    this.#stored.save(userId, session);
    this.#keepIfOpen(userId, session);
    return session;
  }

  delete(userId: string): void {
    this.#open.delete(userId);
    this.#stored.delete(userId);
  }

  #keepIfOpen(userId: string, session: Session): void {
    if (!this.#kind.isOpen(session)) return;
    this.#open.set(userId, JSON.stringify(session));
    this.#database.onRollback(() => this.#open.delete(userId));
  }
}
