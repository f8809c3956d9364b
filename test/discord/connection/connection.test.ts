import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../../src/discord/connection/connection.ts';
import { Gateway } from '../../../src/discord/connection/gateway.ts';
import { Refusal } from '../../../src/playground/discord/refusal.ts';
import { openWorld } from '../../support/arcade.ts';
import { recordingLogger } from '../../support/logger.ts';
import { openStore } from '../../support/store.ts';

const HOUR_MS = 3_600_000;

async function connect(sabotage = (_call) => undefined) {
  const { discord } = await openWorld();
  discord.sabotage = sabotage;
  const { logger, lines } = recordingLogger();
  const listeners = {
    interaction: vi.fn(),
    dropped: vi.fn(),
    connected: vi.fn(),
    clock: vi.fn(),
    fatal: vi.fn(),
  };
  const connection = new Connection(discord.token, discord.apiUrl, logger, listeners);
  onTestFinished(() => connection.close());
  const definitions = [{ name: 'play', description: 'Play' }];
  const opened = connection.open({ definitions, settings: openStore().storage.settings });
  opened.catch(() => {});
  return { discord, connection, opened, lines, ...listeners };
}

test("it registers, logs in, and passes on Discord's clock", async () => {
  const { connection, opened, clock, discord } = await connect();
  expect(connection.up).toBe(false);
  await opened;
  expect([connection.up, discord.commands.length]).toEqual([true, 1]);
  expect(clock.mock.lastCall[0] / HOUR_MS).toBeCloseTo(Date.now() / HOUR_MS, 1);
});

test('a refused registration is named, and never reaches the gateway', async () => {
  const asked = [];
  const { opened } = await connect(({ method, path }) => {
    asked.push(path[0]);
    return method === 'PUT' ? Refusal.invalid('too long') : undefined;
  });
  await expect(opened).rejects.toThrow('400 Invalid Form Body: too long');
  expect(asked).not.toContain('gateway');
});

test.each(['applications', 'gateway'])('a 502 and a reset from /%s are tried again', async (route) => {
  const fates = [new Refusal(502, 0, 'Bad Gateway'), 'reset'];
  const { opened, discord, connection } = await connect(({ path }) =>
    path[0] === route ? fates.shift() : undefined,
  );
  await opened;
  expect([fates, discord.gateway.connectedShards]).toEqual([[], 1]);
  await connection.close();
  expect(discord.gateway.connectedShards).toBe(0);
});

test('a rate limit of hours is told and sat out, and does not hold up a stop', async () => {
  const limit = vi.fn(() => Refusal.rateLimited(22.5 * HOUR_MS));
  const { opened, lines, connection } = await connect(limit);
  await vi.waitFor(() => expect(lines).toEqual([expect.stringMatching(/rate limit.*waiting 22 h 30 min/)]));
  await connection.close();
  await expect(opened).rejects.toThrow('aborted');
  expect(limit).toHaveBeenCalledTimes(1);
});

test.each([
  ['logs in again despite a 403', 4007, new Refusal(403, 40_333, 'internal network error')],
  ["resumes despite a proxy's 401", 4000, new Refusal(401, 0, 'Unauthorized')],
  ['resumes despite a rate limit of hours', 4000, Refusal.rateLimited(22 * HOUR_MS)],
])('a bot that has been up %s', async (_, closeCode, fate) => {
  const { opened, discord, connection, fatal } = await connect();
  await opened;
  discord.sabotage = vi.fn(() => fate);
  discord.gateway.drop(closeCode);
  await vi.waitFor(() => expect(discord.sabotage).toHaveBeenCalled());
  await vi.waitFor(() => expect(connection.up).toBe(true));
  expect(fatal).not.toHaveBeenCalled();
});

test('a fatal close is reported', async () => {
  const { opened, discord, fatal } = await connect();
  await opened;
  discord.gateway.drop(4004);
  await vi.waitFor(() => expect(fatal.mock.lastCall[0].message).toContain('DISCORD_TOKEN'));
});

test.each([
  [24, 'waiting 30 min'],
  [0, 'waiting 12 h 0 min'],
])('with %i logins left for half a day, the next one is rationed', async (remaining, wait) => {
  const logins = { total: 1000, remaining, reset_after: 12 * HOUR_MS };
  const manager = {
    options: { buildIdentifyThrottler: () => ({}) },
    getShardCount: () => 1,
    fetchGatewayInformation: async () => ({}),
  };
  const { logger, lines } = recordingLogger();
  const stopping = new AbortController();
  const askStatus = async () => ({ logins });
  const gateway = new Gateway(manager, { logger, signal: stopping.signal, askStatus, gaveUp: () => {} });
  await gateway.spawn([0]);
  const connected = gateway.connect();
  await vi.waitFor(() => expect(lines).toEqual([expect.stringMatching(`Only ${remaining} .* ${wait}`)]));
  stopping.abort();
  await expect(connected).rejects.toThrow('aborted');
});
