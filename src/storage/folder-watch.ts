import { statSync } from 'node:fs';
import { join } from 'node:path';
import { HostError, hasCode } from '../errors.ts';
import type { DataFolder } from './data-folder.ts';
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
  #isStopped = false;
  #probe = { at: Number.NEGATIVE_INFINITY, writable: false };

  constructor(folder: DataFolder, onLoss: (error: HostError) => void) {
    const { path, database } = folder;
    this.#database = database;
    const files = WATCHED_FILES.map((name) => ({ name, file: fileAt(join(path, name)) }));

    function findLoss(): string | undefined {
      if (folder.isOverwritten)
        return `${DATABASE_FILE} in DATA_DIR ${path} was overwritten while the bot ran, which damages it. Move everything out of the folder but any backups/ there, and copy the backup into it again.`;
      const lost = files.find(({ name, file }) => ![file, undefined].includes(fileAt(join(path, name))));
      if (!lost) return undefined;
      const what = fileAt(path) ? `${lost.name} in DATA_DIR ${path}` : `DATA_DIR ${path}`;
      return `${what} was deleted, moved or replaced, so the bot has stopped rather than lose turns.`;
    }

    this.#timer = setInterval(() => {
      const loss = findLoss();
      if (loss === undefined) return;
      this.stop();
      onLoss(new HostError(loss));
    }, LOOK_EVERY_MS).unref();
  }

  /** Finding out takes a write, so this is for when somebody has asked. */
  get writable(): boolean {
    if (this.#isStopped) return false;
    const now = performance.now();
    if (now - this.#probe.at >= PROBE_EVERY_MS) this.#probe = { at: now, writable: this.#tryWriting() };
    return this.#probe.writable;
  }

  stop(): void {
    this.#isStopped = true;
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
