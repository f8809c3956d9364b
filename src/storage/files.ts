import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmdirSync,
  statfsSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { hasCode } from '../errors.ts';

/** The modes of what only the bot's own user may read. */
export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

const RENAME_TRIES = 10;
const RENAME_PAUSE_MS = 100;

export const sizeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.size;

/** There are none in a folder that is missing, or is closed to the bot. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A file that it has to make is a private one. */
export function withFile<Result>(path: string, flags: string, use: (file: number) => Result): Result {
  const file = openSync(path, flags, PRIVATE_FILE);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/** Fewer bytes if the file ends sooner. */
export function readAt(file: number, offset: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
}

/** A file's name is durable only once its folder is synced. Windows and some mounts have no such call. */
export function syncFolderOf(path: string): void {
  try {
    if (process.platform !== 'win32') withFile(dirname(path), 'r', fsyncSync);
  } catch (error) {
    if (!hasCode(error, 'EINVAL', 'ENOTSUP', 'ENOSYS')) throw error;
  }
}

export function makePrivate(path: string, mode = PRIVATE_FILE): void {
  try {
    chmodSync(path, mode);
  } catch {
    // The file is missing or another user's, or its file system has no modes. None of that may stop the games.
  }
}

/** Some mounts report no size at all, and must not be taken for full. */
export function freeBytes(folder: string): number {
  const { blocks, bavail, bsize } = statfsSync(folder);
  return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize;
}

/** Windows refuses to make a drive's root, even though it is there. */
export function makeFolder(path: string): void {
  if (!existsSync(path)) mkdirSync(path, { recursive: true });
}

/** On Windows, Node 23 to 24.13 has an `rmSync` that skips a path with accents in silence (nodejs/node#61067). */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (!hasCode(error, 'ENOENT')) throw error;
  }
}

/** With all that is in it. */
export function removeFolder(path: string): void {
  if (!existsSync(path)) return;
  for (const entry of readdirSync(path, { withFileTypes: true })) {
    if (entry.isDirectory()) removeFolder(join(path, entry.name));
    else removeFile(join(path, entry.name));
  }
  rmdirSync(path);
}

/** A virus scanner or OneDrive holds a new file for a moment, and Windows renames nothing that is held. */
export function renamePatiently(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (tries === RENAME_TRIES || !hasCode(error, 'EPERM', 'EACCES', 'EBUSY')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    }
  }
}
