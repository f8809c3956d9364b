import { fsyncSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { findLog } from '../../../../src/games/battle/log/folder.ts';
import { completeAppend, planAppend } from '../../../../src/games/battle/log/write/append.ts';
import { tempFolder } from '../../../support/folder.ts';
import { WIN } from './logs.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) };
});

function folderWith(...names) {
  const folder = tempFolder();
  for (const name of names) writeFileSync(join(folder, name), WIN);
  return folder;
}

test('a log that is copied in or removed is noticed at once', () => {
  const folder = folderWith();
  writeFileSync(join(folder, 'JOSE\u0301.CSV'), WIN);
  expect(findLog(folder, 'josé').nickname).toBe('JOSÉ');
  unlinkSync(join(folder, 'JOSE\u0301.CSV'));
  expect(findLog(folder, 'josé')).toBeUndefined();
});

test('files that differ only in case give one answer, however the nickname is typed', () => {
  const folder = folderWith('bia.csv', 'Bia.csv');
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
