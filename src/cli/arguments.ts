// What the host's tools check before they touch anything.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { HostError } from '../errors.ts';
import { refuseMixedFiles } from '../storage/bad-copies.ts';
import { DATABASE_FILE } from '../storage/open.ts';
import { playgroundFolder } from './config.ts';

/** The database's path. A mistyped DATA_DIR is refused, and not given a new one. */
export function databaseIn(dataDir: string): string {
  const path = join(dataDir, DATABASE_FILE);
  if (!statSync(path, { throwIfNoEntry: false })?.size) {
    const playground = playgroundFolder({ dataDir });
    const hint = existsSync(playground) ? ` For the playground's games, set it to ${playground}` : '';
    throw new HostError(`DATA_DIR ${dataDir} holds no database.${hint}`);
  }
  refuseMixedFiles(path);
  return path;
}

export function checkUserId(command: string, userId: string): void {
  if (!/^\d{17,20}$/.test(userId))
    throw new HostError(`${command} needs a user's Discord id: 17 to 20 digits.`);
}
