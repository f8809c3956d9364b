import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadEnvironment } from '../../src/cli/environment.ts';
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
