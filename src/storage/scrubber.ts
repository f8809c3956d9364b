import { hasCode } from '../errors.ts';
import type { Logger } from '../logger.ts';
import type { DataFolder } from './data-folder.ts';
import { freeBytes } from './files.ts';
import { Settings } from './settings.ts';

/** A scrub is due while this setting exists. No clock decides that, so a wrong one cannot put it off. */
const DUE = 'isScrubDue';

/**
 * Rewrites the database after an erasure: `secure_delete` zeroes deleted rows, but not the copies that were left
 * behind when a page was split. That holds everything up for a time that grows with all users' data, so it is
 * only noted at the erasure, and done when nobody is playing.
 */
export class Scrubber {
  readonly #folder: DataFolder;
  readonly #settings: Settings;
  readonly #logger: Logger;

  constructor(folder: DataFolder, logger: Logger) {
    this.#folder = folder;
    this.#settings = new Settings(folder.database);
    this.#logger = logger;
  }

  /** Belongs in the transaction that erases. */
  request(): void {
    this.#settings.set(DUE, 'true');
  }

  /** A scrub that fails stays due. */
  runIfDue(): void {
    try {
      if (this.#settings.get(DUE) !== undefined) this.#scrub();
    } catch (error) {
      // A folder that was deleted has nothing left to scrub.
      if (hasCode(error, 'ENOENT')) return;
      this.#logger.warn(
        { err: error },
        'Erased data could not be scrubbed from free space; it will be tried again',
      );
    }
  }

  #scrub(): void {
    const { database, path } = this.#folder;
    // The rewrite goes through a temporary file and then the write-ahead log, and must not fill the disk.
    if (freeBytes(path) < 2 * database.bytes)
      throw new Error("It needs free disk of twice the database's size.");
    const emptyLog = (): void => {
      if (!this.#folder.checkpoint()) throw new Error('Another program is reading the database.');
    };
    emptyLog();
    database.exec('PRAGMA temp_store = FILE; VACUUM');
    emptyLog();
    this.#settings.delete(DUE);
  }
}
