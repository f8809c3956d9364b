import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { HostError } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { lacksWriteAheadLog, refuseMixedFiles } from './bad-copies.ts';
import { causeOf, explainDisk, oneLine } from './causes.ts';
import { Database } from './database.ts';
import { makePrivate, removeFile, sizeOf } from './files.ts';

export const DATABASE_FILE = 'fliperama.db';
/** "Flip" in ASCII. It tells our database from another program's. */
export const APPLICATION_ID = 0x466c6970;

/** One step from a version of the schema to the next. It is never given a log to read or write. */
export type Migration = string | ((database: Database) => void);

/** Deleting the database alone would leave the logs without owners, for anybody to read. */
const OR_START_AFRESH = 'To start afresh instead, move everything out of its folder, the logs too.';

const damaged = (path: string, how: unknown): string =>
  `The database is damaged: ${path} (${oneLine(how)}). It was left as it is. Restore a backup. ${OR_START_AFRESH}`;

const copiedTooEarly = (path: string): string =>
  `The database is incomplete: ${path} holds nothing, because it was copied without ${DATABASE_FILE}-wal. Copy both. ${OR_START_AFRESH}`;

const mayLackGames = (path: string): string =>
  `${path} seems to have been copied from a running bot without ${DATABASE_FILE}-wal, so it may lack the last games. "fliperama backup" makes a whole copy`;

/** Only reads, so that a database which is refused stays as it was. Returns the schema's version. */
function inspect(database: Database, path: string, newest: number): number {
  const verdict = database.value<string>('PRAGMA quick_check(1)');
  if (verdict !== 'ok') throw new HostError(damaged(path, verdict));
  const empty = database.value('SELECT count(*) FROM sqlite_schema') === 0;
  if (!empty && database.value('PRAGMA application_id') !== APPLICATION_ID) {
    throw new HostError(
      `The database belongs to another program: ${path}. Move it away, or choose another DATA_DIR.`,
    );
  }
  const version = database.value<number>('PRAGMA user_version') ?? 0;
  if (version > newest) {
    throw new HostError(
      `The database is from a newer Fliperama: ${path} has format ${version}. Upgrade, or restore the backup with "before" in its name.`,
    );
  }
  return version;
}

function prepare(database: Database, version: number, migrations: readonly Migration[]): void {
  // Without fullfsync, macOS leaves a commit in the drive's cache, where a power cut loses it.
  database.exec(`
    PRAGMA fullfsync = ON;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON;
  `);
  if (version < migrations.length) {
    database.transaction(() => {
      for (const step of migrations.slice(version)) {
        if (typeof step === 'string') database.exec(step);
        else step(database);
      }
      database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
    });
  }
  // This comes last, so that a new database has its tables in its main file.
  database.exec('PRAGMA journal_mode = WAL');
}

function explain(error: unknown, folder: string, path: string): string {
  const cause = causeOf(error);
  if (cause === 'locked')
    return `The database is held by another program, such as a database browser: ${path}. Close that program, and start again.`;
  if (cause === 'damaged') return damaged(path, error);
  return (
    explainDisk(cause, folder) ??
    `The database cannot be opened: ${path} (${oneLine(error)}). It was left as it is. Let the bot's user read and write it, or restore a backup.`
  );
}

/** `beforeUpgrade` is called while an older database is still as it was, and can call the upgrade off by throwing. */
export function openDatabase(
  folder: string,
  migrations: readonly Migration[],
  logger: Logger,
  beforeUpgrade?: (database: Database) => void,
): Database {
  const path = join(folder, DATABASE_FILE);
  const size = sizeOf(path);
  // SQLite would take it for a new one, and then anybody could claim the logs beside it.
  if (size === 0)
    throw new HostError(
      `The database is empty, as after a failed copy: ${path}. Copy it again, or restore a backup. ${OR_START_AFRESH}`,
    );
  let database: Database | undefined;
  try {
    if (size !== undefined) {
      accessSync(path, constants.R_OK | constants.W_OK);
      refuseMixedFiles(path);
    }
    const copiedAlone = size !== undefined && lacksWriteAheadLog(path);
    database = new Database(path);
    const version = inspect(database, path, migrations.length);
    if (copiedAlone && version === 0) throw new HostError(copiedTooEarly(path));
    // Versions 1 and 2 left a database in this state at every stop.
    if (copiedAlone && version > 2) logger.warn(mayLackGames(path));
    if (version > 0 && version < migrations.length) beforeUpgrade?.(database);
    // SQLite gives the files that it makes later the mode of the database.
    for (const ending of ['', '-wal', '-shm']) makePrivate(path + ending);
    prepare(database, version, migrations);
    return database;
  } catch (error) {
    database?.close();
    // A first start that fails must not leave an empty file for the next to refuse.
    if (size === undefined && sizeOf(path) === 0) removeFile(path);
    throw error instanceof HostError ? error : new HostError(explain(error, folder, path));
  }
}
