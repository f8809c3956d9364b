// How the Docker image starts. Some platforms mount a volume that belongs to root, so this gives the data folder to
// the image's own user, and becomes that user before any of the bot's code runs.
import { lchownSync, lstatSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The user and the group named `node` in Node's images. */
const NODE = 1000;
const KEPT_IN_MEMORY = ['tmpfs', 'ramfs', 'devtmpfs'];

/** It goes into folders for the backups' sake, and never through a link. */
function takeOver(path) {
  const entry = lstatSync(path);
  if (entry.uid === 0) lchownSync(path, NODE, NODE);
  if (entry.isDirectory()) for (const name of readdirSync(path)) takeOver(join(path, name));
}

/** Whether the folder outlasts the container, which neither the container's own root nor a mount in memory does. */
function isOnVolume(folder) {
  const innermost = readFileSync('/proc/self/mounts', 'utf8')
    .split('\n')
    .map((line) => line.split(' '))
    .map(([, point, type]) => ({ point: point?.replaceAll('\\040', ' '), type }))
    .filter(({ point }) => `${resolve(folder)}/`.startsWith(`${point}/`))
    .sort((one, other) => one.point.length - other.point.length)
    .at(-1);
  return innermost !== undefined && !KEPT_IN_MEMORY.includes(innermost.type);
}

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

// A file of settings that was made from the example has an empty DATA_DIR, and Docker keeps any quotes.
process.env.DATA_DIR = process.env.DATA_DIR?.replace(/^["']|["']$/g, '').trim() || '/data';
const startsTheBot = process.argv.length === 2;
if (startsTheBot && !isOnVolume(process.env.DATA_DIR)) {
  refuse(
    `DATA_DIR ${process.env.DATA_DIR} is not on a volume (a tmpfs is none), so all the games would go with this container. Mount one there: with Docker, add -v fliperama:${process.env.DATA_DIR}, and on a platform, attach a volume at that path. If this machine keeps its own disk, start it with "node bin/fliperama.js" instead.`,
  );
}
if (process.getuid() === 0) {
  try {
    mkdirSync(process.env.DATA_DIR, { recursive: true });
    takeOver(process.env.DATA_DIR);
  } catch (error) {
    // The folder may be writable all the same. If it is not, the bot will say so.
    console.error(`DATA_DIR could not be given to the user "node": ${error.message}`);
  }
  try {
    process.setgroups([]);
    process.setgid(NODE);
    process.setuid(NODE);
  } catch (error) {
    refuse(
      `This container may not change from root to the user "node" (${error.code}). Start it as that user, on a volume that user ${NODE} can write to: with Docker, add --user node. Or leave it the capabilities CHOWN, SETGID and SETUID.`,
    );
  }
}
await import('./fliperama.js');
