// An erasure happens whole or is finished later. It has two steps:
//
// 1. One transaction takes the user out of the database, and from then on nothing shows their data. If it cannot
//    be committed, a marker file remembers the request. Until the step is done, the user can begin nothing that it
//    would take away with the rest.
// 2. The games take what is left out of their files, each backup gets a marker, and the write-ahead log is emptied.
//    A row in `erasures`, committed with step 1, says that this is owed. Each erasure has a row of its own, so one
//    that ends never speaks for another.
//
// Both steps can be repeated, so after any failure or crash `finish` simply tries whatever is still owed.

import { rmSync } from 'node:fs';
import { LastingFault } from '../../lasting-fault.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { leaveMarker, markerOf, usersMarkedIn } from '../../storage/erasure-markers.ts';
import type { Scrubber } from '../../storage/scrubber.ts';
import type { Game, Services } from '../game.ts';

export class Eraser {
  readonly #services: Services;
  readonly #games: readonly Game[];
  readonly #scrubber: Scrubber;
  readonly #folder: DataFolder;
  /** The users whose first step is still to be done. */
  readonly #waiting: Set<string>;
  /** The users of whom only the write-ahead log still holds anything. After a restart, the scrub empties it. */
  readonly #inWriteAheadLog = new Set<string>();
  #latestTry: Promise<boolean> = Promise.resolve(true);
  readonly #fault = new LastingFault('An erasure is unfinished, and will be tried again until it is');

  constructor(services: Services, games: readonly Game[], scrubber: Scrubber, folder: DataFolder) {
    this.#services = services;
    this.#games = games;
    this.#scrubber = scrubber;
    this.#folder = folder;
    this.#waiting = new Set(usersMarkedIn(folder.path));
    for (const userId of this.#waiting) this.catchUp(userId);
  }

  /** Resolves to false if some of it must wait. It throws only if nothing was erased, and nothing will be. */
  erase(userId: string): Promise<boolean> {
    try {
      this.#eraseRows(userId);
      return this.finish().then(() => !this.isUnfinished(userId));
    } catch (error) {
      leaveMarker(this.#folder.path, userId);
      this.#waiting.add(userId);
      return Promise.resolve(this.#postpone(error));
    }
  }

  isUnfinished(userId: string): boolean {
    return (
      this.#inWriteAheadLog.has(userId) ||
      this.#services.database.count('erasures WHERE user_id = ?', userId) > 0
    );
  }

  /** Takes a first step that this user is waiting for. False if it still cannot be taken. */
  catchUp(userId: string): boolean {
    if (!this.#waiting.has(userId)) return true;
    try {
      this.#eraseRows(userId);
      rmSync(markerOf(this.#folder.path, userId), { force: true });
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
    const outcomes = [...this.#waiting].map((userId) => this.catchUp(userId));
    const owed = database.all<{ id: number; userId: string }>('SELECT id, user_id AS userId FROM erasures');
    for (const { id, userId } of owed)
      outcomes.push(await this.#eraseFromFiles(id, userId).catch((error: unknown) => this.#postpone(error)));
    if (this.#inWriteAheadLog.size > 0 && !this.#folder.checkpoint())
      throw new Error('Another program is reading the database.');
    this.#inWriteAheadLog.clear();
    if (outcomes.includes(false)) return false;
    if (this.#fault.hasBegun) logger.info('The erasure that had to wait is finished');
    this.#fault.passed();
    return true;
  }

  #eraseRows(userId: string): void {
    const { database, members, erasedToday } = this.#services;
    database.transaction(() => {
      for (const { personalData } of this.#games) personalData.erase(userId);
      for (const table of ['scores', 'trophies'])
        database.run(`DELETE FROM ${table} WHERE user_id = ?`, userId);
      members.erase(userId);
      erasedToday.add(userId);
      database.run('INSERT INTO erasures (user_id) VALUES (?)', userId);
      this.#scrubber.request();
    });
  }

  async #eraseFromFiles(id: number, userId: string): Promise<boolean> {
    const { database, backups } = this.#services;
    try {
      for (const { personalData } of this.#games) await personalData.finishErasure?.(userId);
    } finally {
      backups.markErased(userId);
    }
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
