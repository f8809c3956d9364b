// Gets each battle into its CSV log exactly once, across a crash at any point.
//
// - A row is committed with its battle's result. Then the plan of its append is committed, then the bytes are written,
//   and then the row is marked as written. So the log itself tells how far an interrupted append got.
// - A log's rows are appended in order. None is begun before the one ahead of it is written.

import { readFileSync } from 'node:fs';
import type { Logger } from '../../../../logger.ts';
import type { Database } from '../../../../storage/database.ts';
import { foldCase } from '../../../../text/fold.ts';
import { Appends } from '../appends.ts';
import type { LogEntry } from '../entry.ts';
import type { Logs } from '../logs.ts';
import { battleRowsIn } from '../read/at-once.ts';
import { type Append, completeAppend, planAppend } from './append.ts';

interface WaitingRow {
  readonly id: number;
  readonly text: string;
  readonly position: number;
  /** In hex. It is null until the append has been planned. */
  readonly bytes: string | null;
}

export class Journal {
  readonly #database: Database;
  readonly #logs: Logs;
  readonly #logger: Logger;

  constructor(database: Database, logs: Logs, logger: Logger) {
    this.#database = database;
    this.#logs = logs;
    this.#logger = logger;
  }

  /** Belongs in the transaction that saves the battle's result. */
  enqueue(nickname: string, entry: LogEntry): void {
    this.#database.run('INSERT INTO log_rows (key, text) VALUES (?, ?)', foldCase(nickname), entry.toCsv());
  }

  /** Writes a log's waiting rows, oldest first. False if some must go on waiting. */
  flush(nickname: string): boolean {
    const sql = 'SELECT id, text, position, bytes FROM log_rows WHERE key = ? AND written = 0 ORDER BY id';
    try {
      for (const row of this.#database.all<WaitingRow>(sql, foldCase(nickname))) this.#write(nickname, row);
      return true;
    } catch (error) {
      this.#logger.error({ err: error }, 'A battle is saved, but its row could not be appended yet');
      return false;
    }
  }

  /** The nicknames of the logs that have rows waiting. */
  waiting(): string[] {
    const sql = 'SELECT DISTINCT nickname FROM log_rows JOIN nicknames USING (key) WHERE written = 0';
    return this.#database.all<{ nickname: string }>(sql).map(({ nickname }) => nickname);
  }

  #write(nickname: string, row: WaitingRow): void {
    const path = this.#logs.pathOf(nickname);
    const interrupted =
      row.bytes === null ? undefined : { offset: row.position, bytes: Buffer.from(row.bytes, 'hex') };
    const isThere =
      interrupted && (completeAppend(path, interrupted) || this.#holdsEveryEqualRow(nickname, path, row));
    if (!isThere && !completeAppend(path, this.#plan(nickname, path, row)))
      throw new Error(`${path} was changed in the middle of an append.`);
    this.#database.run('UPDATE log_rows SET written = 1 WHERE id = ?', row.id);
  }

  #plan(nickname: string, path: string, { id, text }: WaitingRow): Append {
    return this.#database.transaction(() => {
      this.#logs.checkAppend(nickname, path);
      const append = planAppend(path, text);
      const sql = 'UPDATE log_rows SET position = ?, bytes = ? WHERE id = ?';
      this.#database.run(sql, append.offset, append.bytes.toString('hex'), id);
      return append;
    });
  }

  /** The log has changed under an append, so its offsets mean nothing. If it has every row like this one, it has this one. */
  #holdsEveryEqualRow(nickname: string, path: string, { id, text }: WaitingRow): boolean {
    const [owed] = battleRowsIn(Buffer.from(text));
    const equalIn = (bytes: Buffer): number =>
      battleRowsIn(bytes).filter(({ entry }) => entry.date === owed?.entry.date && entry.toCsv() === text)
        .length;
    const { id: firstId = id, position: start = 0 } = new Appends(this.#database, nickname).first() ?? {};
    const equalRows = 'log_rows WHERE key = ? AND text = ? AND id BETWEEN ? AND ?';
    const appended = this.#database.count(equalRows, foldCase(nickname), text, firstId, id);
    const bytes = readFileSync(path);
    return equalIn(bytes) >= appended + equalIn(bytes.subarray(0, start));
  }
}
