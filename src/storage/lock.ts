import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { HostError } from '../errors.ts';
import { causeOf, explainDisk, oneLine } from './causes.ts';
import { Database } from './database.ts';
import { makeFolder } from './files.ts';

export const LOCK_FILE = 'fliperama.lock';

function explain(error: unknown, folder: string): string {
  const cause = causeOf(error);
  if (cause === 'locked')
    return `Another Fliperama is running: DATA_DIR ${folder} is in use. Stop that one first. If none is running, the folder is on a network share without locks: choose a local disk.`;
  if (cause === 'damaged')
    return `The lock file is damaged: ${join(folder, LOCK_FILE)}. It holds no data: delete it, and start again.`;
  return (
    explainDisk(cause, folder) ??
    `The data folder cannot be written: DATA_DIR ${folder} (${oneLine(error)}). Let the bot's user write there, or choose another DATA_DIR.`
  );
}

/**
 * Holds the folder until the returned connection is closed. The lock is the operating system's, taken through SQLite,
 * because the lock libraries stay locked after `kill -9`. It has a file of its own so that backups can read the database.
 */
export function lockFolder(folder: string): Database {
  let holder: Database | undefined;
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
    holder = new Database(join(folder, LOCK_FILE));
    holder.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return holder;
  } catch (error) {
    holder?.close();
    throw error instanceof HostError ? error : new HostError(explain(error, folder));
  }
}
