import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { GRACE_MS, Outage } from '../../../src/discord/connection/outage.ts';
import { LONGEST_PAUSE_MS } from '../../../src/discord/connection/retry.ts';
import { Shard } from '../../../src/discord/connection/shard.ts';
import { DEADLINE_MS } from '../../../src/discord/connection/socket.ts';
import { recordingLogger } from '../../support/logger.ts';

const DAY_MS = 86_400_000;
const [IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO] = [2, 6, 7, 9, 10];

const send = (socket, packet) => socket.send(JSON.stringify(packet));

async function until(happened) {
  while (!happened()) await setImmediate();
}

/** A gateway on loopback, whose handshake and whose answer to a login a test can replace with `faults`. */
async function openGateway(faults) {
  const verifyClient = ({ req }, done) => {
    gateway.tries++;
    if (gateway.faults.handshake) gateway.faults.handshake(req.socket, done);
    else done(true);
  };
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, verifyClient });
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const url = `ws://127.0.0.1:${server.address().port}`;
  const gateway = { url, faults, tries: 0, asked: [], sockets: server.clients };
  server.on('connection', (socket) => {
    send(socket, { op: HELLO, d: { heartbeat_interval: 20 * DAY_MS } });
    socket.on('message', (data) => {
      const { op } = JSON.parse(data);
      if (op !== IDENTIFY && op !== RESUME) return;
      gateway.asked.push(op);
      const d = { session_id: 's', resume_gateway_url: url };
      const accept = () => send(socket, { op: 0, s: 1, t: op === RESUME ? 'RESUMED' : 'READY', d });
      if (gateway.faults.login) gateway.faults.login(socket, accept);
      else accept();
    });
  });
  return gateway;
}

/** A shard on such a gateway, with a fake clock. */
async function run(faults = {}) {
  const gateway = await openGateway(faults);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const failures = vi.spyOn(Outage.prototype, 'failed');
  const { logger, lines } = recordingLogger();
  const [stopping, dropped, waitForLogin] = [new AbortController(), vi.fn(), vi.fn()];
  const shard = new Shard(0, {
    logger,
    signal: stopping.signal,
    listeners: { dropped, connected: vi.fn() },
    options: { gatewayInformation: gateway, version: '10', encoding: 'json', shardCount: 1 },
    waitForIdentify: async () => {},
    waitForLogin,
    askStatus: async () => ({}),
  });
  async function stop() {
    stopping.abort();
    await shard.close();
  }
  onTestFinished(async () => {
    await stop();
    failures.mockRestore();
    vi.useRealTimers();
  });
  return {
    gateway,
    shard,
    dropped,
    waitForLogin,
    stop,
    ended: shard.run(() => {}).catch((error) => error),
    said: () => lines.map((line) => JSON.parse(line)).map(({ msg, cause }) => cause ?? msg),
    /** Waits for this many failures in all, and then for the pause after the last to have begun. */
    failed: (count) => until(() => failures.mock.calls.length >= count).then(() => setImmediate()),
  };
}

describe('a gateway that keeps failing', () => {
  const PAUSES = [500, 1000, 2000, 4000, 8000, 16_000, 32_000, 64_000, 120_000, 120_000];

  test.each([
    ['with 520', { handshake: (_, done) => done(false, 520, 'Unknown') }, '520'],
    ['with resets', { handshake: (socket) => socket.resetAndDestroy() }, 'reset'],
    ['with op 9', { login: (socket) => send(socket, { op: INVALID_SESSION, d: false }) }, 'Invalid session'],
  ])(
    '%s is tried ever more slowly, with one line for the loss and one for the return',
    async (_, faults, cause) => {
      const { gateway, shard, failed, said, dropped, waitForLogin } = await run(faults);
      for (const [index, pause] of PAUSES.entries()) {
        await failed(index + 1);
        await vi.advanceTimersByTimeAsync(pause - 1);
        expect(waitForLogin).toHaveBeenCalledTimes(index + 1);
        if (index === PAUSES.length - 1) gateway.faults = {};
        await vi.advanceTimersByTimeAsync(1);
      }
      await until(() => shard.up);
      expect(said()).toEqual([expect.stringContaining(cause), 'The gateway is back']);
      expect([gateway.tries, dropped.mock.calls]).toEqual([PAUSES.length + 1, [[0]]]);
    },
  );

  test('just after each login is no reason to hurry', async () => {
    const { waitForLogin, failed } = await run({ login: (socket, accept) => [accept(), socket.close(1000)] });
    for (const [index, pause] of PAUSES.entries()) {
      await failed(index + 1);
      await vi.advanceTimersByTimeAsync(pause - 1);
      expect(waitForLogin).toHaveBeenCalledTimes(index + 1);
      await vi.advanceTimersByTimeAsync(1);
    }
  });

  test("cannot spend a day's logins", () => {
    expect(DAY_MS / LONGEST_PAUSE_MS).toBeLessThan(1000);
  });

  test('is left alone once the bot has stopped', async () => {
    const { gateway, failed, stop, ended } = await run({ handshake: (socket) => socket.resetAndDestroy() });
    await failed(1);
    await stop();
    expect([(await ended).name, vi.getTimerCount(), gateway.tries]).toEqual(['AbortError', 0, 1]);
  });
});

test('a routine reconnect resumes at once, pauses no race and is not logged', async () => {
  const { gateway, shard, said, dropped } = await run();
  await until(() => shard.up);
  await vi.advanceTimersByTimeAsync(LONGEST_PAUSE_MS);
  for (const socket of gateway.sockets) send(socket, { op: RECONNECT });
  await until(() => gateway.asked.length === 2 && shard.up);
  await vi.advanceTimersByTimeAsync(GRACE_MS);
  expect([gateway.asked, said(), dropped.mock.calls]).toEqual([[IDENTIFY, RESUME], [], []]);
});

test('a session that cannot be resumed is given up for a new one', async () => {
  const { gateway, shard, failed } = await run();
  await until(() => shard.up);
  gateway.faults = { login: (socket) => socket.close(4000) };
  for (const socket of gateway.sockets) socket.close(4000);
  for (let count = 1; count <= 5; count++) {
    await failed(count);
    await vi.advanceTimersByTimeAsync(250 * 2 ** count);
  }
  await failed(6);
  expect(gateway.asked).toEqual([IDENTIFY, RESUME, RESUME, RESUME, RESUME, IDENTIFY]);
});

test('a resume that never ends is given up for a new login', async () => {
  const { gateway, shard, failed } = await run();
  await until(() => shard.up);
  await vi.advanceTimersByTimeAsync(LONGEST_PAUSE_MS);
  gateway.faults = { login: () => {} };
  for (const socket of gateway.sockets) socket.close(4000);
  await until(() => gateway.asked.length === 2);
  gateway.faults = {};
  await vi.advanceTimersByTimeAsync(DEADLINE_MS);
  await failed(2);
  await vi.advanceTimersByTimeAsync(500);
  await until(() => shard.up);
  expect(gateway.asked).toEqual([IDENTIFY, RESUME, IDENTIFY]);
});

test('a connection that is never greeted is given up', async () => {
  const { gateway, failed, said } = await run({ handshake: () => {} });
  await until(() => gateway.tries === 1);
  gateway.faults = { handshake: (socket) => socket.resetAndDestroy() };
  await vi.advanceTimersByTimeAsync(DEADLINE_MS);
  await failed(1);
  await vi.advanceTimersByTimeAsync(500);
  await failed(2);
  expect(gateway.tries).toBe(2);
  expect(said()).toEqual([]);
});

test('a handshake that is given up is hung up, so that it cannot fail later with nobody listening', async () => {
  let held;
  const { failed } = await run({ handshake: (socket) => (held = socket.resume()) });
  await until(() => held);
  const hungUp = once(held, 'end');
  await vi.advanceTimersByTimeAsync(DEADLINE_MS);
  await failed(1);
  await expect(hungUp).resolves.toEqual([]);
  held.destroy();
});

test('a resume that is turned down as worth another try waits for that try', async () => {
  const { gateway, shard, failed } = await run();
  await until(() => shard.up);
  gateway.faults = { login: (socket) => send(socket, { op: INVALID_SESSION, d: true }) };
  for (const socket of gateway.sockets) socket.close(4000);
  await failed(1);
  await vi.advanceTimersByTimeAsync(500);
  await failed(2);
  expect(gateway.asked).toEqual([IDENTIFY, RESUME]);
});

test.each([
  [4004, 'DISCORD_TOKEN was rejected'],
  [4014, '4014 (DisallowedIntents)'],
])('close code %i is never tried again', async (code, cause) => {
  const { gateway, ended } = await run({ login: (socket) => socket.close(code) });
  expect((await ended).message).toContain(cause);
  await until(() => gateway.sockets.size === 0);
  expect([vi.getTimerCount(), gateway.tries]).toEqual([0, 1]);
});

test('a stop in the middle of a handshake leaves no socket, and spends no login', async () => {
  let finish;
  const { gateway, stop } = await run({ handshake: (_, done) => (finish = done) });
  await until(() => finish);
  const stopped = stop();
  finish(true);
  await stopped;
  await until(() => gateway.sockets.size === 0);
  expect(gateway.asked).toEqual([]);
});
