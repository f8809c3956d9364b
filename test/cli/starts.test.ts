import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openWorld } from '../support/arcade.ts';
import { tempFolder } from '../support/folder.ts';
import { openStore } from '../support/store.ts';
import { runsTheImage } from '../support/system.ts';

const NODE_USER = { uid: 1000, gid: 1000 };
const canBecomeNodeUser =
  process.getuid?.() === 0 &&
  spawnSync(process.execPath, [join(process.cwd(), 'bin/fliperama.js'), '--version'], NODE_USER).status === 0;

const preload = (source) => ['--import', `data:text/javascript,${encodeURIComponent(source)}`];

/** Node's arguments for the image's entry, in a container with these mounts besides its root. */
function entryWith(mounts) {
  const table = ['overlay / overlay rw 0 0', ...mounts.map((mount) => `none ${mount} rw 0 0`), ''].join('\n');
  const source = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const read = fs.readFileSync;
    fs.readFileSync = (path, ...rest) => path === '/proc/self/mounts' ? ${JSON.stringify(table)} : read(path, ...rest);
    syncBuiltinESMExports();`;
  return [...preload(source), 'bin/container.js'];
}

test('"node ." is the program, and Node has nothing to say about its flags', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(spawnSync(process.execPath, ['.', '--version'], { encoding: 'utf8' })).toMatchObject({
    stdout: `${version}\n`,
    stderr: '',
  });
});

test.runIf(canBecomeNodeUser)(
  "the image's entry plays on a volume that belongs to root, but not as root",
  async () => {
    const { discord, player } = await openWorld();
    const dataDir = tempFolder();
    openStore(dataDir).close();
    const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATA_DIR: dataDir };
    const child = spawn(process.execPath, entryWith([`${dataDir} ext4`]), { env });
    const ended = once(child, 'close');
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await ended;
    });
    for await (const output of child.stdout) if (output.includes('is online')) break;
    await player().fight('ana');
    expect(statSync(join(dataDir, 'ana.csv'))).toMatchObject(NODE_USER);
  },
);

test.runIf(runsTheImage).each([
  ["the container's own root", ['/fliperama ext4']],
  ['a tmpfs', ['/fliperama-data/games tmpfs']],
  ['a tmpfs inside a volume', ['/fliperama-data/games tmpfs', '/fliperama-data ext4']],
])("the image's entry refuses a data folder on %s", (_, mounts) => {
  const env = { DATA_DIR: '"/fliperama-data/games"' };
  expect(spawnSync(process.execPath, entryWith(mounts), { env, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('-v fliperama:/fliperama-data/games,'),
  });
});

test.runIf(runsTheImage)("the image's entry says what to do if it may not leave root", () => {
  const dataDir = tempFolder();
  const withoutCapabilities = preload(`
    process.getuid = () => 0;
    process.setgroups = () => { throw Object.assign(new Error('Operation not permitted'), { code: 'EPERM' }); };`);
  const args = [...withoutCapabilities, ...entryWith([`${dataDir} ext4`])];
  expect(spawnSync(process.execPath, args, { env: { DATA_DIR: dataDir }, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^This container may not .*--user node.*\n$/),
  });
});
