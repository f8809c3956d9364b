// Tells when a database has been copied in a way that SQLite would get wrong without a word.
//
// A database's header says whether it uses a write-ahead log, the file that ends in `-wal`. Ours does while a bot
// runs on it, and after a crash. One that was backed up or closed does not. So the header and the folder must agree.
import { existsSync } from 'node:fs';
import { HostError } from '../errors.ts';
import { readAt, sizeOf, withFile } from './files.ts';

/** Where SQLite's header holds the file format, and the format that uses a write-ahead log. */
const FORMAT_OFFSET = 18;
const WRITE_AHEAD_FORMAT = 2;

export const headerSaysWriteAhead = (file: number): boolean =>
  readAt(file, FORMAT_OFFSET, 1)[0] === WRITE_AHEAD_FORMAT;

/** Closing a file drops this process's locks on it, so this must come before the database is opened. */
const usesWriteAheadLog = (path: string): boolean => withFile(path, 'r', headerSaysWriteAhead);

/** SQLite would replay the other database's last changes over this one. */
export function refuseMixedFiles(path: string): void {
  if (!sizeOf(`${path}-wal`) || usesWriteAheadLog(path)) return;
  throw new HostError(
    `Two databases are mixed up: ${path}-wal belongs to another database, as when a backup is copied over a folder. Move everything out of the folder but any backups/ there, and copy the backup into it again.`,
  );
}

export const lacksWriteAheadLog = (path: string): boolean =>
  !existsSync(`${path}-wal`) && usesWriteAheadLog(path);
