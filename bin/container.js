// How the Docker image starts. Some platforms mount a volume that belongs to root, so this gives the data folder to
// the image's own user, and becomes that user before any of the bot's code runs.
import { lchownSync, lstatSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The user and the group named `node` in Node's images. */
const NODE = 1000;

function takeOver(folder) {
  mkdirSync(folder, { recursive: true });
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  for (const path of [folder, ...files.map(({ name }) => join(folder, name))]) {
    if (lstatSync(path).uid === 0) lchownSync(path, NODE, NODE);
  }
}

if (process.getuid() === 0) {
  try {
    takeOver(process.env.DATA_DIR);
  } catch (error) {
    // The folder may be writable all the same. If it is not, the bot will say so.
    console.error(`DATA_DIR could not be given to the user "node": ${error.message}`);
  }
  process.setgroups([]);
  process.setgid(NODE);
  process.setuid(NODE);
}
await import('./fliperama.js');
