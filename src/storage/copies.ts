// Tells when a database has been copied in a way that SQLite would get wrong without a word.
//
// A database's header says whether it uses a write-ahead log, the file that ends in `-wal`. Ours does while a bot
// runs on it, and after a crash. One that was backed up or closed does not. So the header and the folder must agree.
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { HostError } from '../errors.ts';

/** Where SQLite's header holds the file format, and the format that uses a write-ahead log. */
const FORMAT_OFFSET = 18;
const WRITE_AHEAD_FORMAT = 2;

/** Closing a file drops this process's locks on it, so this must not be closed while the database is open. */
export class DatabaseHeader {
  readonly #file: number;

  constructor(path: string) {
    this.#file = openSync(path, 'r');
  }

  get usesWriteAheadLog(): boolean {
    const format = Buffer.alloc(1);
    readSync(this.#file, format, 0, 1, FORMAT_OFFSET);
    return format[0] === WRITE_AHEAD_FORMAT;
  }

  close(): void {
    closeSync(this.#file);
  }
}

function usesWriteAheadLog(path: string): boolean {
  const header = new DatabaseHeader(path);
  try {
    return header.usesWriteAheadLog;
  } finally {
    header.close();
  }
}

/** SQLite would replay the other database's last changes over this one. */
export function refuseMixedFiles(path: string): void {
  if (!statSync(`${path}-wal`, { throwIfNoEntry: false })?.size || usesWriteAheadLog(path)) return;
  throw new HostError(
    `${path}-wal belongs to another database, as when a backup is copied over a folder. Empty the folder, and copy the backup into it again.`,
  );
}

export const lacksWriteAheadLog = (path: string): boolean =>
  !existsSync(`${path}-wal`) && usesWriteAheadLog(path);
