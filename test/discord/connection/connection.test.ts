import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../../src/discord/connection/connection.ts';
import { DiscordClock } from '../../../src/discord/discord-clock.ts';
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
    fatal: vi.fn(),
  };
  const clock = new DiscordClock(logger);
  const connection = new Connection(discord.apiUrl, clock, logger, listeners);
  onTestFinished(() => connection.close());
  const definitions = [{ name: 'play', description: 'Play' }];
  const opened = connection.open(discord.token, { definitions, settings: openStore().storage.settings });
  opened.catch(() => {});
  return { discord, connection, opened, lines, clock, ...listeners };
}

test("it registers, logs in, and passes on Discord's clock", async () => {
  const { connection, opened, clock, discord } = await connect();
  expect(connection.up).toBe(false);
  await opened;
  expect([connection.up, discord.commands.length]).toEqual([true, 1]);
  expect(clock.agreesWithinADay).toBe(true);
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

test('a registration that meets a 502 and a reset is tried again', async () => {
  const fates = [new Refusal(502, 0, 'Bad Gateway'), 'reset'];
  const { opened, discord, connection } = await connect(({ path }) =>
    path[0] === 'applications' ? fates.shift() : undefined,
  );
  await opened;
  expect([fates, discord.connectedShards]).toEqual([[], 1]);
  await connection.close();
  expect(discord.connectedShards).toBe(0);
});

test('a rate limit of hours is told and sat out, and does not hold up a stop', async () => {
  const limit = vi.fn(() => Refusal.rateLimited(22.5 * HOUR_MS));
  const { opened, lines, connection } = await connect(limit);
  await vi.waitFor(() => expect(lines).toEqual([expect.stringMatching(/rate limit.*waiting 135\d min/)]));
  await connection.close();
  await expect(opened).rejects.toThrow('aborted');
  expect(limit).toHaveBeenCalledTimes(1);
});

test('a first login that fails is named in one line', async () => {
  const { opened } = await connect(({ path }) =>
    path[0] === 'gateway' ? new Refusal(502, 0, 'Bad Gateway') : undefined,
  );
  await expect(opened).rejects.toThrow(/^Could not register and log in \(502 .*DISCORD_API_URL\.$/);
});

test('a routine reconnect pauses no race, is not logged, and needs nothing of the API', async () => {
  const { opened, discord, connection, connected, dropped, lines } = await connect();
  await opened;
  discord.sabotage = () => new Refusal(401, 0, 'Unauthorized');
  discord.dropGateway();
  await vi.waitFor(() => expect(connection.up).toBe(false));
  await vi.waitFor(() => expect(connected.mock.calls).toEqual([[0], [0]]));
  expect([connection.up, dropped.mock.calls, lines]).toEqual([true, [], []]);
});

test.each([
  [4004, 'DISCORD_TOKEN was rejected'],
  [4014, '4014 (DisallowedIntents)'],
])('close code %i ends the bot, and is named', async (code, cause) => {
  const { opened, discord, fatal } = await connect();
  await opened;
  discord.dropGateway(code);
  await vi.waitFor(() => expect(fatal.mock.lastCall[0].message).toContain(cause));
});
