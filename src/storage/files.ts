import { chmodSync, closeSync, fsyncSync, openSync, readSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { hasCode } from '../errors.ts';

/** The modes of what only the bot's own user may read. */
export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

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

export function makePrivate(path: string): void {
  try {
    chmodSync(path, PRIVATE_FILE);
  } catch {
    // The file is missing or another user's, or its file system has no modes. None of that may stop the games.
  }
}

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}
