// The starts that would look well, and lose or leak data. Each refusal gives steps that a file manager can take.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HostError } from '../errors.ts';
import { isLogName, logNamesIn, nicknameOf } from '../games/battle/log/folder.ts';
import { nicknameFault } from '../games/battle/log/nickname.ts';
import { PLAYGROUND_FOLDER } from '../storage/data-folder.ts';
import type { Database } from '../storage/database.ts';
import { namesIn } from '../storage/files.ts';
import { LOCK_FILE } from '../storage/lock.ts';
import { DATABASE_FILE } from '../storage/open.ts';
import { foldCase } from '../text/fold.ts';
import { MANIFEST_FILE, readManifest } from './manifest.ts';
import { isWhole, listBackups, listRestorable, shelfOf } from './shelf.ts';

function refuse(...lines: string[]): never {
  throw new HostError(lines.join('\n'));
}

const canBeAskedFor = (logName: string): boolean => !nicknameFault(nicknameOf(logName));

/** For a data folder that holds no games. One that does may well have a copy of itself inside. */
export function refuseDatabaseTooDeep(dataDir: string): void {
  const deeper = namesIn(dataDir)
    .filter((name) => name !== PLAYGROUND_FOLDER)
    .map((name) => join(dataDir, name, DATABASE_FILE))
    .find((path) => existsSync(path));
  if (deeper === undefined) return;
  refuse(
    `The database is one folder too deep: it is in ${dirname(deeper)}`,
    `To use it, move everything in that folder up into ${dataDir}, replacing any file there, and start again.`,
    `To start without it instead, rename ${deeper}, and start again.`,
  );
}

/** Without the database the logs have no owners, and anybody could read them. So they are put away too. */
function stepsToStartAfresh(dataDir: string, shelf: string): string {
  if (dirname(shelf) === dataDir) return `make a folder in ${dataDir}, move everything else into it`;
  return existsSync(dataDir) ? `rename both ${dataDir} and ${shelf}` : `rename ${shelf}`;
}

/** Within a week, the backups of an empty bot would replace the good ones. */
function refuseBackupsAlone(dataDir: string): void {
  const shelf = shelfOf(dataDir);
  if (listRestorable(shelf).length === 0) return;
  const newest = listBackups(shelf).find(isWhole);
  const which = newest
    ? `The newest is ${newest.path}`
    : `Each of those in ${shelf} has lost a file or been renamed.`;
  refuse(
    `The database is missing from ${dataDir}, but there are backups. ${which}`,
    `To restore ${newest ? 'it' : `one that still has ${DATABASE_FILE}`}, copy all the files in that folder into ${dataDir}, and start again.`,
    `To start afresh instead, ${stepsToStartAfresh(dataDir, shelf)}, and start again.`,
  );
}

/** A lock file or a manifest shows that the logs once had a database. Those that are copied into a new folder have neither. */
function refuseLogsAlone(dataDir: string): void {
  const traces = [LOCK_FILE, MANIFEST_FILE]
    .map((name) => join(dataDir, name))
    .filter((path) => existsSync(path));
  if (traces.length === 0 || !logNamesIn(dataDir).some(canBeAskedFor)) return;
  refuse(
    `The database is missing from ${dataDir}, so the logs there have no owners, and anybody could read them.`,
    `Put ${DATABASE_FILE} back, and start again.`,
    `To start afresh instead, move the logs out of ${dataDir}, and start again.`,
    `To share them on purpose instead, delete ${traces.join(' and ')}, and start again.`,
  );
}

export function refuseLostDatabase(dataDir: string): void {
  if (existsSync(join(dataDir, DATABASE_FILE))) return;
  refuseDatabaseTooDeep(dataDir);
  refuseBackupsAlone(dataDir);
  refuseLogsAlone(dataDir);
}

/** Does nothing unless a backup has just been copied into the folder. */
export function refuseBadRestore(dataDir: string, database: Database): void {
  const manifest = readManifest(dataDir);
  if (!manifest) return;
  const { leftOut = [] } = manifest;
  const keyOf = (logName: string): string => foldCase(nicknameOf(logName));
  const owned = new Set(database.all<{ key: string }>('SELECT key FROM nicknames').map(({ key }) => key));
  const logs = logNamesIn(dataDir);
  const manifestPath = join(dataDir, MANIFEST_FILE);

  const present = new Set(logs.map(keyOf));
  // Version 1.3.0 listed hidden files too.
  const expected = [...manifest.logs.filter(isLogName), ...leftOut.filter((name) => owned.has(keyOf(name)))];
  const missing = expected.filter((name) => !present.has(keyOf(name)));
  if (missing.length > 0) {
    refuse(
      `Logs are missing from the restored backup: ${missing.join(', ')}`,
      `Copy them into ${dataDir}, from that backup or another, and start again.`,
      `To go on without them instead, delete ${manifestPath}, and start again.`,
    );
  }

  // An older version leaves the manifest in place, and may have begun more logs since.
  const known = new Set([...manifest.logs.map(keyOf), ...leftOut.map(keyOf), ...owned]);
  const strays = logs.filter((name) => !known.has(keyOf(name)) && canBeAskedFor(name));
  if (strays.length > 0) {
    refuse(
      `Newer logs lie beside the restored backup: ${strays.join(', ')}`,
      `They have no owner in it, so anybody could read them. Move them out of ${dataDir}, and start again.`,
      `To share them on purpose instead, delete ${manifestPath}, and start again.`,
    );
  }
}
