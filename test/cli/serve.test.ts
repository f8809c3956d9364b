import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openWorld } from '../support/arcade.ts';
import { figure } from '../support/player.ts';

// CI runs this file a second time, against an installed copy.
const COMMAND = process.env.FLIPERAMA ?? resolve('bin/fliperama.js');

/** Runs the real command in the data folder, where its `.env` is, always pointed at the loopback Discord. */
async function host() {
  const world = await openWorld();
  const { discord, dataDir } = world;
  writeFileSync(join(dataDir, '.env'), `DISCORD_TOKEN=${discord.token}\nDATA_DIR=.\nF1_TICK_MS=30000\n`);
  function run(args = [], settings = {}, [launcher, ...before] = [process.execPath]) {
    const env = { DISCORD_API_URL: discord.apiUrl, ...settings };
    const child = spawn(launcher, [...before, COMMAND, ...args], { cwd: dataDir, env });
    const output = { stdout: '', stderr: '' };
    child.stdout.on('data', (chunk) => (output.stdout += chunk));
    child.stderr.on('data', (chunk) => (output.stderr += chunk));
    const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await ended;
    });
    async function until(words) {
      while (!output.stdout.includes(words)) await once(child.stdout, 'data');
      return { child, ended, output };
    }
    return { ended, until };
  }
  return { ...world, run, start: () => run().until('is online') };
}

test('the bot logs in from .env, keeps a second one out, survives kill -9 and stops on SIGTERM', async () => {
  const { start, run, player, discord, dataDir } = await host();
  const ana = player();
  const first = await start();
  expect(first.output.stdout).toContain(dataDir);
  expect(first.output.stdout).toContain(`client_id=${discord.bot.id}`);
  expect(await run().ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*DATA_DIR.*\n$/) });

  const pet = await ana.press(await ana.adopt(), 'pet:feed');
  first.child.kill('SIGKILL');
  await first.ended;
  const second = await start();
  expect([figure(await ana.press(pet, 'pet:feed'), 'Age'), pet.files.length]).toEqual([2, 1]);
  await ana.fight();
  expect(JSON.parse((await run(['report', 'ana', '--json']).ended).stdout).battles).toBe(1);

  const race = await ana.run('f1 start');
  second.child.kill('SIGTERM');
  const { code, stdout, stderr } = await second.ended;
  expect([code, race.content.includes('Paused'), (stdout + stderr).includes(discord.token)]).toEqual([
    0,
    true,
    false,
  ]);
});

test("it saves and leaves when a signal to npm start ends only npm's shell", async () => {
  const { run, player } = await host();
  const npm = { npm_lifecycle_script: JSON.parse(readFileSync('package.json', 'utf8')).scripts.start };
  const shell = ['/bin/sh', '-c', '"$0" "$1"; exit', process.execPath];
  const { child, ended } = await run([], npm, shell).until('is online');
  const race = await player().run('f1 start');
  child.kill('SIGTERM');
  await ended;
  expect(race.content).toContain('Paused');
});

test('a rejected token ends it with one line that names the setting', async () => {
  const { run, refusals } = await host();
  const { code, stderr } = await run([], { DISCORD_TOKEN: 'mistyped' }).ended;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^DISCORD_TOKEN (?!.*mistyped).*\n$/)]);
  expect(refusals.splice(0)).toEqual(['401: Unauthorized']);
});

test('with no token it starts the playground, except in production', async () => {
  const { run, dataDir } = await host();
  writeFileSync(join(dataDir, '.env'), 'DISCORD_TOKEN=\n');
  const refused = await run([], { NODE_ENV: 'production' }).ended;
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('DISCORD_TOKEN') });
  const { output } = await run().until('set DISCORD_TOKEN');
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout);
  expect(await (await fetch(url)).text()).toContain('Fliperama');
  expect(output.stdout).toContain(join(dataDir, 'temp', 'playground'));
});

test('it has help and a version, and names what it does not understand', async () => {
  const { run } = await host();
  const lines = ['--help', '--version', 'dance', '--loud', 'report a b'];
  const ends = await Promise.all(lines.map((line) => run(line.split(' ')).ended));
  expect(ends.map(({ code, stdout, stderr }) => [code, stdout + stderr])).toEqual([
    [0, expect.stringContaining('Usage')],
    [0, `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`],
    [1, expect.stringContaining('"dance" is not a command')],
    [1, expect.stringContaining('--loud')],
    [1, expect.stringContaining('"b" is one argument too many')],
  ]);
});
