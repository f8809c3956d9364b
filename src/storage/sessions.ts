import { randomBytes } from 'node:crypto';
import type { Database } from './database.ts';

const ROWS_AT_ONCE = 200;
/** Attending to a session takes a commit of its own, and so a wait for the disk. */
const DUE_AT_ONCE = 25;

/** Tells a game's buttons from those of earlier games. */
export const newSessionId = (): string => randomBytes(6).toString('base64url');

export interface SessionKind<Session> {
  /** Names the kind in the database. A session is stored as JSON, so changing its shape takes a migration. */
  readonly name: string;
  /** Every user who appears in a session. A kind that is keyed by its one user needs none. */
  readonly participants?: (session: Session) => readonly string[];
  /**
   * When housekeeping may delete a session, as `Date.now()` counts. Until it does, the session is read like any other,
   * so that a wrong clock hides nothing. Without this, a session is kept until its game deletes it.
   */
  readonly expiresAt?: (session: Session) => number | undefined;
  /** When a session next needs attention though nobody plays it. */
  readonly dueAt?: (session: Session) => number | undefined;
}

/** Yields after each small batch. */
export function* deleteExpiredSessions(database: Database): Generator<void> {
  const sql = `DELETE FROM sessions WHERE rowid IN (SELECT rowid FROM sessions WHERE expires_at <= ? LIMIT ${ROWS_AT_ONCE})`;
  while (database.run(sql, Date.now()) > 0) yield;
}

/** The saved games of one kind, each under a key: a user, a server, a channel or a match. */
export class Sessions<Session extends object> {
  readonly #database: Database;
  readonly #kind: SessionKind<Session>;

  constructor(database: Database, kind: SessionKind<Session>) {
    this.#database = database;
    this.#kind = kind;
  }

  get(key: string): Session | undefined {
    return this.#select('sessions WHERE kind = ? AND key = ?', key)[0]?.[1];
  }

  save(key: string, session: Session): Session {
    const { name, participants, expiresAt, dueAt } = this.#kind;
    this.#database.transaction(() => {
      this.#database.run(
        `INSERT INTO sessions VALUES (?, ?, ?, nullif(?, 0), nullif(?, 0))
         ON CONFLICT DO UPDATE SET state = excluded.state, expires_at = excluded.expires_at, due_at = excluded.due_at`,
        name,
        key,
        JSON.stringify(session),
        expiresAt?.(session) ?? 0,
        dueAt?.(session) ?? 0,
      );
      if (participants) this.#listParticipants(key, participants(session));
    });
    return session;
  }

  delete(key: string): void {
    this.#database.run('DELETE FROM sessions WHERE kind = ? AND key = ?', this.#kind.name, key);
  }

  /** Every session of this kind, for a kind of which there are few. */
  all(): [key: string, session: Session][] {
    return this.#select('sessions WHERE kind = ?');
  }

  /** The sessions that list this user as a participant. */
  involving(userId: string): [key: string, session: Session][] {
    return this.#select(
      'participants JOIN sessions USING (kind, key) WHERE kind = ? AND user_id = ?',
      userId,
    );
  }

  /** The keys of the sessions whose `dueAt` has come, some at a time. */
  due(): string[] {
    const sql = `SELECT key FROM sessions WHERE kind = ? AND due_at <= ? LIMIT ${DUE_AT_ONCE}`;
    return this.#database.all<{ key: string }>(sql, this.#kind.name, Date.now()).map(({ key }) => key);
  }

  /** The keys of the sessions that have a `dueAt`, whenever that is. */
  unfinished(): string[] {
    const sql = 'SELECT key FROM sessions WHERE kind = ? AND due_at IS NOT NULL';
    return this.#database.all<{ key: string }>(sql, this.#kind.name).map(({ key }) => key);
  }

  /** The first placeholder in `rows` takes the kind's name. */
  #select(rows: string, ...values: string[]): [key: string, session: Session][] {
    return this.#database
      .all<{ key: string; state: string }>(`SELECT key, state FROM ${rows}`, this.#kind.name, ...values)
      .map(({ key, state }) => [key, JSON.parse(state)]);
  }

  #listParticipants(key: string, userIds: readonly string[]): void {
    const values = [this.#kind.name, key, JSON.stringify(userIds)];
    this.#database.run(
      'DELETE FROM participants WHERE kind = ? AND key = ? AND user_id NOT IN (SELECT value FROM json_each(?))',
      ...values,
    );
    this.#database.run('INSERT OR IGNORE INTO participants SELECT ?, ?, value FROM json_each(?)', ...values);
  }
}
