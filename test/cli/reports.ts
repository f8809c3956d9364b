import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { readConfig } from '../../src/cli/config.ts';
import { report } from '../../src/cli/report.ts';
import { tempFolder } from '../support/folder.ts';

export function folderWith(files) {
  const folder = tempFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the command in this process, which is quick. */
export async function printed(dataDir, targets, flags = {}) {
  const log = vi.spyOn(console, 'log').mockReturnValue();
  const error = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => {
    log.mockRestore();
    error.mockRestore();
    process.exitCode = undefined;
  });
  await report(readConfig({ DATA_DIR: dataDir }), targets, flags);
  return { stdout: log.mock.lastCall[0], stderr: error.mock.calls.flat() };
}

/** Runs it as a user does. `locale` is its `LC_ALL`. */
export function fliperama(cwd, args, { input = '', locale = 'en_US.UTF-8', env = {} } = {}) {
  const options = {
    cwd,
    input,
    encoding: 'utf8',
    env: { ...process.env, DATA_DIR: '', LC_ALL: locale, ...env },
  };
  return spawnSync(process.execPath, [resolve('bin/fliperama.js'), 'report', ...args], options);
}
