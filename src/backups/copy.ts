// The one routine that copies a data folder, whether or not a bot is running on it.
//
// - The bot's database is only read. Older SQLites can corrupt a file that two connections write or checkpoint.
// - The logs are copied first, so they hold no battle that the copied database lacks. Those that they lack are left
//   to the journal, which appends them when a bot starts on the copy.
// - An erasure that is unfinished is copied as such, and a bot that starts on the copy finishes it. If one takes a log
//   away during the copy, the copy begins again.
import { copyFileSync, fsyncSync, mkdirSync, readdirSync, rmSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { hasCode } from '../errors.ts';
import { isLogName } from '../games/battle/log/folder.ts';
import { Database } from '../storage/database.ts';
import { leaveMarker, usersMarkedIn } from '../storage/erasure-markers.ts';
import { makePrivate, PRIVATE_FOLDER, syncFolderOf, withFile } from '../storage/files.ts';
import { DATABASE_FILE } from '../storage/open.ts';
import { Bookmark } from './bookmark.ts';
import { type Manifest, writeManifest } from './manifest.ts';

const TRIES = 5;

/** Work that pauses after each piece, so that whoever does it can serve players in between. */
export type Steps<Result = void> = Generator<void, Result>;

export function runAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

function keep(path: string): void {
  makePrivate(path);
  withFile(path, 'r+', fsyncSync);
}

/** Returns each log's name, and its state just before it was copied. */
function* copyLogs(dataDir: string, draft: string): Steps<Map<string, Stats>> {
  const copied = new Map<string, Stats>();
  for (const name of readdirSync(dataDir).filter(isLogName)) {
    const before = statSync(join(dataDir, name), { throwIfNoEntry: false });
    if (!before?.isFile()) continue;
    copyFileSync(join(dataDir, name), join(draft, name));
    keep(join(draft, name));
    copied.set(name, before);
    yield;
  }
  return copied;
}

function hasOnlyGrown(path: string, before: Stats): boolean {
  const now = statSync(path, { throwIfNoEntry: false });
  return now?.ino === before.ino && now.size >= before.size;
}

/** Returns the names of the logs, or nothing if one was rewritten meanwhile. */
function* tryCopying(dataDir: string, source: Database, draft: string): Steps<string[] | undefined> {
  const bookmark = new Bookmark(source);
  const logs = yield* copyLogs(dataDir, draft);
  for (const userId of usersMarkedIn(dataDir)) leaveMarker(draft, userId);
  const path = join(draft, DATABASE_FILE);
  // Unlike a copy of the file, this leaves out the free pages, where deleted data may linger.
  source.all('VACUUM INTO ?', path);
  if (
    !bookmark.isStillValid ||
    ![...logs].every(([name, before]) => hasOnlyGrown(join(dataDir, name), before))
  )
    return undefined;
  const copy = new Database(path);
  try {
    bookmark.rewind(copy);
  } finally {
    copy.close();
  }
  keep(path);
  return [...logs.keys()];
}

/** Makes `draft` and fills it, and returns the number of logs. The caller moves it into place, or deletes it. */
export function* copyData(
  dataDir: string,
  source: Database,
  draft: string,
  label?: Omit<Manifest, 'logs'>,
): Steps<number> {
  for (let tries = 0; tries < TRIES; tries++) {
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { mode: PRIVATE_FOLDER });
    try {
      const logs = yield* tryCopying(dataDir, source, draft);
      if (!logs) continue;
      writeManifest(draft, { ...label, logs });
      syncFolderOf(join(draft, DATABASE_FILE));
      return logs.length;
    } catch (error) {
      // A log may be erased between being listed and being copied.
      if (!hasCode(error, 'ENOENT')) throw error;
    }
  }
  throw new Error('logs kept being rewritten while they were copied');
}
