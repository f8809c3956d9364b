import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openWorld } from '../support/arcade.ts';
import { openStore } from '../support/store.ts';

const NODE_USER = { uid: 1000, gid: 1000 };
const canBecomeNodeUser =
  process.getuid?.() === 0 &&
  spawnSync(process.execPath, [join(process.cwd(), 'bin/fliperama.js'), '--version'], NODE_USER).status === 0;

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
    // This is a mount of its own on any Linux.
    const dataDir = mkdtempSync('/dev/shm/fliperama-');
    onTestFinished(() => rmSync(dataDir, { recursive: true }));
    openStore(dataDir).close();
    const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATA_DIR: dataDir };
    const child = spawn(process.execPath, ['bin/container.js'], { env });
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

test.runIf(process.platform === 'linux')(
  "the image's entry refuses a data folder that is not on a volume",
  () => {
    const env = { DATA_DIR: '"/fliperama-data"' };
    const { status, stderr } = spawnSync(process.execPath, ['bin/container.js'], { env, encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringContaining('-v fliperama:/fliperama-data,')]);
  },
);
