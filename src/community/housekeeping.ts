import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { HOUR_MS, MINUTE_MS } from '../calendar.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { deleteExpiredDocuments } from '../storage/documents.ts';
import type { Scrubber } from '../storage/scrubber.ts';
import { prune } from './boards/pruning.ts';
import type { Game, Services } from './game.ts';
import type { Eraser } from './privacy/eraser.ts';

const ROUND_MS = 15_000;
/** After this long with no request, everything is moved into the database's main file, for those who copy only that. */
const CHECKPOINT_AFTER_MS = 30_000;
/** After this long with no request, every clock has paused and nobody is in the middle of a game. */
const QUIET_MS = 5 * MINUTE_MS;
/** Scrubs are this far apart, so that no user can bring one on more than twice a day. */
const SCRUB_EVERY_MS = 12 * HOUR_MS;

/** The work that nobody asks for: finishing erasures, backing up, forgetting what has expired, and scrubbing. */
export class Housekeeping {
  readonly #services: Services;
  readonly #games: readonly Game[];
  readonly #eraser: Eraser;
  readonly #scrubber: Scrubber;
  readonly #folder: DataFolder;
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;
  #lastRequestAt = performance.now();
  #nextTidyAt = performance.now() + ROUND_MS;
  #nextScrubAt = performance.now() + SCRUB_EVERY_MS;

  constructor(
    services: Services,
    games: readonly Game[],
    eraser: Eraser,
    scrubber: Scrubber,
    folder: DataFolder,
  ) {
    this.#services = services;
    this.#games = games;
    this.#eraser = eraser;
    this.#scrubber = scrubber;
    this.#folder = folder;
    this.#schedule(0);
  }

  noteRequest(): void {
    this.#lastRequestAt = performance.now();
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  /** Forgets expired sessions and the periods that no board shows, a little at a time. */
  async tidy(): Promise<void> {
    const { database, scores } = this.#services;
    const boards = this.#games.flatMap((game) => game.boards);
    for (const chore of [
      deleteExpiredDocuments(database),
      ...boards.map((board) => prune(database, scores, board)),
    ]) {
      while (this.#mayForget && !chore.next().done) await yieldToOthers();
    }
  }

  /** A clock that is years ahead would make everything look old. */
  get #mayForget(): boolean {
    return !this.#stopped && this.#services.discordClock.agreesWithinADay;
  }

  #schedule(waitMs: number): void {
    if (this.#stopped) return;
    const round = (): void =>
      void this.#round()
        .catch((err: unknown) =>
          this.#services.logger.warn({ err }, 'Tidying up failed, and will be tried again'),
        )
        .finally(() => this.#schedule(ROUND_MS));
    this.#timer = setTimeout(round, waitMs).unref();
  }

  async #round(): Promise<void> {
    const { backups, database } = this.#services;
    await this.#eraser.finish();
    const backup = backups.makeDailyIfDue(database);
    while (!this.#stopped && !backup.next().done) await yieldToOthers();
    // If the bot is stopping, this has the backup delete its draft.
    backup.return();
    if (this.#mayForget && performance.now() >= this.#nextTidyAt) {
      this.#nextTidyAt = performance.now() + HOUR_MS;
      await this.tidy();
    }
    if (this.#stopped) return;
    const now = performance.now();
    const quietMs = now - this.#lastRequestAt;
    if (quietMs >= CHECKPOINT_AFTER_MS) this.#folder.checkpoint();
    if (quietMs < QUIET_MS || now < this.#nextScrubAt) return;
    this.#nextScrubAt = now + SCRUB_EVERY_MS;
    this.#scrubber.runIfDue();
  }
}
