import { fsyncSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { completeAppend, planAppend } from '../../../../src/games/battle/log/append.ts';
import { findLog } from '../../../../src/games/battle/log/folder.ts';
import { tempFolder } from '../../../support/folder.ts';
import { WIN } from './logs.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, readdirSync: vi.fn(fs.readdirSync), fsyncSync: vi.fn(fs.fsyncSync) };
});

/** A folder that nobody has changed for a long time, and that has been looked in once. */
function quietFolder(...names) {
  const folder = tempFolder();
  for (const name of names) writeFileSync(join(folder, name), WIN);
  utimesSync(folder, 0, 0);
  findLog(folder, 'nobody');
  readdirSync.mockClear();
  return folder;
}

test('a folder is not scanned again for a miss, or after the bot begins a log', () => {
  const folder = quietFolder('Ana.csv');
  expect(findLog(folder, 'bia')).toBeUndefined();
  planAppend(join(folder, 'Bia.csv'), WIN);
  expect(['ANA', 'BIA'].map((typed) => findLog(folder, typed).nickname)).toEqual(['Ana', 'Bia']);
  expect(readdirSync).not.toHaveBeenCalled();
});

test('a log that is copied in or removed is noticed at once', () => {
  const folder = quietFolder();
  writeFileSync(join(folder, 'JOSE\u0301.CSV'), WIN);
  expect(findLog(folder, 'josé').nickname).toBe('JOSÉ');
  rmSync(join(folder, 'JOSE\u0301.CSV'));
  expect(findLog(folder, 'josé')).toBeUndefined();
});

test('files that differ only in case give one answer, however the nickname is typed', () => {
  const folder = quietFolder('bia.csv', 'Bia.csv');
  expect(new Set(['bia', 'Bia', 'BIA'].map((typed) => findLog(folder, typed).path)).size).toBe(1);
});

test('a log is begun in a folder that cannot be synced', () => {
  const path = join(tempFolder(), 'ana.csv');
  fsyncSync.mockReturnValueOnce().mockImplementationOnce(() => {
    throw Object.assign(new Error('Invalid argument.'), { code: 'EINVAL' });
  });
  expect(completeAppend(path, planAppend(path, WIN))).toBe(true);
  expect(readFileSync(path, 'utf8')).toBe(WIN);
});
