import { causeOf } from './causes.ts';
import type { Database } from './database.ts';
import { lockFolder } from './lock.ts';
import { openDatabase } from './open.ts';

/** The folder of the logs and the database, which one process holds at a time. */
export class DataFolder {
  readonly path: string;
  readonly database: Database;
  readonly #lock: Database;

  constructor(path: string, migrations: readonly string[]) {
    this.path = path;
    this.#lock = lockFolder(path);
    try {
      this.database = openDatabase(path, migrations);
    } catch (error) {
      this.#lock.close();
      throw error;
    }
  }

  /** Moves the write-ahead log into the database, and empties it. False if a reader, such as a backup, is in the way. */
  checkpoint(): boolean {
    return this.database.value('PRAGMA wal_checkpoint(TRUNCATE)') === 0;
  }

  close(): void {
    try {
      this.checkpoint();
    } catch (error) {
      // Nothing is lost: the write-ahead log stays, and the next start reads it.
      if (causeOf(error) !== 'diskFull') throw error;
    } finally {
      this.database.close();
      this.#lock.close();
    }
  }
}
