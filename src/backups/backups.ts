// Most hosts have no shell, and nobody makes a backup before they need it. So the bot makes its own, each day and before
// an upgrade. It never restores one by itself, since only the host can know why the data has gone.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dayOf, HOUR_MS, today } from '../calendar.ts';
import type { BackupService } from '../community/game.ts';
import { HostError } from '../errors.ts';
import { isLogName } from '../games/battle/log/folder.ts';
import type { Logger } from '../logger.ts';
import { packageVersion } from '../package.ts';
import { oneLine } from '../storage/causes.ts';
import type { Database } from '../storage/database.ts';
import { leaveMarker } from '../storage/erasure-markers.ts';
import { freeBytes, PRIVATE_FOLDER, syncFolderOf } from '../storage/files.ts';
import { DATABASE_FILE } from '../storage/open.ts';
import { giveToOwnerOf } from '../storage/ownership.ts';
import { copyData, runAtOnce, type Steps } from './copy.ts';
import { listBackups, removeBackup, shelfOf } from './shelf.ts';

const DRAFT = 'fliperama-unfinished';
const BEFORE_UPGRADE = '-before-';
/** Few people play at this hour. */
const DAILY_HOUR = 4;

/** It changes at the hour of the daily backup. */
const backupDay = (): string => dayOf(Date.now() - DAILY_HOUR * HOUR_MS);

export class Backups implements BackupService {
  readonly daysKept: number;
  readonly #dataDir: string;
  readonly #shelf: string;
  readonly #logger: Logger;
  #lastBackupDay = backupDay();

  constructor(dataDir: string, daysKept: number, logger: Logger) {
    this.daysKept = daysKept;
    this.#dataDir = dataDir;
    this.#shelf = shelfOf(dataDir);
    this.#logger = logger;
  }

  latestDay(): string | undefined {
    return listBackups(this.#shelf)[0]?.day;
  }

  markErased(userId: string): void {
    for (const { path } of listBackups(this.#shelf)) leaveMarker(path, userId);
  }

  /** An empty bot would look as if all were well, and within a week its own backups would replace the good ones. */
  refuseLostDatabase(): void {
    const [newest] = existsSync(join(this.#dataDir, DATABASE_FILE)) ? [] : listBackups(this.#shelf);
    if (!newest) return;
    throw new HostError(
      [
        `DATA_DIR ${this.#dataDir} has no database, but there are backups. The newest is ${newest.path}`,
        `To restore it, copy all the files in that folder into ${this.#dataDir}, and start again.`,
        `To start afresh instead, rename the folder ${this.#shelf}, move any logs out of ${this.#dataDir}, and start again.`,
      ].join('\n'),
    );
  }

  makeBeforeUpgrade(database: Database): void {
    if (this.daysKept === 0) return;
    try {
      const path = runAtOnce(this.#make(database, today() + BEFORE_UPGRADE + packageVersion()));
      this.#logger.info(`The data was copied to ${path} before the upgrade`);
    } catch (error) {
      throw new HostError(
        `The upgrade did not begin, because no backup could be made in ${this.#shelf}: ${oneLine(error)}. Put that right, or set BACKUPS_KEPT=0 to upgrade without one.`,
      );
    }
  }

  /** Makes today's backup if there is none, and then deletes the oldest. A failure is logged, and stops nothing. */
  *makeDaily(database: Database): Steps {
    const day = today();
    const isMade = listBackups(this.#shelf).some(
      (each) => each.day === day && !each.name.includes(BEFORE_UPGRADE),
    );
    if (isMade || this.daysKept === 0) return;
    try {
      this.#checkRoom(database);
      yield* this.#make(database, day);
      const backups = listBackups(this.#shelf);
      const newestDays = [...new Set(backups.map((each) => each.day))].slice(0, this.daysKept);
      for (const backup of backups) if (!newestDays.includes(backup.day)) yield removeBackup(backup);
    } catch (error) {
      this.#logger.error({ err: error }, `The daily backup in ${this.#shelf} failed`);
    }
  }

  *makeDailyIfDue(database: Database): Steps {
    if (this.#lastBackupDay === backupDay()) return;
    this.#lastBackupDay = backupDay();
    yield* this.makeDaily(database);
  }

  /** The games need the disk more than a backup does, and a scrub needs room for the database twice. */
  #checkRoom({ bytes }: Database): void {
    const sizeOf = (name: string): number =>
      statSync(join(this.#dataDir, name), { throwIfNoEntry: false })?.size ?? 0;
    const logs = readdirSync(this.#dataDir).filter(isLogName);
    const needed = logs.reduce((sum, name) => sum + sizeOf(name), bytes);
    if (freeBytes(existsSync(this.#shelf) ? this.#shelf : dirname(this.#shelf)) - needed < 2 * bytes)
      throw new Error('It would leave too little free disk.');
  }

  *#make(database: Database, wanted: string): Steps<string> {
    const isNewShelf = mkdirSync(this.#shelf, { recursive: true, mode: PRIVATE_FOLDER }) !== undefined;
    if (isNewShelf) giveToOwnerOf(this.#dataDir, [this.#shelf]);
    const earlier = listBackups(this.#shelf);
    // An upgrade that fails is tried at every start, and each try replaces the copy of the one before.
    const replaced = earlier.find((each) => each.name.startsWith(wanted) && wanted.includes(BEFORE_UPGRADE));
    let name = wanted;
    for (let suffix = 2; existsSync(join(this.#shelf, name)); suffix++) name = `${wanted}-${suffix}`;
    const [draft, path] = [join(this.#shelf, DRAFT), join(this.#shelf, name)];
    try {
      yield* copyData(this.#dataDir, database, draft, { name, number: (earlier[0]?.number ?? 0) + 1 });
      giveToOwnerOf(this.#dataDir, [draft, ...readdirSync(draft).map((file) => join(draft, file))]);
      renameSync(draft, path);
      syncFolderOf(path);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
    if (replaced) removeBackup(replaced);
    return path;
  }
}
