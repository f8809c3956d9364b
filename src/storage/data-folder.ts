import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from '../logger.ts';
import { headerSaysWriteAhead } from './bad-copies.ts';
import type { Database } from './database.ts';
import { lockFolder } from './lock.ts';
import { DATABASE_FILE, type Migration, openDatabase } from './open.ts';
import { prepareHandBack } from './ownership.ts';

/** Where the playground keeps its own data, inside the data folder. */
export const PLAYGROUND_FOLDER = 'playground';

/** The folder of the logs and the database, which one process holds at a time. */
export class DataFolder {
  readonly path: string;
  readonly database: Database;
  /** Whether the database was made just now. */
  readonly isNew: boolean;
  /** The database's file, for reading its header. Closing it sooner than the database would drop SQLite's locks. */
  readonly #file: number;
  readonly #openedWithLog: boolean;
  readonly #lock: Database;
  readonly #handBack: () => void;

  constructor(
    path: string,
    migrations: readonly Migration[],
    logger: Logger,
    beforeUpgrade?: (database: Database) => void,
  ) {
    this.path = path;
    this.#handBack = prepareHandBack(path);
    this.#lock = lockFolder(path);
    this.isNew = !existsSync(join(path, DATABASE_FILE));
    try {
      this.database = openDatabase(path, migrations, logger, beforeUpgrade);
    } catch (error) {
      this.#lock.close();
      this.#handBack();
      throw error;
    }
    this.#file = openSync(join(path, DATABASE_FILE), 'r');
    this.#openedWithLog = headerSaysWriteAhead(this.#file);
  }

  /** Whether a backup has been copied over the open database. That keeps the file, and changes only what is in it. */
  get isOverwritten(): boolean {
    try {
      return this.#openedWithLog && !headerSaysWriteAhead(this.#file);
    } catch {
      // A disk that cannot be read just now says nothing either way.
      return false;
    }
  }

  /** Moves the write-ahead log into the database, and empties it. False if a reader, such as a backup, is in the way. */
  checkpoint(): boolean {
    return this.database.value('PRAGMA wal_checkpoint(TRUNCATE)') === 0;
  }

  close(): void {
    try {
      // This leaves one file that is whole, and whose header says so. See bad-copies.ts.
      if (this.checkpoint()) this.database.exec('PRAGMA journal_mode = DELETE');
    } catch {
      // A full disk or another program's lock loses nothing: the write-ahead log stays, and the next start reads it.
    }
    this.database.close();
    closeSync(this.#file);
    this.#lock.close();
    this.#handBack();
  }
}
