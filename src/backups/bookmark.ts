import type { Database } from '../storage/database.ts';

/** How far the journal had got at one moment. Every log is known to hold the rows that were written by then. */
export class Bookmark {
  readonly #database: Database;
  readonly #lastId: number;
  readonly #lastRow: string | undefined;
  readonly #waitingIds: number[];

  constructor(database: Database) {
    this.#database = database;
    this.#lastId = database.value<number | null>('SELECT max(id) FROM log_rows') ?? 0;
    this.#lastRow = this.#readLastRow();
    const waiting = database.all<{ id: number }>('SELECT id FROM log_rows WHERE written = 0');
    this.#waitingIds = waiting.map(({ id }) => id);
  }

  /** False once the newest rows have been erased, because SQLite gives their ids to later ones. */
  get isStillValid(): boolean {
    return this.#readLastRow() === this.#lastRow;
  }

  /**
   * In a later copy of the database, makes each row written since then an interrupted append. A bot that starts on
   * the copy looks for each one in its log, and writes whatever is missing.
   */
  rewind(copy: Database): void {
    copy.exec(
      `UPDATE log_rows SET written = 0 WHERE id > ${this.#lastId} OR id IN (${this.#waitingIds.join()})`,
    );
  }

  #readLastRow(): string | undefined {
    return this.#database.value<string>('SELECT key || text FROM log_rows WHERE id = ?', this.#lastId);
  }
}
