import { existsSync, lchownSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A file that root makes in another user's data folder would be out of the bot's reach. Returns a function that
 * gives the folder's owner every file that was made there after this call.
 */
export function prepareHandBack(folder: string): () => void {
  const owner = statSync(folder, { throwIfNoEntry: false });
  if (process.getuid?.() !== 0 || !owner?.isDirectory() || owner.uid === 0) return () => {};
  const known = new Set(readdirSync(folder));
  return () => {
    if (!existsSync(folder)) return;
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      // A file with a second name is a link to one that we did not make.
      if (!known.has(name) && lstatSync(path).nlink === 1) lchownSync(path, owner.uid, owner.gid);
    }
  };
}
