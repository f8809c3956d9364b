// The folder of the backups that the bot makes by itself. A host may keep anything else there too, so a backup is the
// bot's only if its manifest names it, and only while no bot has run on it.
import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { markerOf, usersMarkedIn } from '../storage/erasure-markers.ts';
import { LOCK_FILE } from '../storage/lock.ts';
import { DATABASE_FILE } from '../storage/open.ts';
import { type Manifest, readManifest, removeManifest } from './manifest.ts';

export interface Backup extends Required<Manifest> {
  readonly path: string;
  /** The date with which its name begins. */
  readonly day: string;
}

/** People delete a folder named `temp`, so it is beside one. Outside any other, nothing is known to be writable. */
export const shelfOf = (dataDir: string): string =>
  join(basename(dataDir) === 'temp' ? dirname(dataDir) : dataDir, 'backups');

function namesIn(shelf: string): string[] {
  try {
    return readdirSync(shelf);
  } catch {
    // The bot has made nothing in a folder that is missing, or is closed to it.
    return [];
  }
}

/** The newest comes first. That goes by the order of making, so a clock that was once wrong does not upset it. */
export function listBackups(shelf: string): Backup[] {
  const backups = namesIn(shelf).flatMap((name) => {
    const path = join(shelf, name);
    const manifest = readManifest(path);
    if (manifest?.name !== name || existsSync(join(path, LOCK_FILE))) return [];
    return {
      logs: manifest.logs,
      number: manifest.number ?? 0,
      name,
      path,
      day: name.slice(0, 'YYYY-MM-DD'.length),
    };
  });
  return backups.sort((a, b) => b.number - a.number);
}

/** Whatever else was put into its folder stays there. */
export function removeBackup({ path, logs }: Backup): void {
  const own = new Set([...logs, DATABASE_FILE]);
  for (const name of readdirSync(path)) if (own.has(name)) rmSync(join(path, name));
  for (const userId of usersMarkedIn(path)) rmSync(markerOf(path, userId));
  removeManifest(path);
  if (readdirSync(path).length === 0) rmdirSync(path);
}
