import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/cli/config.ts';

test('no setting is needed, and an empty one is unset', () => {
  expect(readConfig({ DISCORD_TOKEN: '', PORT: ' ', F1_TICK_MS: '' })).toEqual({
    token: undefined,
    guildId: undefined,
    apiUrl: 'https://discord.com/api',
    dataDir: resolve('temp'),
    backupsKept: 7,
    port: undefined,
    tickMs: 1000,
    commandsPerMinute: 30,
    logLevel: 'info',
    production: false,
  });
});

test('values at their limits are taken', () => {
  expect(
    readConfig({ F1_TICK_MS: '500', PORT: '65535', DISCORD_API_URL: 'http://127.0.0.1:1/api/' }),
  ).toMatchObject({
    tickMs: 500,
    port: 65_535,
    apiUrl: 'http://127.0.0.1:1/api',
  });
});

test('quotes that Docker leaves around a value are not part of it', () => {
  expect(readConfig({ DISCORD_TOKEN: '"Bot a.b"', DATA_DIR: "'/my data'", PORT: '""' })).toMatchObject({
    token: 'a.b',
    dataDir: resolve('/my data'),
    port: undefined,
  });
});

test.each([
  ['8080', '127.0.0.1'],
  ['0.0.0.0:8080', '0.0.0.0'],
  ['localhost:8080', 'localhost'],
  ['[::1]:8080', '::1'],
])('HEALTH_ADDRESS=%s is on %s', (HEALTH_ADDRESS, host) => {
  expect(readConfig({ HEALTH_ADDRESS }).healthAddress).toEqual({ host, port: 8080 });
});

test.each([
  ['F1_TICK_MS', '499'],
  ['F1_TICK_MS', 'fast'],
  ['COMMANDS_PER_MINUTE', '-1'],
  ['BACKUPS_KEPT', 'all'],
  ['PORT', '65536'],
  ['PORT', '1.5'],
  ['LOG_LEVEL', 'loud'],
  ['DATA_DIR', '~/arcade'],
  ['DATA_DIR', '%APPDATA%/arcade'],
  ['DATA_DIR', 'bots\new'],
  ['HEALTH_ADDRESS', 'localhost'],
  ['HEALTH_ADDRESS', 'http://localhost:80'],
  ['HEALTH_ADDRESS', '70000'],
  ['DISCORD_GUILD_ID', 'my server'],
  ['DISCORD_API_URL', 'discord'],
  ['DISCORD_API_URL', 'http://127.0.0.1/api/v10'],
  ['DISCORD_TOKEN', 'two secrets'],
])('%s=%s is refused in one line that names the setting and not its value', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*${value})[^\\n]+$`));
});
