// An erasure happens whole or is finished later. It has two steps:
//
// 1. One transaction takes the user out of the database, and from then on nothing shows their data. If it cannot
//    be committed, an empty file named after the user remembers the request: that works under a lock and on a
//    full disk. Until the step is done, the user can begin nothing that it would take away with the rest.
// 2. The games take what is left out of their files, slowly. A flag committed with step 1 says that this is owed.
//
// Both steps can be repeated, so after any failure or crash `finish` simply tries whatever is still owed.

import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LastingFault } from '../../lasting-fault.ts';
import type { Database } from '../../storage/database.ts';
import type { Scrubber } from '../../storage/scrubber.ts';
import { Settings } from '../../storage/settings.ts';
import type { Game, Services } from '../game.ts';

const REQUEST_PREFIX = 'fliperama.erase-';
const FILES_OWED = 'erasureOwedToFiles';

const requestsIn = (dataDir: string): string[] =>
  readdirSync(dataDir).flatMap((name) =>
    name.startsWith(REQUEST_PREFIX) ? name.slice(REQUEST_PREFIX.length) : [],
  );

export function hasUnfinishedErasure(dataDir: string, database: Database): boolean {
  return requestsIn(dataDir).length > 0 || new Settings(database).get(FILES_OWED) !== undefined;
}

export class Eraser {
  readonly #services: Services;
  readonly #games: readonly Game[];
  readonly #scrubber: Scrubber;
  /** The users whose first step is still to be done. */
  readonly #waiting: Set<string>;
  /** For each user whose second step may be, how to tell. Nothing stored may name them any more, so a restart forgets them. */
  readonly #leftInFiles = new Map<string, (() => boolean)[]>();
  #latestTry: Promise<boolean> = Promise.resolve(true);
  #commits = 0;
  readonly #fault = new LastingFault('An erasure is unfinished, and will be tried again until it is');

  constructor(services: Services, games: readonly Game[], scrubber: Scrubber) {
    this.#services = services;
    this.#games = games;
    this.#scrubber = scrubber;
    this.#waiting = new Set(requestsIn(services.dataDir));
    for (const userId of this.#waiting) this.catchUp(userId);
  }

  /** Resolves to false if some of it must wait. It throws only if nothing was erased, and nothing will be. */
  erase(userId: string): Promise<boolean> {
    try {
      this.#eraseRows(userId);
      return this.finish().then(() => !this.isUnfinished(userId));
    } catch (error) {
      writeFileSync(this.#requestOf(userId), '', { flush: true });
      this.#waiting.add(userId);
      return Promise.resolve(this.#postpone(error));
    }
  }

  isUnfinished(userId: string): boolean {
    return this.#leftInFiles.get(userId)?.some((isLeft) => isLeft()) ?? false;
  }

  /** Takes a first step that this user is waiting for. False if it still cannot be taken. */
  catchUp(userId: string): boolean {
    if (!this.#waiting.has(userId)) return true;
    try {
      this.#eraseRows(userId);
      rmSync(this.#requestOf(userId), { force: true });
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

  async #tryAll(): Promise<boolean> {
    const { database, settings, logger } = this.#services;
    if (![...this.#waiting].every((userId) => this.catchUp(userId))) return false;
    if (settings.get(FILES_OWED) === undefined) return true;
    const commits = this.#commits;
    for (const { personalData } of this.#games) await personalData.finishErasures?.();
    database.transaction(() => {
      // An erasure that was committed meanwhile has its own try coming.
      if (commits === this.#commits) settings.delete(FILES_OWED);
      this.#scrubber.request();
    });
    for (const userId of this.#leftInFiles.keys())
      if (!this.isUnfinished(userId)) this.#leftInFiles.delete(userId);
    if (this.#fault.hasBegun) logger.info('The erasure that had to wait is finished');
    this.#fault.passed();
    return true;
  }

  #eraseRows(userId: string): void {
    const { database, members, settings, erasedToday } = this.#services;
    const watches = this.#games.flatMap(({ personalData }) => personalData.watchErasure?.(userId) ?? []);
    database.transaction(() => {
      for (const { personalData } of this.#games) personalData.erase(userId);
      for (const table of ['scores', 'trophies'])
        database.run(`DELETE FROM ${table} WHERE user_id = ?`, userId);
      members.erase(userId);
      erasedToday.add(userId);
      settings.set(FILES_OWED, 'true');
      this.#scrubber.request();
    });
    this.#commits++;
    this.#leftInFiles.set(userId, [...(this.#leftInFiles.get(userId) ?? []), ...watches]);
  }

  #postpone(error: unknown): false {
    this.#fault.met(error, this.#services.logger);
    return false;
  }

  #requestOf(userId: string): string {
    return join(this.#services.dataDir, REQUEST_PREFIX + userId);
  }
}
