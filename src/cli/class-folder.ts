// Finds the logs in what a class has handed in, which is often a whole project for each student.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isLogName } from '../games/battle/log/folder.ts';

/** A name from a Windows zip is not UTF-8. As text it has lost its accents, so only its bytes can open it. */
export interface Path {
  /** It begins as the user typed it. */
  readonly shown: string;
  /** From the root. */
  readonly bytes: Buffer;
}

interface Entry extends Path {
  readonly name: string;
  readonly isFolder: boolean;
}

/** These hold copies and samples, and not a student's own log. */
const PASSED_OVER = ['playground', 'backups', 'node_modules'];

/** Hidden files, and what macOS, Windows and Excel leave behind. */
const UNSEEN = /^(?:\.|~\$)|^(?:__MACOSX|desktop\.ini|Thumbs\.db|\$RECYCLE\.BIN|System Volume Information)$/i;

const inside = (folder: Buffer, name: Buffer): Buffer =>
  Buffer.from(join(folder.toString('latin1'), name.toString('latin1')), 'latin1');

/** Gives nothing for a folder that cannot be read. That then stands for its logs, and so gets a row with the cause. */
function entriesOf(folder: Path): Entry[] | undefined {
  try {
    return readdirSync(folder.bytes, { withFileTypes: true, encoding: 'buffer' })
      .map((entry) => ({
        name: entry.name.toString(),
        isFolder: entry.isDirectory(),
        shown: join(folder.shown, entry.name.toString()),
        bytes: inside(folder.bytes, entry.name),
      }))
      .filter(({ name }) => !UNSEEN.test(name));
  } catch {
    return undefined;
  }
}

/** Node hands over an argument as text, with a mark for each byte that was not UTF-8. The folder above has the bytes. */
function bytesOf(path: string): Buffer[] {
  if (!path.includes('\ufffd')) return [Buffer.from(path)];
  return bytesOf(dirname(path))
    .flatMap((bytes) => entriesOf({ shown: '', bytes }) ?? [])
    .filter(({ name }) => name === basename(path))
    .map(({ bytes }) => bytes);
}

/** What a typed path stands for. That is more than one file only if their names differ in nothing but such bytes. */
export function pathsTypedAs(shown: string): Path[] {
  const found = bytesOf(resolve(shown));
  return (found.length > 0 ? found : [Buffer.from(resolve(shown))]).map((bytes) => ({ shown, bytes }));
}

export const isFolder = ({ bytes }: Path): boolean => existsSync(bytes) && statSync(bytes).isDirectory();

const isSearched = (entry: Entry): boolean => entry.isFolder && !PASSED_OVER.includes(entry.name);

function logsAt(entry: Entry): Path[] {
  if (isSearched(entry)) return entriesOf(entry)?.flatMap(logsAt) ?? [entry];
  return !entry.isFolder && isLogName(entry.name) ? [entry] : [];
}

export interface Search {
  /** The one that holds the students' work. A download often wraps it in others, which hold nothing else. */
  readonly folder: Path;
  readonly logs: Path[];
  /** Whatever stands directly in that folder and yields no log, or the folder itself if it is empty. */
  readonly leftOut: Path[];
}

export function searchFolder(folder: Path): Search {
  const entries = entriesOf(folder);
  if (!entries) return { folder, logs: [folder], leftOut: [] };
  const [first] = entries;
  if (!first) return { folder, logs: [], leftOut: [folder] };
  if (entries.length === 1 && isSearched(first)) return searchFolder(first);
  const found = entries.map((entry) => ({ entry, logs: logsAt(entry) }));
  return {
    folder,
    logs: found.flatMap(({ logs }) => logs),
    leftOut: found.filter(({ logs }) => logs.length === 0).map(({ entry }) => entry),
  };
}

/** The deepest folder that holds all of these, or nothing if they are on different drives. */
export function commonFolder(folders: string[]): string {
  const [first = [], ...others] = folders.map((folder) => resolve(folder).split(sep));
  const differsAt = first.findIndex((name, at) => others.some((other) => other[at] !== name));
  return differsAt === 0 ? '' : first.slice(0, differsAt < 0 ? undefined : differsAt).join(sep) + sep;
}
