// An erasure happens whole or is finished later. It has two steps:
//
// 1. One transaction takes the user out of the database, and from then on nothing shows their data. If it cannot
//    be committed, a marker file remembers the request. Until the step is done, the user can begin nothing that it
//    would take away with the rest.
// 2. Each backup that is older than the erasure gets a marker, the games take what is left out of their files, and the
//    write-ahead log is emptied. A row in `erasures`, committed with step 1, says that this is owed. Each erasure has a
//    row of its own, so one that ends never speaks for another.
//
// A marker that is found at a start marks no backup. It may have come with a restored one, and the newer backups hold
// what the user has played since.
//
// Both steps can be repeated, so after any failure or crash `finish` simply tries whatever is still owed.

import { LastingFault } from '../../lasting-fault.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { leaveMarker, markerOf, usersMarkedIn } from '../../storage/erasure-markers.ts';
import { removeFile } from '../../storage/files.ts';
import type { Scrubber } from '../../storage/scrubber.ts';
import type { Game, Services } from '../game.ts';

/** Backups are numbered from 1, so marking those up to this number marks none. */
const NO_BACKUP = 0;

interface Erasure {
  readonly id: number;
  readonly userId: string;
  /** The backups up to this number are still owed a marker. */
  readonly newestBackup: number;
}

export class Eraser {
  readonly #services: Services;
  readonly #games: readonly Game[];
  readonly #scrubber: Scrubber;
  readonly #folder: DataFolder;
  /** The users whose first step is still to be done, each with the newest backup to mark. */
  readonly #waiting: Map<string, number>;
  /** The users of whom only the write-ahead log still holds anything. After a restart, the scrub empties it. */
  readonly #inWriteAheadLog = new Set<string>();
  /** The users whose latest erasure, since this start, has left a file to the host. */
  readonly #withFileSetAside = new Set<string>();
  #latestTry: Promise<boolean> = Promise.resolve(true);
  readonly #fault = new LastingFault('An erasure is unfinished, and will be tried again until it is');

  constructor(services: Services, games: readonly Game[], scrubber: Scrubber, folder: DataFolder) {
    this.#services = services;
    this.#games = games;
    this.#scrubber = scrubber;
    this.#folder = folder;
    this.#waiting = new Map(usersMarkedIn(folder.path).map((userId) => [userId, NO_BACKUP]));
    for (const userId of this.#waiting.keys()) this.catchUp(userId);
  }

  /** Resolves to false if some of it must wait. It throws only if nothing was erased, and nothing will be. */
  erase(userId: string): Promise<boolean> {
    this.#withFileSetAside.delete(userId);
    const newestBackup = this.#services.backups.newestNumber();
    try {
      this.#eraseRows(userId, newestBackup);
      return this.finish().then(() => !this.isUnfinished(userId));
    } catch (error) {
      leaveMarker(this.#folder.path, userId);
      this.#waiting.set(userId, newestBackup);
      this.#postpone(error);
      // This cannot wait for the second step, which may come after a restart.
      this.#markBackups(userId, newestBackup);
      return Promise.resolve(false);
    }
  }

  isUnfinished(userId: string): boolean {
    return (
      this.#inWriteAheadLog.has(userId) ||
      this.#services.database.count('erasures WHERE user_id = ?', userId) > 0
    );
  }

  hasSetFileAside(userId: string): boolean {
    return this.#withFileSetAside.has(userId);
  }

  /** Takes a first step that this user is waiting for. False if it still cannot be taken. */
  catchUp(userId: string): boolean {
    const newestBackup = this.#waiting.get(userId);
    if (newestBackup === undefined) return true;
    try {
      this.#eraseRows(userId, newestBackup);
      removeFile(markerOf(this.#folder.path, userId));
      return this.#waiting.delete(userId);
    } catch (error) {
      return this.#postpone(error);
    }
  }

  /** Tries all that is owed, after any try that is under way. Resolves to false if some of it still is. */
  finish(): Promise<boolean> {
    this.#latestTry = this.#latestTry
      .then(() => this.#tryAll())
      .catch((error: unknown) => this.#postpone(error));
    return this.#latestTry;
  }

  /** One erasure that is held up holds up no other. */
  async #tryAll(): Promise<boolean> {
    const { database, logger } = this.#services;
    const outcomes = [...this.#waiting.keys()].map((userId) => this.catchUp(userId));
    const owed = database.all<Erasure>(
      'SELECT id, user_id AS userId, newest_backup AS newestBackup FROM erasures',
    );
    for (const erasure of owed)
      outcomes.push(await this.#eraseFromFiles(erasure).catch((error: unknown) => this.#postpone(error)));
    if (this.#inWriteAheadLog.size > 0 && !this.#folder.checkpoint())
      throw new Error('Another program is reading the database.');
    this.#inWriteAheadLog.clear();
    if (outcomes.includes(false)) return false;
    if (this.#fault.hasBegun) logger.info('The erasure that had to wait is finished');
    this.#fault.passed();
    return true;
  }

  #eraseRows(userId: string, newestBackup: number): void {
    const { database, members, erasedToday } = this.#services;
    database.transaction(() => {
      for (const { personalData } of this.#games) personalData.erase(userId);
      for (const table of ['scores', 'trophies'])
        database.run(`DELETE FROM ${table} WHERE user_id = ?`, userId);
      members.erase(userId);
      erasedToday.add(userId);
      database.run('INSERT INTO erasures (user_id, newest_backup) VALUES (?, ?)', userId, newestBackup);
      this.#scrubber.request();
    });
  }

  #markBackups(userId: string, newestBackup: number): boolean {
    try {
      this.#services.backups.markErased(userId, newestBackup);
      return true;
    } catch (error) {
      return this.#postpone(error);
    }
  }

  /** Neither the backups nor the games' files hold up the other. */
  async #eraseFromFiles({ id, userId, newestBackup }: Erasure): Promise<boolean> {
    const { database } = this.#services;
    const areMarked = this.#markBackups(userId, newestBackup);
    // This row may be copied into a backup, and restored where the same numbers stand for newer ones.
    if (areMarked && newestBackup !== NO_BACKUP)
      database.run('UPDATE erasures SET newest_backup = ? WHERE id = ?', NO_BACKUP, id);
    for (const { personalData } of this.#games)
      await personalData.finishErasure?.(userId, () => this.#withFileSetAside.add(userId));
    if (!areMarked) return false;
    database.transaction(() => {
      database.run('DELETE FROM erasures WHERE id = ?', id);
      this.#scrubber.request();
    });
    this.#inWriteAheadLog.add(userId);
    return true;
  }

  #postpone(error: unknown): false {
    this.#fault.met(error, this.#services.logger);
    return false;
  }
}
