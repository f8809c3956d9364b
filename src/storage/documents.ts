import type { Database } from './database.ts';

const ROWS_AT_ONCE = 200;
/** Attending to a document takes a commit of its own, and so a wait for the disk. */
const DUE_AT_ONCE = 25;

export interface DocumentKind<State> {
  /** Names the kind in the database. A document is stored as JSON, so changing its shape takes a migration. */
  readonly name: string;
  /** Every user who appears in a document. A kind that is keyed by its one user needs none. */
  readonly participants?: (document: State) => readonly string[];
  /**
   * When housekeeping may delete a document, as `Date.now()` counts. Until it does, the document is read like any other,
   * so that a wrong clock hides nothing. Without this, a document is kept until it is deleted by its key.
   */
  readonly expiresAt?: (document: State) => number | undefined;
  /** When a document next needs attention though nobody plays it. */
  readonly dueAt?: (document: State) => number | undefined;
}

/** Yields after each small batch. */
export function* deleteExpiredDocuments(database: Database): Generator<void> {
  const sql = `DELETE FROM sessions WHERE rowid IN (SELECT rowid FROM sessions WHERE expires_at <= ? LIMIT ${ROWS_AT_ONCE})`;
  while (database.run(sql, Date.now()) > 0) yield;
}

/**
 * The JSON documents of one kind, such as saved games or servers' homes, each under a key: a user, a server, a channel
 * or a match. All kinds share the table `sessions`.
 */
export class Documents<State extends object> {
  readonly #database: Database;
  readonly #kind: DocumentKind<State>;

  constructor(database: Database, kind: DocumentKind<State>) {
    this.#database = database;
    this.#kind = kind;
  }

  get(key: string): State | undefined {
    return this.#select('sessions WHERE kind = ? AND key = ?', key)[0]?.[1];
  }

  save(key: string, document: State): State {
    const { name, participants, expiresAt, dueAt } = this.#kind;
    this.#database.transaction(() => {
      this.#database.run(
        `INSERT INTO sessions VALUES (?, ?, ?, nullif(?, 0), nullif(?, 0))
         ON CONFLICT DO UPDATE SET state = excluded.state, expires_at = excluded.expires_at, due_at = excluded.due_at`,
        name,
        key,
        JSON.stringify(document),
        expiresAt?.(document) ?? 0,
        dueAt?.(document) ?? 0,
      );
      if (participants) this.#listParticipants(key, participants(document));
    });
    return document;
  }

  delete(key: string): void {
    this.#database.run('DELETE FROM sessions WHERE kind = ? AND key = ?', this.#kind.name, key);
  }

  /** Every document of this kind, for a kind of which there are few. */
  all(): [key: string, document: State][] {
    return this.#select('sessions WHERE kind = ?');
  }

  /** The documents that list this user as a participant. */
  involving(userId: string): [key: string, document: State][] {
    return this.#select(
      'participants JOIN sessions USING (kind, key) WHERE kind = ? AND user_id = ?',
      userId,
    );
  }

  /** The keys of the documents whose `dueAt` has come, some at a time. */
  due(): string[] {
    const sql = `SELECT key FROM sessions WHERE kind = ? AND due_at <= ? LIMIT ${DUE_AT_ONCE}`;
    return this.#database.all<{ key: string }>(sql, this.#kind.name, Date.now()).map(({ key }) => key);
  }

  /** The keys of the documents that have a `dueAt`, whenever that is. */
  unfinished(): string[] {
    const sql = 'SELECT key FROM sessions WHERE kind = ? AND due_at IS NOT NULL';
    return this.#database.all<{ key: string }>(sql, this.#kind.name).map(({ key }) => key);
  }

  /** The first placeholder in `rows` takes the kind's name. */
  #select(rows: string, ...values: string[]): [key: string, document: State][] {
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
