// Each backup holds a file that says what is in it. A bot that starts on the backup checks that, and deletes the file.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HostError } from '../errors.ts';
import { isLogName } from '../games/battle/log/folder.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { PRIVATE_FILE } from '../storage/files.ts';
import { foldCase } from '../text/fold.ts';

export const MANIFEST_FILE = 'fliperama.backup';

export interface Manifest {
  readonly logs: string[];
  /** Only in a backup that the bot made by itself: its folder's name, and its place in the order of making. */
  readonly name?: string;
  readonly number?: number;
}

export function writeManifest(folder: string, manifest: Manifest): void {
  writeFileSync(join(folder, MANIFEST_FILE), JSON.stringify(manifest), { flush: true, mode: PRIVATE_FILE });
}

export function readManifest(folder: string): Manifest | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, MANIFEST_FILE), 'utf8'));
  } catch {
    return undefined;
  }
}

export const removeManifest = (folder: string): void => rmSync(join(folder, MANIFEST_FILE), { force: true });

/** A log that is newer than a restored database would have no owner, so anybody could read it and claim it. */
export function refuseLogsNewerThanBackup({ path: dataDir, database }: DataFolder): void {
  const manifest = readManifest(dataDir);
  if (!manifest) return;
  // An older version leaves the manifest in place, and may have begun more logs since.
  const owned = database
    .all<{ name: string }>("SELECT key || '.csv' AS name FROM nicknames")
    .map(({ name }) => name);
  const known = new Set([...manifest.logs, ...owned].map(foldCase));
  const strays = readdirSync(dataDir).filter((name) => isLogName(name) && !known.has(foldCase(name)));
  if (strays.length === 0) return;
  throw new HostError(
    `A backup was copied into ${dataDir} beside logs that are not part of it: ${strays.join(', ')}. Anybody could read them, so move them out and start again. To share them on purpose, delete ${MANIFEST_FILE} there.`,
  );
}
