import { existsSync, mkdirSync, readdirSync, rmdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type CopiedLogs, copyData, runAtOnce } from '../backups/copy.ts';
import { HostError } from '../errors.ts';
import { causeOf, oneLine } from '../storage/causes.ts';
import { Database } from '../storage/database.ts';
import { makeFolder, PRIVATE_FOLDER, removeFolder, renamePatiently, syncFolderOf } from '../storage/files.ts';
import { DATABASE_FILE } from '../storage/open.ts';
import { databaseIn } from './arguments.ts';
import type { Config } from './config.ts';

/** The draft is made inside the target, which may be a mount. Its database is moved up last, so half a backup has none. */
function copyInto(target: string, dataDir: string, source: Database): CopiedLogs {
  const draft = join(target, 'unfinished');
  try {
    const logs = runAtOnce(copyData(dataDir, source, draft));
    for (const name of [...readdirSync(draft).filter((each) => each !== DATABASE_FILE), DATABASE_FILE])
      renamePatiently(join(draft, name), join(target, name));
    syncFolderOf(draft);
    syncFolderOf(target);
    return logs;
  } finally {
    removeFolder(draft);
  }
}

export function backup({ dataDir }: Config, folder = ''): void {
  if (folder === '') throw new HostError('backup needs the name of a new folder to copy into.');
  const [path, target] = [databaseIn(dataDir), resolve(folder)];
  const isNew = !existsSync(target);
  let source: Database | undefined;
  let logs: CopiedLogs;
  try {
    // A disk that is mounted there has this folder from the start.
    if (!isNew && readdirSync(target).some((name) => name !== 'lost+found'))
      throw new Error(`${target} is not empty. Name a new folder`);
    makeFolder(dirname(target));
    if (isNew) mkdirSync(target, { mode: PRIVATE_FOLDER });
    source = new Database(path, { readOnly: true });
    logs = copyInto(target, dataDir, source);
  } catch (error) {
    if (isNew && existsSync(target) && readdirSync(target).length === 0) rmdirSync(target);
    const cause = causeOf(error) === 'diskFull' ? `the disk that holds ${target} is full` : oneLine(error);
    throw new HostError(`No backup was made: ${cause}.`);
  } finally {
    source?.close();
  }
  const { copied, leftOut } = logs;
  console.log(`Copied the database and ${copied.size} ${copied.size === 1 ? 'log' : 'logs'} to ${target}`);
  if (leftOut.size > 0)
    throw new HostError([...leftOut].map(([name, reason]) => `${name} was left out: ${reason}`).join('\n'));
}
