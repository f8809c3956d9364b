// Copies the data folder, whether or not a bot is running on it.
//
// - The bot's database is only read. Older SQLites can corrupt a file that two connections write or checkpoint.
// - The logs are copied first, so they hold no battle that the copied database lacks. Those that they lack are left
//   to the journal, which appends them when a bot starts on the copy.
// - A copy is thrown away if an erasure ran beside it, since it may hold part of what was erased.
// - The copy is made in a draft folder inside the target, which may be a mount. It is moved up once it is on the disk.
import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import pRetry from 'p-retry';
import { hasUnfinishedErasure } from '../community/privacy/eraser.ts';
import { HostError, hasCode } from '../errors.ts';
import { isLogName } from '../games/battle/log/folder.ts';
import { Bookmark } from '../games/battle/log/write/bookmark.ts';
import { causeOf, oneLine } from '../storage/causes.ts';
import { Database } from '../storage/database.ts';
import { syncFolderOf, withFile } from '../storage/files.ts';
import { DATABASE_FILE } from '../storage/open.ts';
import { databaseIn } from './arguments.ts';
import type { Config } from './config.ts';

/** Pauses of 1, 2, 4 and 8 seconds, which is long enough for an erasure that nothing is holding up. */
const RETRIES = 4;
const DRAFT = 'unfinished';

/** The bot did something that spoils this copy, and may not spoil the next. */
class SpoiledCopyError extends Error {}

const sync = (path: string): void => withFile(path, 'r+', fsyncSync);

/** Returns each log's path, and its state just before it was copied. */
function copyLogs(dataDir: string, draft: string): Map<string, Stats> {
  const copied = new Map<string, Stats>();
  for (const name of readdirSync(dataDir).filter(isLogName)) {
    const path = join(dataDir, name);
    const before = statSync(path, { throwIfNoEntry: false });
    if (!before?.isFile()) continue;
    copyFileSync(path, join(draft, name));
    chmodSync(join(draft, name), before.mode | constants.S_IWUSR);
    sync(join(draft, name));
    copied.set(path, before);
  }
  return copied;
}

function hasOnlyGrown([path, before]: [string, Stats]): boolean {
  const now = statSync(path, { throwIfNoEntry: false });
  return now?.ino === before.ino && now.size >= before.size;
}

/** Returns the number of logs. */
function copyData(dataDir: string, source: Database, draft: string): number {
  // Version 1.0.0 has no such table, and puts off no erasure. Its data is backed up before an upgrade.
  const mayOweErasures = source.count("sqlite_schema WHERE name = 'settings'") > 0;
  function refuseDuringErasure(): void {
    if (mayOweErasures && hasUnfinishedErasure(dataDir, source))
      throw new SpoiledCopyError(
        "a user's erasure is unfinished. A running bot finishes it as soon as it can",
      );
  }
  refuseDuringErasure();
  const bookmark = new Bookmark(source);
  const logs = copyLogs(dataDir, draft);
  const path = join(draft, DATABASE_FILE);
  refuseDuringErasure();
  // Unlike a copy of the file, this leaves out the free pages, where deleted data may linger.
  source.all('VACUUM INTO ?', path);
  refuseDuringErasure();
  if (!bookmark.isStillValid || ![...logs].every(hasOnlyGrown))
    throw new SpoiledCopyError('logs kept being rewritten while they were copied');
  const copy = new Database(path);
  try {
    bookmark.rewind(copy);
  } finally {
    copy.close();
  }
  sync(path);
  syncFolderOf(path);
  return logs.size;
}

function attempt(dataDir: string, source: Database, target: string): number {
  const draft = join(target, DRAFT);
  mkdirSync(draft);
  try {
    const logs = copyData(dataDir, source, draft);
    for (const name of [...readdirSync(draft).filter(isLogName), DATABASE_FILE])
      renameSync(join(draft, name), join(target, name));
    syncFolderOf(draft);
    syncFolderOf(target);
    return logs;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

export async function backup({ dataDir }: Config, folder = ''): Promise<void> {
  if (folder === '') throw new HostError('backup needs the name of a new folder to copy into.');
  const [path, target] = [databaseIn(dataDir), resolve(folder)];
  const isNew = !existsSync(target);
  let source: Database | undefined;
  try {
    // A disk that is mounted there has this folder from the start.
    if (!isNew && readdirSync(target).some((name) => name !== 'lost+found'))
      throw new Error(`${target} is not empty. Name a new folder`);
    mkdirSync(dirname(target), { recursive: true });
    if (isNew) mkdirSync(target, { mode: constants.S_IRWXU });
    const reader = new Database(path, { readOnly: true });
    source = reader;
    const logs = await pRetry(() => attempt(dataDir, reader, target), {
      retries: RETRIES,
      // A log may be erased between being listed and being copied.
      shouldRetry: ({ error }) => error instanceof SpoiledCopyError || hasCode(error, 'ENOENT'),
    });
    console.log(`Copied the database and ${logs} ${logs === 1 ? 'log' : 'logs'} to ${target}`);
  } catch (error) {
    if (isNew && existsSync(target) && readdirSync(target).length === 0) rmdirSync(target);
    const cause = causeOf(error) === 'diskFull' ? `the disk that holds ${target} is full` : oneLine(error);
    throw new HostError(`No backup was made: ${cause}.`);
  } finally {
    source?.close();
  }
}
