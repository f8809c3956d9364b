import { addAbortListener, once } from 'node:events';
import { createServer } from 'node:http';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { HOUR_MS, MINUTE_MS } from '../../../src/calendar.ts';
import { Connection } from '../../../src/discord/connection/connection.ts';
import { DiscordClock } from '../../../src/discord/discord-clock.ts';
import { Refusal } from '../../../src/playground/discord/refusal.ts';
import { listen } from '../../../src/playground/loopback.ts';
import { openArcade, openWorld } from '../../support/arcade.ts';
import { recordingLogger } from '../../support/logger.ts';
import { openStore } from '../../support/store.ts';

// The bot's waits follow the fake clock, which also runs by itself. discord.js's own pauses stay real.
const { setTimeout: reallySleep } = await vi.importActual('node:timers/promises');
vi.mock('node:timers/promises', async (original) => ({
  ...(await original()),
  setTimeout: (ms, value, { signal } = {}) =>
    new Promise((resolve, reject) => {
      const listener = signal && addAbortListener(signal, () => reject(signal.reason));
      setTimeout(() => {
        listener?.[Symbol.dispose]();
        resolve(value);
      }, ms);
    }),
}));
beforeEach(() => {
  const now = Date.now();
  const toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance', 'Date'];
  vi.useRealTimers();
  vi.useFakeTimers({ now, toFake, shouldAdvanceTime: true });
});

/** discord.js tries again after half a second, so a client that is still alive shows itself within this. */
const NEXT_TRY_MS = 700;
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

async function connect(prepare = (_discord) => {}) {
  const { discord } = await openWorld();
  prepare(discord);
  const { logger, lines } = recordingLogger();
  const listeners = { interaction: vi.fn(), dropped: vi.fn(), connected: vi.fn(), fatal: vi.fn() };
  const clock = new DiscordClock(logger);
  const connection = new Connection(discord.apiUrl, clock, logger, listeners);
  onTestFinished(() => connection.close());
  const definitions = [{ name: 'play', description: 'Play' }];
  const opened = connection.open(discord.token, { definitions, settings: openStore().storage.settings });
  opened.catch(() => {});
  const said = () => lines.map((line) => JSON.parse(line).msg);
  return { discord, connection, opened, lines, said, clock, ...listeners };
}

const failing = (sabotage) => (discord) => Object.assign(discord, { sabotage });

/** A refusal that is not in Discord's words. */
const fromProxy = (status) => Object.assign(new Refusal(status, 0, 'No'), { code: undefined });

/** Ways for a gateway's address to be broken. Each sets up the server that listens there. */
const BREAKAGES = {
  'answers 503': (server) => server.on('request', (_, response) => response.writeHead(503).end()),
  'never ends the handshake': (server) => server.on('upgrade', () => {}),
  'never says hello': (server) => new WebSocketServer({ server }),
  'says hello and no more': (server) =>
    new WebSocketServer({ server }).on('connection', (socket) =>
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: HOUR_MS } })),
    ),
};

async function brokenAddress(breakage) {
  const server = createServer();
  BREAKAGES[breakage](server);
  const sockets = [];
  server.on('connection', (socket) => sockets.push(socket.on('error', () => {})));
  const url = (await listen(server, 0)).replace('http', 'ws');
  const hangUp = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    hangUp();
    server.close();
  });
  async function laterTries() {
    const before = sockets.length;
    hangUp();
    await reallySleep(NEXT_TRY_MS);
    return sockets.length - before;
  }
  return { url, tried: once(server, 'connection'), laterTries };
}

describe('a first login', () => {
  test('registers the commands and brings the bot up', async () => {
    const { connection, opened, discord } = await connect();
    expect(connection.up).toBe(false);
    await opened;
    expect(connection.up).toBe(true);
    expect(discord.commands).toHaveLength(1);
  });

  test("passes on Discord's clock", async () => {
    const { opened, clock } = await connect();
    await opened;
    expect(clock.agreesWithinADay).toBe(true);
  });

  test('never reaches the gateway if Discord refuses the commands, and says why', async () => {
    const asked = [];
    const { opened } = await connect(
      failing(({ method, path }) => {
        asked.push(path[0]);
        return method === 'PUT' ? Refusal.invalid('too long') : undefined;
      }),
    );
    await expect(opened).rejects.toThrow('400 Invalid Form Body: too long');
    expect(asked).not.toContain('gateway');
  });

  describe.each(['applications', 'gateway'])('whose request for /%s', (route) => {
    test.each([
      ['a 503', new Refusal(503, 0, 'Service Unavailable')],
      ['a reset', 'reset'],
      ["Cloudflare's 403", new Refusal(403, 40333, 'internal network error')],
      ["a proxy's 401", fromProxy(401)],
    ])('meets %s is tried again', async (_, fate) => {
      const fates = [fate];
      const { opened, discord, said } = await connect(
        failing(({ path }) => (path[0] === route ? fates.shift() : undefined)),
      );
      await opened;
      expect(discord.connectedShards).toBe(1);
      expect(said()).toEqual([expect.stringContaining('Discord cannot be reached')]);
    });
  });

  test.each(Object.keys(BREAKAGES))('at an address that %s is given up for another', async (breakage) => {
    const address = await brokenAddress(breakage);
    const { opened, discord, connection } = await connect((own) => (own.gatewayAddress = address.url));
    await address.tried;
    discord.gatewayAddress = undefined;
    await pass(MINUTE_MS);
    await opened;
    expect(await address.laterTries()).toBe(0);
    expect(connection.up).toBe(true);
  });

  test.each(Object.keys(BREAKAGES))('at an address that %s ends at a stop', async (breakage) => {
    const address = await brokenAddress(breakage);
    const { opened, connection } = await connect((own) => (own.gatewayAddress = address.url));
    await address.tried;
    await connection.close();
    await expect(opened).rejects.toThrow('aborted');
    await pass(MINUTE_MS);
    expect(await address.laterTries()).toBe(0);
  });

  test.each([
    ['the bot', 1],
    ['its client', 2],
  ])('never connects after a stop that came while %s asked for the address', async (_, nth) => {
    const address = await brokenAddress('never says hello');
    let asked = 0;
    const { opened, connection } = await connect((discord) => {
      discord.gatewayAddress = address.url;
      discord.sabotage = ({ path }) => path[0] === 'gateway' && ++asked === nth && connection.close();
    });
    await expect(opened).rejects.toThrow('aborted');
    expect(await address.laterTries()).toBe(0);
  });

  test('sits out a rate limit of hours, says so, and does not hold up a stop', async () => {
    const limit = vi.fn(() => Refusal.rateLimited(22.5 * HOUR_MS));
    const { opened, lines, connection } = await connect(failing(limit));
    await vi.waitFor(() => expect(lines).toEqual([expect.stringMatching(/rate limit.*waiting 135\d min/)]));
    await pass(HOUR_MS);
    await connection.close();
    await expect(opened).rejects.toThrow('aborted');
    expect(limit).toHaveBeenCalledTimes(1);
  });

  test('of many shards may take longer than a minute', async () => {
    const { opened, discord, said } = await connect((own) => Object.assign(own, { shards: 15, buckets: 1 }));
    for (let shards = 1; shards < 15; shards++) {
      await vi.waitFor(() => expect(discord.connectedShards).toBeGreaterThanOrEqual(shards));
      await pass(5000);
    }
    await opened;
    expect(said()).toEqual([]);
  });
});

describe('a bot that has been up', () => {
  /** Logs in, loses the gateway, and tries to resume at a broken address. */
  async function cutOff(breakage, shards = 1) {
    const address = await brokenAddress(breakage);
    const bot = await connect((own) => Object.assign(own, { shards, resumeAddress: address.url }));
    await bot.opened;
    bot.discord.gateway.sockets.get(shards - 1).close(4000);
    await address.tried;
    return { ...bot, address, isBack: () => vi.waitFor(() => expect(bot.connection.up).toBe(true)) };
  }

  test('pauses no race and logs nothing at a routine reconnect, which needs nothing of the API', async () => {
    const { opened, discord, connection, connected, dropped, lines } = await connect();
    await opened;
    // The clock stands still, so that a busy machine cannot make the reconnect a slow one.
    vi.setTimerTickMode('manual');
    discord.sabotage = () => new Refusal(401, 0, 'Unauthorized');
    discord.dropGateway();
    while (connected.mock.calls.length < 2) await reallySleep(10);
    await pass(2 * MINUTE_MS);
    expect(connection.up).toBe(true);
    expect(dropped).not.toHaveBeenCalled();
    expect(lines).toEqual([]);
  });

  test.each(Object.keys(BREAKAGES))('logs in afresh when its resume address %s', async (breakage) => {
    const { address, isBack, connection } = await cutOff(breakage);
    await pass(MINUTE_MS);
    await isBack();
    expect(await address.laterTries()).toBe(0);
    expect(connection.up).toBe(true);
  });

  test('tells the host of the loss, the fresh login and the return', async () => {
    const { isBack, said } = await cutOff('answers 503');
    await pass(MINUTE_MS);
    await isBack();
    expect(said()).toEqual([
      'The gateway is down; trying again',
      'The gateway has been down for a minute; logging in afresh',
      'The gateway is back',
    ]);
  });

  test('logs in afresh when a resume on the open socket is never answered', async () => {
    const { opened, discord, connected } = await connect();
    await opened;
    const socket = discord.gateway.sockets.get(0).removeAllListeners('message');
    socket.send(JSON.stringify({ op: 9, d: true }));
    await once(socket, 'message');
    await pass(MINUTE_MS);
    await vi.waitFor(() => expect(connected).toHaveBeenCalledTimes(2));
  });

  test('waits for no shard that Discord has since done away with', async () => {
    const { discord, isBack, connected } = await cutOff('answers 503', 2);
    discord.shards = 1;
    connected.mockClear();
    await pass(MINUTE_MS);
    await isBack();
    expect(connected.mock.calls).toEqual([[0], [1]]);
  });

  test('ends when its token was reset while it was away', async () => {
    const { discord, fatal } = await cutOff('answers 503');
    discord.sabotage = () => new Refusal(401, 0, '401: Unauthorized');
    await pass(MINUTE_MS);
    await vi.waitFor(() => expect(fatal.mock.lastCall[0].message).toContain('DISCORD_TOKEN was rejected'));
  });

  test.each([
    [4004, 'DISCORD_TOKEN was rejected'],
    [4014, '4014 (DisallowedIntents)'],
  ])('ends at close code %i, and names it', async (code, cause) => {
    const { opened, discord, fatal } = await connect();
    await opened;
    discord.dropGateway(code);
    await vi.waitFor(() => expect(fatal.mock.lastCall[0].message).toContain(cause));
  });

  test('posts in a channel after a fresh login', async () => {
    const address = await brokenAddress('answers 503');
    const { discord, bot, player } = await openArcade({ discord: { resumeAddress: address.url } });
    discord.dropGateway();
    await address.tried;
    await pass(MINUTE_MS);
    await vi.waitFor(() => expect(bot.health().gatewayUp).toBe(true));
    await player({ moderator: true }).run('arcade home');
    expect(discord.channels.posts).toHaveLength(1);
  });
});
