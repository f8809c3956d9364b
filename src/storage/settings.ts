import { createHmac, randomBytes } from 'node:crypto';
import type { Database } from './database.ts';

/** The few single values that an installation remembers. None is about a user. */
export class Settings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  get(name: string): string | undefined {
    return this.#database.value<string>('SELECT value FROM settings WHERE name = ?', name);
  }

  set(name: string, value: string): void {
    this.#database.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', name, value);
  }

  /** A hash that nobody can work out without the secret of this name, which is drawn when it is first needed. */
  keyedHash(secretName: string, text: string): Buffer {
    const known = this.get(secretName);
    const secret = known ?? randomBytes(32).toString('hex');
    if (known === undefined) this.set(secretName, secret);
    return createHmac('sha256', secret).update(text).digest();
  }

  delete(name: string): void {
    this.#database.run('DELETE FROM settings WHERE name = ?', name);
  }
}
