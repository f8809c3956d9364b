import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Refusal } from '../../src/playground/discord/refusal.ts';
import { close, listen } from '../../src/playground/loopback.ts';
import { Database } from '../../src/storage/database.ts';
import { openWorld } from '../support/arcade.ts';
import { figure } from '../support/player.ts';
import { canDeleteOpenFiles, hasSignals } from '../support/system.ts';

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
    return { child, ended, until };
  }
  return { ...world, run, start: () => run().until('is online') };
}

test('the bot logs in from .env, and keeps a second one out', async () => {
  const { start, run, discord, dataDir } = await host();
  const first = await start();
  expect(first.output.stdout).toContain(dataDir);
  expect(first.output.stdout).toContain(`client_id=${discord.bot.id}`);
  expect(await run().ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*DATA_DIR.*\n$/) });
});

test('a pet lives on after the bot is killed', async () => {
  const { start, player } = await host();
  const ana = player();
  const first = await start();
  const pet = await ana.press(await ana.adopt(), 'pet:feed');
  first.child.kill('SIGKILL');
  await first.ended;
  await start();
  expect(figure(await ana.press(pet, 'pet:feed'), 'Age')).toBe(2);
  expect(pet.files).toHaveLength(1);
});

test('"report" reads a log while the bot is running', async () => {
  const { start, run, player } = await host();
  await start();
  await player().fight('ana');
  expect(JSON.parse((await run(['report', 'ana', '--json']).ended).stdout).battles).toBe(1);
});

test.runIf(hasSignals).each(['SIGTERM', 'SIGHUP'])(
  'it saves and leaves on %s, and has never shown its token',
  async (signal) => {
    const { start, player, discord } = await host();
    const { child, ended } = await start();
    const race = await player().run('f1 start');
    child.kill(signal);
    const { code, stdout, stderr } = await ended;
    expect(code).toBe(0);
    expect(race.content).toContain('Paused');
    expect(stdout + stderr).not.toContain(discord.token);
  },
);

test("its log says what is running, and an error's stack names the source's own line", async () => {
  const { run, player, dataDir } = await host();
  const { child, ended } = await run([], { TZ: 'America/Sao_Paulo' }).until('is online');
  const other = new Database(join(dataDir, 'fliperama.db'));
  other.exec('BEGIN IMMEDIATE');
  await player().adopt();
  other.close();
  child.kill('SIGTERM');
  const { stdout, stderr } = await ended;
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(stdout).toContain(`Fliperama ${version} on Node ${process.versions.node}`);
  expect(stdout).toMatch(/America\/Sao_Paulo, where it is [\d-]+ \d\d:\d\d/);
  const source = readFileSync('src/storage/database.ts', 'utf8').split('\n');
  const line = source.findIndex((each) => each.includes("exec('BEGIN IMMEDIATE')")) + 1;
  expect(stderr).toContain(`(src/storage/database.ts:${line}:`);
  expect(stderr).not.toContain('bundle');
});

test.runIf(hasSignals)("it saves and leaves when a signal to npm start ends only npm's shell", async () => {
  const { run, player } = await host();
  const npm = { npm_lifecycle_script: JSON.parse(readFileSync('package.json', 'utf8')).scripts.start };
  const shell = ['/bin/sh', '-c', '"$0" "$1"; exit', process.execPath];
  const { child, ended } = await run([], npm, shell).until('is online');
  const race = await player().run('f1 start');
  child.kill('SIGTERM');
  await ended;
  expect(race.content).toContain('Paused');
});

test('it plays on when its log is a closed pipe', async () => {
  const { run, player, discord } = await host();
  const { child, output } = await run([]).until('is online');
  expect(output.stdout).toContain('integration_type=1');
  child.stderr.destroy();
  const unlucky = player();
  await new Promise((refused) => {
    discord.sabotage = () => {
      discord.sabotage = () => undefined;
      refused();
      return new Refusal(404, 10062, 'Unknown interaction');
    };
    discord.command(unlucky.user, 'help');
  });
  expect(figure(await player().adopt(), 'Age')).toBe(0);
});

test.runIf(canDeleteOpenFiles)('it stops, and says why, when its lock is deleted', async () => {
  const { start, dataDir } = await host();
  const { ended } = await start();
  unlinkSync(join(dataDir, 'fliperama.lock'));
  expect(await ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/fliperama.lock in DATA_DIR .* deleted/),
  });
});

test('a gateway that Discord closes for good ends it, with the races saved', async () => {
  const { start, player, discord } = await host();
  const { ended } = await start();
  const race = await player().run('f1 start');
  discord.dropGateway(4004);
  expect(await ended).toMatchObject({ code: 1, stderr: expect.stringContaining('DISCORD_TOKEN') });
  expect(race.content).toContain('Paused');
});

test('F1_TICK_MS and COMMANDS_PER_MINUTE reach the games', async () => {
  const { run, player } = await host();
  await run([], { F1_TICK_MS: '1500', COMMANDS_PER_MINUTE: '1' }).until('is online');
  const ana = player();
  const askedAt = performance.now();
  const race = await ana.run('f1 start');
  await vi.waitFor(() => expect(race.revision).toBeGreaterThan(1));
  // A busy machine can only make the first tick later.
  expect(performance.now() - askedAt).toBeGreaterThan(1400);
  expect((await ana.run('help')).content).toContain('Try again in');
});

test('HEALTH_ADDRESS must be free, and then follows the gateway', async () => {
  const { run, discord, player } = await host();
  const squatter = createServer();
  const origin = await listen(squatter, 0);
  const settings = { HEALTH_ADDRESS: new URL(origin).port };
  expect(await run([], settings).ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^HEALTH_ADDRESS .*\n$/),
  });
  await close(squatter);

  await run([], settings).until('is online');
  await player().adopt();
  const well = await fetch(`${origin}/healthz`);
  expect([well.status, await well.json()]).toMatchObject([200, { ok: true, interactions: { fresh: 1 } }]);
  expect((await fetch(origin)).status).toBe(404);
  discord.sabotage = () => 'reset';
  discord.dropGateway(1000);
  await vi.waitFor(async () => expect((await fetch(`${origin}/healthz`)).status).toBe(503));
});

test('a rejected token ends it with one line that names the setting', async () => {
  const { run, refusals, dataDir } = await host();
  writeFileSync(join(dataDir, '.env'), 'DISCORD_TOKEN=mistyped');
  const { code, stderr } = await run().ended;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^DISCORD_TOKEN (?!.*mistyped).*\n$/)]);
  expect(refusals.splice(0)).toEqual(['401: Unauthorized']);
});

test('with no token it starts the playground, except in production', async () => {
  const { run, dataDir } = await host();
  writeFileSync(join(dataDir, '.env'), 'DISCORD_TOKEN=\n');
  const refused = await run([], { NODE_ENV: 'production' }).ended;
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('DISCORD_TOKEN') });
  const { output } = await run().until('http://');
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout);
  expect(await (await fetch(url)).text()).toContain('Fliperama');
  expect(output.stdout).toContain(join(dataDir, 'temp', 'playground'));
});

test('with its token in .env.txt, it says first that it is not on Discord, and why', async () => {
  const { run, dataDir } = await host();
  renameSync(join(dataDir, '.env'), join(dataDir, '.env.txt'));
  const { output } = await run().until('http://');
  expect(output.stdout.split('\n')[1]).toMatch(/^The bot is NOT on Discord.* \.env\.txt, .*Rename/);
  expect(output.stdout).not.toContain('Play at');
});

test('it says whether its database is new', async () => {
  const { start } = await host();
  const first = await start();
  expect(first.output.stdout).toContain('the database is new');
  first.child.kill();
  await first.ended;
  expect((await start()).output.stdout).toContain('the database was there already');
});

test.each([
  ['erase', '111111111111111111'],
  ['nickname', 'ana', '111111111111111111'],
])('"%s" cannot change the sessions that a running bot has in memory', async (...args) => {
  const { start, run } = await host();
  await start();
  expect(await run(args).ended).toMatchObject({ code: 1, stderr: expect.stringContaining('is in use') });
});

test('it writes nothing while nobody plays, or asks how it is', async () => {
  const { run, dataDir } = await host();
  const spare = createServer();
  const { port } = new URL(await listen(spare, 0));
  await close(spare);
  await run([], { HEALTH_ADDRESS: port }).until('is online');
  const written = () => statSync(join(dataDir, 'fliperama.db-wal')).size;
  const before = written();
  await sleep(2500);
  // Housekeeping may have emptied the file.
  expect(written()).toBeLessThanOrEqual(before);
});

test.runIf(hasSignals)('it stops cleanly when the gateway is slow to close', async () => {
  const { start, discord } = await host();
  const { child, ended } = await start();
  discord.gateway.sockets.get(0).pause();
  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ code: 0, stderr: expect.not.stringContaining('Error') });
});

test.runIf(hasSignals)('it stops while it is still trying its first login', async () => {
  const { run, discord } = await host();
  discord.sabotage = () => new Refusal(503, 0, 'Service Unavailable');
  const { child, ended } = run();
  await once(child.stderr, 'data');
  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ code: 0, stderr: expect.stringMatching(/^.*cannot be reached.*\n$/) });
});

test('it has help and a version, and names what it does not understand', async () => {
  const { run } = await host();
  const lines = ['--help', '--version', 'dance', '--loud', 'backup a b'];
  const ends = await Promise.all(lines.map((line) => run(line.split(' ')).ended));
  expect(ends.map(({ code, stdout, stderr }) => [code, stdout + stderr])).toEqual([
    [0, expect.stringContaining('Usage')],
    [0, `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`],
    [1, expect.stringContaining('"dance" is not a command')],
    [1, expect.stringContaining('--loud')],
    [1, expect.stringContaining('"b" is one argument too many')],
  ]);
});

test("of Node's warnings, only the one about its SQLite is hidden", async () => {
  const { run } = await host();
  const warn = `data:text/javascript,process.once('beforeExit', () => {
    process.emitWarning('SQLite is an experimental feature', 'ExperimentalWarning');
    process.emitWarning('Something else is amiss');
  })`;
  const { stderr } = await run(['--version'], {}, [process.execPath, '--import', warn]).ended;
  expect(stderr).toContain('Something else is amiss');
  expect(stderr).not.toContain('SQLite');
});
