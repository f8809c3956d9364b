import { statSync } from 'node:fs';
import { join } from 'node:path';
import { HostError, hasCode } from '../errors.ts';
import type { Database } from './database.ts';
import { LOCK_FILE } from './lock.ts';
import { APPLICATION_ID, DATABASE_FILE } from './open.ts';

const WATCHED_FILES = [LOCK_FILE, DATABASE_FILE, `${DATABASE_FILE}-wal`];
const LOOK_EVERY_MS = 1000;
/** However often the question is asked, the disk is troubled no more often than this. */
const PROBE_EVERY_MS = 2000;

/** Which file a path leads to: null if none, and undefined if the system cannot say just now. */
function fileAt(path: string): bigint | null | undefined {
  try {
    return statSync(path, { bigint: true }).ino;
  } catch (error) {
    return hasCode(error, 'ENOENT', 'ENOTDIR') ? null : undefined;
  }
}

/** Tells whether what is saved will last. SQLite goes on committing to a file that has been deleted. */
export class FolderWatch {
  readonly #database: Database;
  readonly #timer: NodeJS.Timeout;
  #probe = { at: Number.NEGATIVE_INFINITY, writable: false };

  constructor(folder: string, database: Database, onLoss: (error: HostError) => void) {
    this.#database = database;
    const files = WATCHED_FILES.map((name) => ({ name, file: fileAt(join(folder, name)) }));
    this.#timer = setInterval(() => {
      const lost = files.find(({ name, file }) => ![file, undefined].includes(fileAt(join(folder, name))));
      if (!lost) return;
      this.stop();
      const what = fileAt(folder) ? `${lost.name} in DATA_DIR ${folder}` : `DATA_DIR ${folder}`;
      onLoss(
        new HostError(
          `${what} was deleted, moved or replaced, so the bot has stopped rather than lose turns.`,
        ),
      );
    }, LOOK_EVERY_MS).unref();
  }

  get writable(): boolean {
    const now = performance.now();
    if (now - this.#probe.at >= PROBE_EVERY_MS) this.#probe = { at: now, writable: this.#tryWriting() };
    return this.#probe.writable;
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  /** A real commit that changes nothing. It does not wait for a lock, because every player would wait with it. */
  #tryWriting(): boolean {
    const usualWaitMs = this.#database.value<number>('PRAGMA busy_timeout');
    try {
      this.#database.exec(`PRAGMA busy_timeout = 0; PRAGMA application_id = ${APPLICATION_ID}`);
      return true;
    } catch {
      return false;
    } finally {
      this.#database.exec(`PRAGMA busy_timeout = ${usualWaitMs}`);
    }
  }
}
