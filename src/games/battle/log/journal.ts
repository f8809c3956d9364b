// Gets each battle into its CSV log exactly once, and out again on an erasure, across a crash at any point.
//
// - A row is committed with its battle's result. Then its append (`position` and `bytes`) is committed, then the
//   bytes are written, and then `written` is set. So the log itself tells how far an interrupted append got.
// - A log's rows are appended in order. None is begun before the one ahead of it is written.
// - Rows leave a log newest first, when a finished draft replaces it. Just before that, the oldest of them is marked,
//   by adding RETRACTING to its `written`. If the draft is gone, that row and all newer ones are out of the log; if
//   it is still there, none is. The marked row is deleted last, and nothing is appended while there is one.
// - No step reads a whole log, or all of its rows, without letting others be served.

import { createReadStream, existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Logger } from '../../../logger.ts';
import type { Database } from '../../../storage/database.ts';
import { foldCase } from '../../../text/fold.ts';
import { type Append, completeAppend, planAppend } from './append.ts';
import type { LogEntry } from './entry.ts';
import { findLog, type LogFile, newLog } from './folder.ts';
import { findLastLines, Retraction, type WrittenRow } from './retract.ts';

const RETRACTING = 2;
const ROWS_A_QUERY = 1000;
/** Bounds an erasure's memory. A log with more of the bot's rows is rewritten more than once. */
const ROWS_A_REWRITE = 100_000;
/** Enough to be likely to hold an accent, which shows whether a log has been saved in another encoding. */
const ROWS_OF_OWN_START = 50;

interface JournalRow {
  readonly id: number;
  readonly text: string;
  readonly position: number | null;
  readonly bytes: string | null;
  readonly written: number;
}

const SELECT = 'SELECT id, text, position, bytes, written FROM log_rows WHERE key = ?';

const appendOf = ({ position, bytes }: JournalRow): Append | undefined =>
  position === null || bytes === null ? undefined : { offset: position, bytes: Buffer.from(bytes, 'hex') };

function inTheLog(row: JournalRow): WrittenRow[] {
  const append = appendOf(row);
  return append ? [{ ...append, text: row.text, whole: row.written === 1 }] : [];
}

export class Journal {
  readonly #database: Database;
  readonly #folder: string;
  readonly #logger: Logger;
  /** The logs that are being searched for an interrupted append. */
  readonly #recoveries = new Map<string, Promise<void>>();

  constructor(database: Database, folder: string, logger: Logger) {
    this.#database = database;
    this.#folder = folder;
    this.#logger = logger;
  }

  /** A file that is spelt as its owner's nickname comes first, which also spares a scan of the folder. */
  find(nickname: string): LogFile | undefined {
    const owned = this.#database.value<string>(
      'SELECT nickname FROM nicknames WHERE key = ?',
      foldCase(nickname),
    );
    const log = owned === undefined ? undefined : newLog(this.#folder, owned);
    return log && existsSync(log.path) ? log : findLog(this.#folder, nickname);
  }

  /** Belongs in the transaction that saves the battle's result. */
  enqueue(nickname: string, entry: LogEntry): void {
    this.#database.run('INSERT INTO log_rows (key, text) VALUES (?, ?)', foldCase(nickname), entry.toCsv());
  }

  /** Writes a log's waiting rows, oldest first. False if some must go on waiting. */
  flush(nickname: string): boolean {
    const key = foldCase(nickname);
    try {
      const waiting = this.#database.all<JournalRow>(`${SELECT} AND written = 0 ORDER BY id`, key);
      if (waiting.length === 0) return true;
      if (this.#recoveries.has(key) || this.#markedRow(key) !== undefined) return false;
      return waiting.every((row) => this.#write(nickname, row));
    } catch (error) {
      this.#reportDelay(error);
      return false;
    }
  }

  flushAll(): void {
    const sql = 'SELECT DISTINCT nickname FROM log_rows JOIN nicknames USING (key) WHERE written = 0';
    for (const { nickname } of this.#database.all<{ nickname: string }>(sql)) this.flush(nickname);
  }

  /** Resolves when no log is being searched for an interrupted append. */
  async recovered(): Promise<void> {
    await Promise.all(this.#recoveries.values());
  }

  /** Takes every row that the bot wrote out of a log, and forgets it. Rows from anywhere else stay. */
  async retract(nickname: string): Promise<void> {
    const key = foldCase(nickname);
    await this.#recoveries.get(key);
    for (let log = this.find(nickname); log; log = this.find(nickname)) {
      const retraction = new Retraction(log.path);
      const marked = this.#markedRow(key);
      if (marked === undefined) {
        if (await this.#retractNewest(key, retraction)) continue;
        retraction.removeIfEmpty();
        break;
      } else if (retraction.hasDraft) {
        this.#database.run('UPDATE log_rows SET written = written - ? WHERE id = ?', RETRACTING, marked);
      } else {
        await this.#forget(key, marked);
      }
    }
    await this.#forget(key, 0);
  }

  #reportDelay(error: unknown): void {
    this.#logger.error({ err: error }, 'A battle is saved, but its row could not be appended yet');
  }

  #markedRow(key: string): number | undefined {
    return this.#database.value<number>(
      'SELECT id FROM log_rows WHERE key = ? AND written >= ?',
      key,
      RETRACTING,
    );
  }

  /** False if the row must wait for a recovery. */
  #write(nickname: string, row: JournalRow): boolean {
    const key = foldCase(nickname);
    const { path } = this.find(nickname) ?? newLog(this.#folder, nickname);
    let append = appendOf(row);
    if (!append) {
      append = planAppend(path, row.text, this.#ownStart(key));
      const sql = 'UPDATE log_rows SET position = ?, bytes = ? WHERE id = ?';
      this.#database.run(sql, append.offset, append.bytes.toString('hex'), row.id);
    }
    if (completeAppend(path, append)) {
      this.#database.run('UPDATE log_rows SET written = 1 WHERE id = ?', row.id);
      return true;
    }
    const recovery = this.#recover(key, path, row).finally(() => this.#recoveries.delete(key));
    this.#recoveries.set(
      key,
      recovery.then(() => void this.flush(nickname)).catch((error) => this.#reportDelay(error)),
    );
    return false;
  }

  #ownStart(key: string): string {
    const sql = `${SELECT} AND written = 1 ORDER BY id LIMIT ${ROWS_OF_OWN_START}`;
    const rows = this.#database.all<JournalRow>(sql, key);
    return rows[0]?.position === 0 ? rows.map(({ text }) => text).join('') : '';
  }

  /** The log has changed under an append. Offsets are unreliable after a re-save, so count identical rows. */
  async #recover(key: string, path: string, { id, text }: JournalRow): Promise<void> {
    let count = 0;
    for await (const rows of this.#newestFirst(key)) count += rows.filter((row) => row.text === text).length;
    const lines = await findLastLines(createReadStream(path), new Map([[text, count]]));
    const outcome = lines.size === count ? 'written = 1' : 'position = NULL, bytes = NULL';
    this.#database.run(`UPDATE log_rows SET ${outcome} WHERE id = ?`, id);
  }

  /** The rows whose appends were begun, a page at a time. */
  async *#newestFirst(key: string): AsyncGenerator<JournalRow[]> {
    yield this.#database.all<JournalRow>(`${SELECT} AND written = 0 AND position IS NOT NULL`, key);
    const sql = `${SELECT} AND written = 1 AND id < ? ORDER BY id DESC LIMIT ${ROWS_A_QUERY}`;
    for (let before: number | undefined = Number.MAX_SAFE_INTEGER; before; await setImmediate()) {
      const rows: JournalRow[] = this.#database.all(sql, key, before);
      yield rows;
      before = rows[ROWS_A_QUERY - 1]?.id;
    }
  }

  /** False if the log holds no row of the bot's. */
  async #retractNewest(key: string, retraction: Retraction): Promise<boolean> {
    let oldest: number | undefined;
    let count = 0;
    for await (const rows of this.#newestFirst(key)) {
      if (rows.length === 0) continue;
      retraction.add(rows.flatMap(inTheLog));
      oldest = rows.at(-1)?.id;
      count += rows.length;
      if (count >= ROWS_A_REWRITE) break;
    }
    if (oldest === undefined) return false;
    await retraction.writeDraft();
    this.#database.run('UPDATE log_rows SET written = written + ? WHERE id = ?', RETRACTING, oldest);
    retraction.applyDraft();
    return true;
  }

  /** Deletes the rows from this one on. The marked one has the highest `written`, and goes last. */
  async #forget(key: string, oldest: number): Promise<void> {
    const page = `SELECT id FROM log_rows WHERE key = ? AND written = ? AND id >= ? LIMIT ${ROWS_A_QUERY}`;
    for (let written = 0; written <= 1 + RETRACTING; written++) {
      while (this.#database.value(page, key, written, oldest) !== undefined) {
        this.#database.run(`DELETE FROM log_rows WHERE id IN (${page})`, key, written, oldest);
        await setImmediate();
      }
    }
  }
}
