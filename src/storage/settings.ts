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

  delete(name: string): void {
    this.#database.run('DELETE FROM settings WHERE name = ?', name);
  }
}
