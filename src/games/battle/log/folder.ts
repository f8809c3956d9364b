import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { foldCase } from '../../../text/fold.ts';

const EXTENSION = '.csv';

/** A file system's clock moves in steps, so a second change this soon may leave the folder's time as it was. */
const CLOCK_STEP_MS = 20;

export interface LogFile {
  /** As the file spells it. */
  readonly nickname: string;
  readonly path: string;
}

/** A folder's file names under their folded forms, which holds for as long as the folder has this `modifiedAt`. */
interface Listing {
  readonly names: Map<string, string[]>;
  modifiedAt: number | undefined;
}

const listings = new LRUCache<string, Listing>({ max: 4 });

const modifiedAt = (folder: string): number | undefined =>
  statSync(folder, { throwIfNoEntry: false })?.mtimeMs;

function addName({ names }: Listing, name: string): void {
  const key = foldCase(name);
  names.set(key, [...(names.get(key) ?? []).filter((other) => other !== name), name]);
}

/** The folder is scanned only after somebody else has added or removed a file. */
function listingOf(folder: string): Listing {
  const modified = modifiedAt(folder);
  if (modified === undefined) return { names: new Map(), modifiedAt: undefined };
  const known = listings.get(resolve(folder));
  if (known?.modifiedAt === modified) return known;
  const settled = Math.abs(Date.now() - modified) > CLOCK_STEP_MS;
  const listing: Listing = { names: new Map(), modifiedAt: settled ? modified : undefined };
  for (const name of readdirSync(folder)) addName(listing, name);
  listings.set(resolve(folder), listing);
  return listing;
}

/** Creates, replaces or removes a file, without that costing its folder a new scan. */
export function changeFile(path: string, change: () => void): void {
  const folder = resolve(dirname(path));
  const listing = listings.get(folder);
  const upToDate = listing !== undefined && listing.modifiedAt === modifiedAt(folder);
  change();
  if (!upToDate) return;
  if (existsSync(path)) addName(listing, basename(path));
  else if (listing.names.get(foldCase(basename(path)))?.length === 1)
    listing.names.delete(foldCase(basename(path)));
  listing.modifiedAt = modifiedAt(folder);
}

export const isLogName = (name: string): boolean => name.toLowerCase().endsWith(EXTENSION);

export function newLog(folder: string, nickname: string): LogFile {
  return { nickname, path: join(folder, nickname + EXTENSION) };
}

/** Every log whose name is this nickname in some case or Unicode form, the oldest file first. */
export function findLogs(folder: string, nickname: string): LogFile[] {
  const typed = nickname + EXTENSION;
  return (listingOf(folder).names.get(foldCase(typed)) ?? [typed])
    .flatMap((name) => {
      const created = statSync(join(folder, name), { throwIfNoEntry: false })?.birthtimeMs;
      return created === undefined ? [] : [{ name, created }];
    })
    .sort((a, b) => a.created - b.created || (a.name < b.name ? -1 : 1))
    .map(({ name }) => ({
      nickname: name.slice(0, -EXTENSION.length).normalize('NFC'),
      path: join(folder, name),
    }));
}

export const findLog = (folder: string, nickname: string): LogFile | undefined =>
  findLogs(folder, nickname)[0];
