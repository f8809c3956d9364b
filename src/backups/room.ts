// The games need the disk more than a backup does, and a scrub needs room for the database twice. So a backup leaves
// that much free.
import { join } from 'node:path';
import { logNamesIn } from '../games/battle/log/folder.ts';
import { freeBytes, sizeOf } from '../storage/files.ts';
import { bytesOf, isFromBeforeUpgrade, isWhole, listBackups, removeBackup } from './shelf.ts';

export const TOO_LITTLE_ROOM = 'It would leave too little free disk';

function bytesOfLogs(dataDir: string): number {
  let bytes = 0;
  for (const name of logNamesIn(dataDir)) {
    try {
      bytes += sizeOf(join(dataDir, name)) ?? 0;
    } catch {
      // It cannot be copied either, and the copy will name it.
    }
  }
  return bytes;
}

/** Deletes the oldest backups, but only if that frees enough. */
function tryFreeing(shelf: string, bytes: number): boolean {
  if (bytes <= 0) return true;
  const backups = listBackups(shelf);
  const newest = [backups[0], backups.find(isWhole)];
  const oldestFirst = backups
    .filter((each) => !newest.includes(each) && !isFromBeforeUpgrade(each))
    .reverse();
  let freed = 0;
  for (const [index, backup] of oldestFirst.entries()) {
    freed += bytesOf(backup);
    if (freed < bytes) continue;
    for (const each of oldestFirst.slice(0, index + 1)) removeBackup(each);
    return true;
  }
  return false;
}

/** Makes room for a whole backup or, failing that, for the database. Returns how many bytes its logs may take. */
export function makeRoom(shelf: string, dataDir: string, databaseBytes: number): number {
  const reserve = 2 * databaseBytes;
  const roomForLogs = (): number => freeBytes(shelf) - reserve - databaseBytes;
  const tryFittingLogsOf = (bytes: number): boolean => tryFreeing(shelf, bytes - roomForLogs());
  if (tryFittingLogsOf(bytesOfLogs(dataDir))) return Number.POSITIVE_INFINITY;
  if (tryFittingLogsOf(0)) return roomForLogs();
  throw new Error(TOO_LITTLE_ROOM);
}
