// The folder of the backups that the bot makes by itself. A host may keep anything else there too, so a backup is the
// bot's only if its manifest names it, and only while no bot has run on it.
import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isLogName } from '../games/battle/log/folder.ts';
import { markerOf, usersMarkedIn } from '../storage/erasure-markers.ts';
import { makePrivate, namesIn, PRIVATE_FOLDER, removeFile, sizeOf } from '../storage/files.ts';
import { LOCK_FILE } from '../storage/lock.ts';
import { DATABASE_FILE } from '../storage/open.ts';
import { foldCase } from '../text/fold.ts';
import { type Label, MANIFEST_FILE, readManifest, removeManifest } from './manifest.ts';

export const BEFORE_UPGRADE = '-before-';
const DATED = /^\d{4}-\d\d-\d\d/;

export interface Backup extends Label {
  readonly path: string;
  /** The date with which its name begins. */
  readonly day: string;
  readonly logs: string[];
}

/** People delete a folder named `temp`, so it is beside one. Outside any other, nothing is known to be writable. */
export const shelfOf = (dataDir: string): string =>
  join(basename(dataDir) === 'temp' ? dirname(dataDir) : dataDir, 'backups');

const foldersNeverRunOn = (shelf: string): string[] =>
  namesIn(shelf)
    .map((name) => join(shelf, name))
    .filter((path) => !existsSync(join(path, LOCK_FILE)));

/** The newest comes first. That goes by the order of making, so a clock that was once wrong does not upset it. */
export function listBackups(shelf: string): Backup[] {
  const backups = foldersNeverRunOn(shelf).flatMap((path) => {
    const { name, number = 0, logs = [] } = readManifest(path) ?? {};
    return name === basename(path) ? { name, number, logs, path, day: DATED.exec(name)?.[0] ?? '' } : [];
  });
  return backups.sort((a, b) => b.number - a.number);
}

/**
 * The bot's backups, and those that were the bot's until they were renamed or lost their manifest. Any can be restored,
 * so an erasure must reach them. One with no manifest counts as the oldest. It is never deleted, because nothing tells it
 * from a copy that the host has made by hand.
 */
export function listRestorable(shelf: string): Pick<Backup, 'path' | 'number'>[] {
  return foldersNeverRunOn(shelf).flatMap((path) => {
    const manifest = readManifest(path);
    if (manifest) return manifest.number === undefined ? [] : { path, number: manifest.number };
    return DATED.test(basename(path)) && existsSync(join(path, DATABASE_FILE)) ? { path, number: 1 } : [];
  });
}

export const isFromBeforeUpgrade = ({ name }: Backup): boolean => name.includes(BEFORE_UPGRADE);

/** A trip through another system may have changed the case or the Unicode form of a name. */
function ownFilesOf({ path, logs }: Backup): string[] {
  const own = new Set([...logs, DATABASE_FILE].map(foldCase));
  return namesIn(path)
    .filter((name) => own.has(foldCase(name)))
    .map((name) => join(path, name));
}

export function isWhole({ path, logs }: Backup): boolean {
  const present = new Set(namesIn(path).map(foldCase));
  return [DATABASE_FILE, ...logs.filter(isLogName)].every((name) => present.has(foldCase(name)));
}

export const bytesOf = (backup: Backup): number =>
  ownFilesOf(backup).reduce((sum, file) => sum + (sizeOf(file) ?? 0), 0);

/** Whatever else was put into its folder stays there. */
export function removeBackup(backup: Backup): void {
  const { path } = backup;
  for (const file of ownFilesOf(backup)) removeFile(file);
  for (const userId of usersMarkedIn(path)) removeFile(markerOf(path, userId));
  removeManifest(path);
  if (readdirSync(path).length === 0) rmdirSync(path);
}

/** A move to another host gives files the usual modes. A shelf that the host uses too keeps its own. */
export function makeBackupsPrivate(shelf: string): void {
  const backups = listBackups(shelf);
  if (backups.length > 0 && backups.length === namesIn(shelf).length) makePrivate(shelf, PRIVATE_FOLDER);
  for (const { path } of listRestorable(shelf)) makePrivate(path, PRIVATE_FOLDER);
  for (const backup of backups)
    for (const file of [...ownFilesOf(backup), join(backup.path, MANIFEST_FILE)]) makePrivate(file);
}
