import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SETTING_NAMES } from '../../src/cli/config.ts';
import { loadEnvironment } from '../../src/cli/environment.ts';
import { tempFolder } from '../support/folder.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');

function warningsOf(dotenv, environment = {}, file = '.env') {
  const folder = tempFolder();
  writeFileSync(join(folder, file), dotenv);
  const unset = [...SETTING_NAMES, 'TOKEN', 'CLIENT_ID'].map((name) => [name, undefined]);
  const settings = { ...Object.fromEntries(unset), ...environment };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return loadEnvironment(join(folder, '.env'));
}

function load(dotenv, environment = {}) {
  warningsOf(dotenv, environment);
  return process.env;
}

describe('.env', () => {
  const LINE = 'DATA_DIR=José\r\n';

  test.each([
    ['UTF-8', LINE],
    ['UTF-8 with a mark', `\uFEFF${LINE}`],
    ['UTF-16', utf16(`\uFEFF${LINE}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${LINE}`).swap16()],
  ])('is read in %s', (_, bytes) => {
    expect(load(bytes).DATA_DIR).toBe('José');
  });

  test.each([
    ['a line that PowerShell appended', Buffer.concat([readFileSync('.env.example'), utf16(LINE)])],
    ['a value in Windows-1252', Buffer.from(LINE, 'latin1')],
  ])('with %s is refused by its cause', (_, bytes) => {
    expect(() => load(bytes)).toThrow('Save it again as UTF-8');
  });

  test('yields to the environment, unless that is empty', () => {
    expect(load(LINE, { DATA_DIR: 'given' }).DATA_DIR).toBe('given');
    expect(load(LINE, { DATA_DIR: '""' }).DATA_DIR).toBe('José');
  });
});

describe('a setting that was meant', () => {
  test.each([
    ['in a quoted line', '"DATA_DIR=bots" \r\n', 'bots'],
    ['with backslashes', String.raw`DATA_DIR="bots\new\records"`, String.raw`bots\new\records`],
    ['above the empty line of the example', `DATA_DIR=bots\n${readFileSync('.env.example', 'utf8')}`, 'bots'],
    ['before a comment', 'export DATA_DIR = bots # mine', 'bots'],
    ['with a # in its quotes', 'DATA_DIR="bots#1"', 'bots#1'],
  ])('%s takes effect without a word', (_, dotenv, value) => {
    expect(warningsOf(dotenv)).toEqual([]);
    expect(process.env.DATA_DIR).toBe(value);
  });

  test.each([
    ['TOKEN=secret', {}, 'Line 1 of .env sets TOKEN, which is not a setting. Did you mean DISCORD_TOKEN?'],
    ['CLIENT_ID=secret', {}, 'sets CLIENT_ID, which is not a setting'],
    ['\nsecret', {}, 'Line 2 of .env is ignored, because it is not written as NAME=value'],
    ['set DISCORD_TOKEN=secret', {}, 'not written as NAME=value'],
    ['DISCORD_TOKEN=secret\nDISCORD_TOKEN=other', {}, 'a later line sets DISCORD_TOKEN'],
    ['TZ=America/Sao_Paulo', { TZ: 'UTC' }, 'the environment sets TZ'],
    ['DATA_DIR=bots#secret', {}, 'ends DATA_DIR at its #'],
    ['', { BOT_TOKEN: 'secret' }, 'BOT_TOKEN is not a setting. Did you mean DISCORD_TOKEN?'],
    ['', { DISCROD_TOKEN: 'secret' }, 'Did you mean DISCORD_TOKEN?'],
    ['', { datadir: 'secret' }, 'Did you mean DATA_DIR?'],
    ['', { TIMEZONE: 'secret' }, 'Did you mean TZ?'],
  ])('in %j with %j gets a warning that quotes no value', (dotenv, environment, warning) => {
    const warnings = warningsOf(dotenv, environment);
    expect(warnings).toEqual([expect.stringContaining(warning)]);
    expect(warnings[0]).not.toContain('secret');
  });

  test.each(['.env.txt', '.env.example'])('in %s gets a warning', (file) => {
    expect(warningsOf('DISCORD_TOKEN=secret', {}, file)).toEqual([
      `DISCORD_TOKEN is set in ${file}, but only a file named .env is read.`,
    ]);
  });

  test("is not confused with another program's variable", () => {
    expect(warningsOf('DISCORD_TOKEN=a', { TOKEN: 'b', GITHUB_TOKEN: 'c', SORT: 'd' })).toEqual([]);
  });
});

describe('TZ', () => {
  test("is the machine's if it is empty, as in .env.example", () => {
    expect(load(readFileSync('.env.example'), { TZ: '' })).not.toHaveProperty('TZ');
  });

  test.each([
    ['America/Sao_Paulo', 180],
    ['"America/Sao_Paulo"', 180],
    [':America/Sao_Paulo', 180],
    ['Etc/GMT+3', 180],
    ['UTC+3', 180],
    ['Asia/Kolkata', -330],
    ['Europe/London', 0],
    ['UTC', 0],
  ])('%s takes effect', (TZ, offset) => {
    load('', { TZ });
    expect(new Date(2024, 0).getTimezoneOffset()).toBe(offset);
  });

  test.each(['UTC-3', 'GMT-03', 'Etc/GMT+3'])('%s is warned of, because its sign is reversed', (TZ) => {
    expect(warningsOf('', { TZ })).toEqual([expect.stringContaining('a minus means ahead of UTC')]);
  });

  test.each(['Sao_Paulo', 'america/sao_paulo', 'America/Sao Paulo', 'BRT', '-03:00', '/no/such/zone'])(
    '%s is refused',
    (TZ) => {
      expect(() => load(`TZ=${TZ}`)).toThrow(/^TZ must be a time zone/);
    },
  );
});

test('an old Node is told in one line which is needed', () => {
  const pretend = "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'18.20.5'})";
  const run = spawnSync(process.execPath, ['--import', pretend, resolve('bin/fliperama.js'), '--version']);
  expect([run.status, run.stderr.toString()]).toEqual([
    1,
    expect.stringMatching(/^.*Node 20\.19.*18\.20\.5.*\n$/),
  ]);
});
