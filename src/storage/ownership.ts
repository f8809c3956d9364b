// A file that root makes for another user's data folder would be out of the bot's reach.
import { existsSync, lchownSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export function giveToOwnerOf(folder: string, paths: string[]): void {
  const { uid, gid } = statSync(folder);
  if (process.getuid?.() !== 0 || uid === 0) return;
  for (const path of paths) {
    const made = lstatSync(path);
    // A file with a second name is a link to one that we did not make.
    if (made.isDirectory() || made.nlink === 1) lchownSync(path, uid, gid);
  }
}

/** Returns a function that gives the folder's owner every file that was made there after this call. */
export function prepareHandBack(folder: string): () => void {
  if (process.getuid?.() !== 0 || !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return () => {};
  const known = new Set(readdirSync(folder));
  return () => {
    if (!existsSync(folder)) return;
    const made = readdirSync(folder).filter((name) => !known.has(name));
    giveToOwnerOf(
      folder,
      made.map((name) => join(folder, name)),
    );
  };
}
