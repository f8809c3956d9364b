import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { HostError, messageOf } from '../errors.ts';
import { Database } from './database.ts';

export const DATABASE_FILE = 'fliperama.db';
const LOCK_FILE = 'fliperama.lock';
/** "Flip" in ASCII. It tells our database from another program's. */
const APPLICATION_ID = 0x466c6970;

/**
 * Holds the folder until the returned connection is closed. The lock is the operating system's, so a
 * killed process leaves none behind. It has a file of its own so that backups can read the database.
 */
export function lockFolder(folder: string): Database {
  let lock: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    lock = new Database(join(folder, LOCK_FILE));
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock?.close();
    if (error instanceof HostError) throw error;
    throw new HostError(
      messageOf(error).includes('database is locked')
        ? `DATA_DIR ${folder} is in use by a running Fliperama. Stop that one first.`
        : `DATA_DIR ${folder} cannot be written: ${messageOf(error)}`,
    );
  }
}

/** Only reads, so that a database which is refused stays as it was. Returns the schema's version. */
function inspect(database: Database, path: string, newest: number): number {
  const verdict = database.value<string>('PRAGMA quick_check(1)');
  if (verdict !== 'ok') throw new Error(verdict);
  const empty = database.value('SELECT count(*) FROM sqlite_schema') === 0;
  if (!empty && database.value('PRAGMA application_id') !== APPLICATION_ID) {
    throw new HostError(`${path} is another program's database. Choose another DATA_DIR.`);
  }
  const version = database.value<number>('PRAGMA user_version') ?? 0;
  if (version > newest) {
    throw new HostError(
      `${path} is from a newer Fliperama (format ${version}). Upgrade, or change DATA_DIR.`,
    );
  }
  return version;
}

export function openDatabase(folder: string, migrations: readonly string[]): Database {
  const path = join(folder, DATABASE_FILE);
  let opened: Database | undefined;
  try {
    if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
    const database = new Database(path);
    opened = database;
    const version = inspect(database, path, migrations.length);
    database.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA secure_delete = ON;
      PRAGMA foreign_keys = ON;
    `);
    if (version < migrations.length) {
      database.transaction(() => {
        for (const step of migrations.slice(version)) database.exec(step);
        database.exec(
          `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`,
        );
      });
    }
    return database;
  } catch (error) {
    opened?.close();
    if (error instanceof HostError) throw error;
    const cause = messageOf(error).replaceAll('\n', ' ');
    throw new HostError(
      `${path} is damaged or cannot be opened (${cause}). It was left as it is: restore a backup, or change DATA_DIR.`,
    );
  }
}
