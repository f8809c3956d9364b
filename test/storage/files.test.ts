import { existsSync, mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeFolder, removeFile, removeFolder, renamePatiently } from '../../src/storage/files.ts';
import { tempFolder } from '../support/folder.ts';
import { hasLinks } from '../support/system.ts';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, mkdirSync: vi.fn(real.mkdirSync), renameSync: vi.fn(real.renameSync) };
});

function failWith(call, code) {
  vi.mocked(call).mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
  onTestFinished(() => void vi.mocked(call).mockReset());
}

test('a file with accents in its name is removed, and can be removed again', () => {
  const path = join(tempFolder(), 'João.csv');
  writeFileSync(path, '');
  for (let times = 0; times < 2; times++) removeFile(path);
  expect(existsSync(path)).toBe(false);
});

test('a folder is removed with all that is in it', () => {
  const folder = join(tempFolder(), 'Área');
  makeFolder(join(folder, 'cópia'));
  writeFileSync(join(folder, 'cópia', 'João.csv'), '');
  removeFolder(folder);
  expect(existsSync(folder)).toBe(false);
});

test.runIf(hasLinks)('removing a folder follows no link in it', () => {
  const [folder, elsewhere] = [tempFolder(), tempFolder()];
  writeFileSync(join(elsewhere, 'mine'), '');
  symlinkSync(elsewhere, join(folder, 'link'));
  removeFolder(folder);
  expect(readdirSync(elsewhere)).toEqual(['mine']);
});

test("a drive's root will do as a folder, though Windows refuses to make it", () => {
  failWith(mkdirSync, 'EPERM');
  expect(() => makeFolder(parse(process.cwd()).root)).not.toThrow();
});

test('a rename that is always refused ends in that error', () => {
  failWith(renameSync, 'EBUSY');
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  onTestFinished(() => wait.mockRestore());
  expect(() => renamePatiently('draft', 'backup')).toThrow('EBUSY');
});
