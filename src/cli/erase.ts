import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { eraseUser, holdingsOf, holdsNothing } from '../community/privacy/personal-data.ts';
import type { Config } from '../config.ts';
import { HostError, messageOf } from '../errors.ts';
import { createLogger } from '../logger.ts';
import { DATABASE_FILE } from '../storage/open.ts';
import { Storage } from '../storage/storage.ts';

/** A running bot holds the folder, and has sessions in memory that it would save again, so it must be stopped. */
export function erase({ dataDir, logLevel }: Config, userId = ''): void {
  if (!/^\d{17,20}$/.test(userId)) throw new HostError("erase needs a user's Discord id: 17 to 20 digits.");
  if (!existsSync(join(dataDir, DATABASE_FILE)))
    throw new HostError(`DATA_DIR ${dataDir} holds no database.`);
  const storage = new Storage(dataDir, createLogger(logLevel));
  try {
    const held = holdingsOf(storage, userId);
    eraseUser(storage, userId);
    const { games, graves, nicknames, battles, scores } = held;
    console.log(
      holdsNothing(held)
        ? `Nothing is stored about ${userId}.`
        : `Erased ${userId}: games ${games}, dead pets ${graves}, nicknames ${nicknames.length}, battles ${battles}, results ${scores}.`,
    );
  } catch (error) {
    throw new HostError(`Erasing did not finish: ${messageOf(error)}. Put that right, and run it again.`);
  } finally {
    storage.close();
  }
}
