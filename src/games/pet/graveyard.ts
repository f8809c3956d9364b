import { PagedList } from '../../community/privacy/holdings.ts';
import type { Database } from '../../storage/database.ts';
import { foldCase } from '../../text/fold.ts';
import { globFor, globForWhole } from '../../text/search.ts';
import type { PetSession } from './session.ts';

/** Every user's dead pets, each as its last session left it. Lists have the latest first. */
export class Graveyard {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  bury(userId: string, session: PetSession): void {
    const sql = 'INSERT INTO graves (user_id, name_key, state) VALUES (?, ?, ?)';
    this.#database.run(sql, userId, foldCase(session.pet.name), JSON.stringify(session));
  }

  find(userId: string, name: string): PetSession | undefined {
    return this.#select('AND name_key = ?', userId, foldCase(name))[0];
  }

  /** The latest whose name is this one but for its accents. */
  findAlike(userId: string, name: string): PetSession | undefined {
    return this.#select('AND name_key GLOB ? ORDER BY id DESC LIMIT 1', userId, globForWhole(name))[0];
  }

  withSessionId(userId: string, id: string): PetSession | undefined {
    return this.#select("AND state ->> 'id' = ? ORDER BY id DESC LIMIT 1", userId, id)[0];
  }

  search(userId: string, typed: string, limit: number): PetSession[] {
    return this.#select('AND name_key GLOB ? ORDER BY id DESC LIMIT ?', userId, globFor(typed), limit);
  }

  list(userId: string, skip = 0, limit = -1): PetSession[] {
    return this.#select('ORDER BY id DESC LIMIT ? OFFSET ?', userId, limit, skip);
  }

  count(userId: string): number {
    return this.#database.count('graves WHERE user_id = ?', userId);
  }

  export(userId: string): PagedList<{ id: number; state: string }> {
    const sql = 'SELECT id, state FROM graves WHERE user_id = ? AND id > ? ORDER BY id LIMIT 200';
    return new PagedList(
      (after) => this.#database.all<{ id: number; state: string }>(sql, userId, after),
      ({ state }) => JSON.parse(state),
    );
  }

  erase(userId: string): void {
    this.#database.run('DELETE FROM graves WHERE user_id = ?', userId);
  }

  #select(clauses: string, ...values: (string | number)[]): PetSession[] {
    const sql = `SELECT state FROM graves WHERE user_id = ? ${clauses}`;
    return this.#database.all<{ state: string }>(sql, ...values).map(({ state }) => JSON.parse(state));
  }
}
