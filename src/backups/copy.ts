// The one routine that copies a data folder, whether or not a bot is running on it.
//
// - The bot's database is only read. Older SQLites can corrupt a file that two connections write or checkpoint.
// - The logs are copied first, so they hold no battle that the copied database lacks. Those that they lack are left
//   to the journal, which appends them when a bot starts on the copy.
// - An erasure that is unfinished is copied as such, and a bot that starts on the copy finishes it. If one takes a log
//   away during the copy, the copy begins again.
// - A log that cannot be copied is left out, so that only a full disk keeps the database from being copied.
import { copyFileSync, existsSync, fsyncSync, mkdirSync, readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { hasCode } from '../errors.ts';
import { logNamesIn } from '../games/battle/log/folder.ts';
import { causeOf, oneLine } from '../storage/causes.ts';
import { Database } from '../storage/database.ts';
import { leaveMarker, usersMarkedIn } from '../storage/erasure-markers.ts';
import {
  makePrivate,
  PRIVATE_FOLDER,
  removeFile,
  removeFolder,
  syncFolderOf,
  withFile,
} from '../storage/files.ts';
import { DATABASE_FILE } from '../storage/open.ts';
import { Bookmark } from './bookmark.ts';
import { type Label, writeManifest } from './manifest.ts';
import { TOO_LITTLE_ROOM } from './room.ts';

const TRIES = 5;
/** What Node puts in a file's name in place of bytes that are not UTF-8. */
const UNDECODED = '\ufffd';

/** Work that pauses after each piece, so that whoever does it can serve players in between. */
export type Steps<Result = void> = Generator<void, Result>;

export function runAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

function makePrivateAndDurable(path: string): void {
  makePrivate(path);
  withFile(path, 'r+', fsyncSync);
}

export interface CopiedLogs {
  /** Each log's name, and its state just before it was copied. */
  readonly copied: Map<string, Stats>;
  /** The name of each log that could not be copied, and why. */
  readonly leftOut: Map<string, string>;
}

function* copyLogs(dataDir: string, draft: string, room: number): Steps<CopiedLogs> {
  const logs: CopiedLogs = { copied: new Map(), leftOut: new Map() };
  let roomLeft = room;
  for (const name of logNamesIn(dataDir)) {
    try {
      const before = statSync(join(dataDir, name));
      if (!before.isFile()) continue;
      if (before.size > roomLeft) throw new Error(TOO_LITTLE_ROOM);
      copyFileSync(join(dataDir, name), join(draft, name));
      makePrivateAndDurable(join(draft, name));
      roomLeft -= before.size;
      logs.copied.set(name, before);
    } catch (error) {
      if (causeOf(error) === 'diskFull') throw error;
      if (existsSync(join(draft, name))) removeFile(join(draft, name));
      const wasJustErased = hasCode(error, 'ENOENT') && !readdirSync(dataDir).includes(name);
      if (!wasJustErased)
        logs.leftOut.set(name, name.includes(UNDECODED) ? 'Its name is not UTF-8' : oneLine(error));
    }
    yield;
  }
  return logs;
}

function hasOnlyGrown(path: string, before: Stats): boolean {
  try {
    const now = statSync(path);
    return now.ino === before.ino && now.size >= before.size;
  } catch {
    return false;
  }
}

/** Returns nothing if the copy must begin again. The last try leaves out a log that was rewritten meanwhile instead. */
function* tryCopying(
  dataDir: string,
  source: Database,
  draft: string,
  { roomForLogs, isLastTry }: { roomForLogs: number; isLastTry: boolean },
): Steps<CopiedLogs | undefined> {
  removeFolder(draft);
  mkdirSync(draft, { mode: PRIVATE_FOLDER });
  const bookmark = new Bookmark(source);
  const logs = yield* copyLogs(dataDir, draft, roomForLogs);
  for (const userId of usersMarkedIn(dataDir)) leaveMarker(draft, userId);
  const path = join(draft, DATABASE_FILE);
  // Unlike a copy of the file, this leaves out the free pages, where deleted data may linger.
  source.all('VACUUM INTO ?', path);
  if (!bookmark.isStillValid) return undefined;
  for (const [name, before] of logs.copied) {
    if (hasOnlyGrown(join(dataDir, name), before)) continue;
    if (!isLastTry) return undefined;
    removeFile(join(draft, name));
    logs.copied.delete(name);
    logs.leftOut.set(name, 'It kept being rewritten while it was copied');
  }
  const copy = new Database(path);
  try {
    bookmark.rewind(copy);
  } finally {
    copy.close();
  }
  makePrivateAndDurable(path);
  return logs;
}

/** Makes `draft` and fills it. The caller moves it into place, or deletes it. */
export function* copyData(
  dataDir: string,
  source: Database,
  draft: string,
  { label, roomForLogs = Number.POSITIVE_INFINITY }: { label?: Label; roomForLogs?: number } = {},
): Steps<CopiedLogs> {
  for (let tries = 1; tries <= TRIES; tries++) {
    const isLastTry = tries === TRIES;
    const steps = tryCopying(dataDir, source, draft, { roomForLogs, isLastTry });
    // The last try does not pause, so that no erasure in this process can spoil it.
    const logs = isLastTry ? runAtOnce(steps) : yield* steps;
    if (!logs) continue;
    writeManifest(draft, { ...label, logs: [...logs.copied.keys()], leftOut: [...logs.leftOut.keys()] });
    syncFolderOf(join(draft, DATABASE_FILE));
    return logs;
  }
  throw new Error('users kept being erased while the data was copied');
}
