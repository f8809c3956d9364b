import type { Logger } from '../../../logger.ts';
import type { Database } from '../../../storage/database.ts';
import { foldCase } from '../../../text/fold.ts';
import { type Append, completeAppend, planAppend } from './append.ts';
import type { LogEntry } from './entry.ts';
import { findLog, type LogFile, newLog } from './folder.ts';
import { countRow } from './read-back.ts';
import { retract } from './retract.ts';

interface JournalRow {
  readonly id: number;
  readonly text: string;
  readonly position: number | null;
  readonly bytes: string | null;
  readonly written: 0 | 1;
}

const appendOf = ({ position, bytes }: JournalRow): Append | undefined =>
  position === null || bytes === null ? undefined : { offset: position, bytes: Buffer.from(bytes, 'hex') };

/**
 * Gets each battle into its CSV log exactly once. The row is committed with the result; then its append is
 * planned and the plan committed; then it is written. After a crash, the bytes in the file tell what is left.
 */
export class Journal {
  readonly #database: Database;
  readonly #folder: string;
  readonly #logger: Logger;

  constructor(database: Database, folder: string, logger: Logger) {
    this.#database = database;
    this.#folder = folder;
    this.#logger = logger;
  }

  find(nickname: string): LogFile | undefined {
    return findLog(this.#folder, nickname);
  }

  /** Belongs in the transaction that saves the battle's result. */
  enqueue(nickname: string, entry: LogEntry): void {
    this.#database.run('INSERT INTO log_rows (key, text) VALUES (?, ?)', foldCase(nickname), entry.toCsv());
  }

  /** Writes the rows that a log is owed, oldest first. False if some must wait for a later try. */
  flush(nickname: string): boolean {
    try {
      for (const row of this.#rows(nickname, 'AND written = 0')) this.#write(nickname, row);
      return true;
    } catch (error) {
      this.#logger.error({ err: error }, 'A battle is saved, but its row could not be appended yet');
      return false;
    }
  }

  flushAll(): void {
    const sql = 'SELECT DISTINCT nickname FROM log_rows JOIN nicknames USING (key) WHERE written = 0';
    for (const { nickname } of this.#database.all<{ nickname: string }>(sql)) this.flush(nickname);
  }

  /** Takes every row that the bot wrote out of a log. Rows from anywhere else stay. */
  retract(nickname: string): void {
    const log = this.find(nickname);
    const rows = this.#rows(nickname, '').flatMap((row) => {
      const append = appendOf(row);
      return append ? [{ ...append, row: row.text, whole: row.written === 1 }] : [];
    });
    if (log) retract(log.path, rows);
    this.#database.run('DELETE FROM log_rows WHERE key = ?', foldCase(nickname));
  }

  #rows(nickname: string, filter: string): JournalRow[] {
    const sql = `SELECT id, text, position, bytes, written FROM log_rows WHERE key = ? ${filter} ORDER BY id`;
    return this.#database.all<JournalRow>(sql, foldCase(nickname));
  }

  /** After a spreadsheet has moved every byte, a row is known only by being one more of its kind. */
  #survived(path: string, nickname: string, { text }: JournalRow): boolean {
    const earlier = this.#rows(nickname, 'AND written = 1').filter((row) => row.text === text);
    return countRow(path, text) > earlier.length;
  }

  #write(nickname: string, row: JournalRow): void {
    const { path } = this.find(nickname) ?? newLog(this.#folder, nickname);
    const interrupted = appendOf(row);
    const done = interrupted && (completeAppend(path, interrupted) || this.#survived(path, nickname, row));
    if (!done) {
      const append = planAppend(path, row.text);
      const sql = 'UPDATE log_rows SET position = ?, bytes = ? WHERE id = ?';
      this.#database.run(sql, append.offset, append.bytes.toString('hex'), row.id);
      if (!completeAppend(path, append))
        throw new Error(`${path} was changed while a row was being appended.`);
    }
    this.#database.run('UPDATE log_rows SET written = 1 WHERE id = ?', row.id);
  }
}
