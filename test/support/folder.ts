import { copyFileSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that is removed when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fliperama-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** On Windows, `cpSync` can end the process if a path has accents (nodejs/node#54476). */
export function copyFolder(from, to) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true }))
    (entry.isDirectory() ? copyFolder : copyFileSync)(join(from, entry.name), join(to, entry.name));
}
