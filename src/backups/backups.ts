// Most hosts have no shell, and nobody makes a backup before they need it. So the bot makes its own, each day and before
// an upgrade. It never restores one by itself, since only the host can know why the data has gone.
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dayOf, HOUR_MS, today } from '../calendar.ts';
import type { BackupService } from '../community/game.ts';
import { HostError } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { packageVersion } from '../package.ts';
import { oneLine } from '../storage/causes.ts';
import type { Database } from '../storage/database.ts';
import { leaveMarker } from '../storage/erasure-markers.ts';
import { PRIVATE_FOLDER, removeFolder, renamePatiently, syncFolderOf } from '../storage/files.ts';
import { giveToOwnerOf } from '../storage/ownership.ts';
import { copyData, runAtOnce, type Steps } from './copy.ts';
import { readManifest } from './manifest.ts';
import { makeRoom } from './room.ts';
import {
  type Backup,
  BEFORE_UPGRADE,
  isFromBeforeUpgrade,
  isWhole,
  listBackups,
  listRestorable,
  removeBackup,
  shelfOf,
} from './shelf.ts';

const DRAFT = 'fliperama-unfinished';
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
  /** When the latest daily backup failed, if it did. */
  #failedAt: number | undefined;

  constructor(dataDir: string, daysKept: number, logger: Logger) {
    this.daysKept = daysKept;
    this.#dataDir = dataDir;
    this.#shelf = shelfOf(dataDir);
    this.#logger = logger;
  }

  latestDay(): string | undefined {
    return listBackups(this.#shelf).find(isWhole)?.day;
  }

  newestNumber(): number {
    return Math.max(0, ...listRestorable(this.#shelf).map(({ number }) => number));
  }

  /** One backup that cannot be marked holds up no other. */
  markErased(userId: string, newestNumber: number): void {
    const failures: unknown[] = [];
    for (const { path, number } of listRestorable(this.#shelf)) {
      try {
        if (number <= newestNumber) leaveMarker(path, userId);
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }

  makeBeforeUpgrade(database: Database): void {
    if (this.daysKept === 0) return;
    const name = today() + BEFORE_UPGRADE + packageVersion();
    // An upgrade that fails is tried at every start, and each try replaces the copy of the one before. But a restored
    // backup holds other data than the day's first copy, which must stay.
    const earlier = listBackups(this.#shelf).filter((each) => each.name.startsWith(name));
    const replaced = readManifest(this.#dataDir) ? earlier.slice(0, -1) : earlier;
    try {
      const path = runAtOnce(this.#make(database, name));
      this.#logger.info(`The data was copied to ${path} before the upgrade`);
    } catch (error) {
      throw new HostError(
        `The upgrade did not begin, because no backup could be made in ${this.#shelf}: ${oneLine(error)}. Put that right, or set BACKUPS_KEPT=0 to upgrade without one.`,
      );
    }
    for (const backup of replaced) this.#remove(backup);
  }

  /** Makes today's backup if there is no whole one, and then deletes the oldest. A failure is logged, and stops nothing. */
  *makeDaily(database: Database): Steps {
    this.#failedAt = undefined;
    const day = today();
    const isTodays = (each: Backup): boolean => each.day === day && !isFromBeforeUpgrade(each);
    if (this.daysKept === 0 || listBackups(this.#shelf).filter(isTodays).some(isWhole)) return;
    try {
      yield* this.#make(database, day);
    } catch (error) {
      this.#failedAt = Date.now();
      this.#logger.error(
        { err: error },
        `The daily backup in ${this.#shelf} failed, and will be tried again in an hour`,
      );
      return;
    }
    const backups = listBackups(this.#shelf);
    const newestDays = [...new Set(backups.map((each) => each.day))].slice(0, this.daysKept);
    for (const backup of backups) if (!newestDays.includes(backup.day)) yield this.#remove(backup);
  }

  *makeDailyIfDue(database: Database): Steps {
    const isRetryDue = this.#failedAt !== undefined && Math.abs(Date.now() - this.#failedAt) >= HOUR_MS;
    if (this.#lastBackupDay === backupDay() && !isRetryDue) return;
    this.#lastBackupDay = backupDay();
    yield* this.makeDaily(database);
  }

  *#make(database: Database, wanted: string): Steps<string> {
    const isNewShelf = mkdirSync(this.#shelf, { recursive: true, mode: PRIVATE_FOLDER }) !== undefined;
    if (isNewShelf) giveToOwnerOf(this.#dataDir, [this.#shelf]);
    const draft = join(this.#shelf, DRAFT);
    // A crash may have left one, which takes room.
    removeFolder(draft);
    const roomForLogs = makeRoom(this.#shelf, this.#dataDir, database.bytes);
    let name = wanted;
    for (let suffix = 2; existsSync(join(this.#shelf, name)); suffix++) name = `${wanted}-${suffix}`;
    const path = join(this.#shelf, name);
    const label = { name, number: this.newestNumber() + 1 };
    try {
      const { leftOut } = yield* copyData(this.#dataDir, database, draft, { label, roomForLogs });
      giveToOwnerOf(this.#dataDir, [draft, ...readdirSync(draft).map((file) => join(draft, file))]);
      renamePatiently(draft, path);
      syncFolderOf(path);
      for (const [log, reason] of leftOut)
        this.#logger.error(`${log} was left out of the backup ${path}: ${reason}`);
      return path;
    } finally {
      removeFolder(draft);
    }
  }

  #remove(backup: Backup): void {
    try {
      removeBackup(backup);
    } catch (error) {
      this.#logger.warn({ err: error }, `The old backup ${backup.path} could not be deleted`);
    }
  }
}
