// What the database knows of the rows that the bot has appended to each log: their bytes, and where they were put.
import type { Database } from '../../../storage/database.ts';
import { readAt } from '../../../storage/files.ts';
import { foldCase } from '../../../text/fold.ts';

/** So many rows are read or deleted before other users are served. */
export const ROWS_AT_ONCE = 1000;

export interface AppendedRow {
  readonly id: number;
  readonly position: number;
  /** In hex. */
  readonly bytes: string;
  /** While it is 0, the log may hold all of the row, its beginning or none of it. */
  readonly written: 0 | 1;
}

export const endOf = ({ position, bytes }: AppendedRow): number => position + bytes.length / 2;

/** Whether the row stands exactly where it was written, and nothing follows it before `end`. */
export function standsLast(file: number, row: AppendedRow, end: number): boolean {
  if (end <= row.position || end > endOf(row) || (row.written && end < endOf(row))) return false;
  const found = readAt(file, row.position, end - row.position);
  return found.equals(Buffer.from(row.bytes, 'hex').subarray(0, end - row.position));
}

// Naming the values of `written` lets the index give the rows in order.
const APPENDED = 'log_rows WHERE key = ? AND written IN (0, 1) AND position IS NOT NULL';
const SELECT = `SELECT id, position, bytes, written FROM ${APPENDED}`;

/** The appends to one nickname's log. */
export class Appends {
  readonly #database: Database;
  readonly #key: string;

  constructor(database: Database, nickname: string) {
    this.#database = database;
    this.#key = foldCase(nickname);
  }

  /** The row with which the bot last began the file, at position 0. In a log that it never began, its first row. */
  first(): AppendedRow | undefined {
    return this.#one('AND position = 0 ORDER BY id DESC') ?? this.#one('ORDER BY id');
  }

  lastWritten(): AppendedRow | undefined {
    return this.#one('AND written = 1 ORDER BY id DESC');
  }

  countWrittenSince({ id }: AppendedRow): number {
    return this.#database.count(`${APPENDED} AND written = 1 AND id >= ?`, this.#key, id);
  }

  /** The rows from the newest back to `first`, a page at a time. */
  *backTo(first: AppendedRow): Generator<AppendedRow[]> {
    const sql = `${SELECT} AND id >= ? AND id < ? ORDER BY id DESC LIMIT ${ROWS_AT_ONCE}`;
    for (let before: number | undefined = Number.MAX_SAFE_INTEGER; before !== undefined; ) {
      const page: AppendedRow[] = this.#database.all(sql, this.#key, first.id, before);
      yield page;
      before = page[ROWS_AT_ONCE - 1]?.id;
    }
  }

  markAsUnwritten({ id }: AppendedRow): void {
    this.#database.run('UPDATE log_rows SET written = 0 WHERE id = ?', id);
  }

  /** Deletes a page of the newest rows, appended or not. False once there are none left. */
  forgetSome(): boolean {
    const newest = `SELECT id FROM log_rows WHERE key = ? AND written IN (0, 1) ORDER BY id DESC LIMIT ${ROWS_AT_ONCE}`;
    return this.#database.run(`DELETE FROM log_rows WHERE id IN (${newest})`, this.#key) === ROWS_AT_ONCE;
  }

  #one(clauses: string): AppendedRow | undefined {
    return this.#database.all<AppendedRow>(`${SELECT} ${clauses} LIMIT 1`, this.#key)[0];
  }
}
