import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { howToSetTheToken, loadEnvironment } from '../../src/cli/environment.ts';
import { tempFolder } from '../support/folder.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');

function load(dotenv, environment = {}) {
  const path = join(tempFolder(), '.env');
  writeFileSync(path, dotenv);
  const settings = { DATA_DIR: undefined, TZ: undefined, ...environment };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  loadEnvironment(path);
  return process.env;
}

describe('.env', () => {
  const LINE = 'DATA_DIR=José\r\n';

  test.each([
    ['UTF-8', LINE],
    ['UTF-8 with a mark', `\uFEFF${LINE}`],
    ['Windows-1252', Buffer.from(LINE, 'latin1')],
    ['UTF-16', utf16(`\uFEFF${LINE}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${LINE}`).swap16()],
  ])('is read in %s', (_, bytes) => {
    expect(load(bytes).DATA_DIR).toBe('José');
  });

  test('with a line that PowerShell appended is refused by its cause', () => {
    const bytes = Buffer.concat([readFileSync('.env.example'), utf16(LINE)]);
    expect(() => load(bytes)).toThrow('Save it again as UTF-8');
  });

  test('keeps a setting that was typed above the empty line of the example', () => {
    expect(load(LINE + readFileSync('.env.example', 'utf8')).DATA_DIR).toBe('José');
  });

  test('yields to the environment, unless that is empty', () => {
    expect(load(LINE, { DATA_DIR: 'given' }).DATA_DIR).toBe('given');
    expect(load(LINE, { DATA_DIR: '""' }).DATA_DIR).toBe('José');
  });
});

describe('a host with no token', () => {
  test.each(['.env.txt', 'env', '.env.example'])('is told to rename %s if it holds one', (name) => {
    const folder = tempFolder();
    writeFileSync(join(folder, name), 'DISCORD_TOKEN=secret');
    expect(howToSetTheToken(folder)).toBe(
      `The token is in ${name}, which the bot does not read. Rename that file to ${join(folder, '.env')}`,
    );
  });

  test('is told where it goes if the example is as it came', () => {
    const folder = tempFolder();
    writeFileSync(join(folder, '.env.example'), readFileSync('.env.example'));
    expect(howToSetTheToken(folder)).toBe(`Set it in the environment or in ${join(folder, '.env')}`);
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
    ['America/Port-au-Prince', 300],
    ['UTC0', 0],
    ['Asia/Kolkata', -330],
    ['Europe/London', 0],
    ['UTC', 0],
  ])('%s takes effect', (TZ, offset) => {
    load('', { TZ });
    expect(new Date(2024, 0).getTimezoneOffset()).toBe(offset);
  });

  test.each(['Europe/Berlin', 'UTC-3'])("of .env wins over a panel's %s", (TZ) => {
    load('TZ=America/Sao_Paulo', { TZ });
    expect(new Date(2024, 0).getTimezoneOffset()).toBe(180);
  });

  test.each([
    'Sao_Paulo',
    'america/sao_paulo',
    'America/Sao Paulo',
    'BRT',
    '-03:00',
    '/no/such/zone',
    'UTC-3',
    'BRT-3',
    'GMT+03',
    'Etc/GMT-3',
  ])('%s is refused', (TZ) => {
    expect(() => load(`TZ=${TZ}`)).toThrow(/^TZ must be the name of a time zone/);
  });
});

test('an old Node is told in one line which is needed', () => {
  const pretend = "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'18.20.5'})";
  const run = spawnSync(process.execPath, ['--import', pretend, resolve('bin/fliperama.js'), '--version']);
  expect([run.status, run.stderr.toString()]).toEqual([
    1,
    expect.stringMatching(/^.*Node 20\.19.*18\.20\.5.*\n$/),
  ]);
});
