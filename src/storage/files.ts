import { closeSync, fsyncSync, openSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import { hasCode } from '../errors.ts';

export function withFile<Result>(path: string, flags: string, use: (file: number) => Result): Result {
  const file = openSync(path, flags);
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
