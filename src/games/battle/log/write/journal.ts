// Gets each battle into its CSV log exactly once, across a crash at any point.
//
// - A row is committed with its battle's result. Then the plan of its append is committed, then the bytes are written,
//   and then the row's state becomes `written`. So the log itself tells how far an interrupted append got.
// - A log's rows are appended in order. None is begun before the one ahead of it is written.

import { createReadStream, existsSync } from 'node:fs';
import type { Logger } from '../../../../logger.ts';
import type { Database } from '../../../../storage/database.ts';
import { foldCase } from '../../../../text/fold.ts';
import type { LogEntry } from '../entry.ts';
import { findLog, type LogFile, newLog } from '../folder.ts';
import { type JournalRow, markedRow, newestFirst, STATES, selectRows, setState } from '../journal-rows.ts';
import { findLastLines } from '../read/find-lines.ts';
import { completeAppend, planAppend } from './append.ts';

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
      const waiting = selectRows(this.#database, key, STATES.waiting, 'ORDER BY id');
      if (waiting.length === 0) return true;
      if (this.#recoveries.has(key) || markedRow(this.#database, key)) return false;
      return waiting.every((row) => this.#write(nickname, row));
    } catch (error) {
      this.#reportDelay(error);
      return false;
    }
  }

  flushAll(): void {
    const sql = 'SELECT DISTINCT nickname FROM log_rows JOIN nicknames USING (key) WHERE written = ?';
    for (const { nickname } of this.#database.all<{ nickname: string }>(sql, STATES.waiting))
      this.flush(nickname);
  }

  /** Resolves when no log is being searched for an interrupted append. */
  async recovered(): Promise<void> {
    await Promise.all(this.#recoveries.values());
  }

  #reportDelay(error: unknown): void {
    this.#logger.error({ err: error }, 'A battle is saved, but its row could not be appended yet');
  }

  /** False if the row must wait for a recovery. */
  #write(nickname: string, row: JournalRow): boolean {
    const key = foldCase(nickname);
    const { path } = this.find(nickname) ?? newLog(this.#folder, nickname);
    let { append } = row;
    if (!append) {
      append = planAppend(path, row.text);
      const sql = 'UPDATE log_rows SET position = ?, bytes = ? WHERE id = ?';
      this.#database.run(sql, append.offset, append.bytes.toString('hex'), row.id);
    }
    if (completeAppend(path, append)) {
      setState(this.#database, row.id, STATES.written);
      return true;
    }
    const recovery = this.#recover(key, path, row).finally(() => this.#recoveries.delete(key));
    this.#recoveries.set(
      key,
      recovery.then(() => void this.flush(nickname)).catch((error) => this.#reportDelay(error)),
    );
    return false;
  }

  /** The log has changed under an append, so its offsets mean nothing. If it has every row like this one, it has this one. */
  async #recover(key: string, path: string, { id, text }: JournalRow): Promise<void> {
    let count = 0;
    for await (const rows of newestFirst(this.#database, key))
      count += rows.filter((row) => row.text === text).length;
    const lines = await findLastLines(createReadStream(path), new Map([[text, count]]));
    if (lines.size === count) setState(this.#database, id, STATES.written);
    else this.#database.run('UPDATE log_rows SET position = NULL, bytes = NULL WHERE id = ?', id);
  }
}
