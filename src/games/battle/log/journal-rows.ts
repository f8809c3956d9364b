// The database's record of every row that the bot owes to a log or has written there. A log's `key` is its folded nickname.

import { setImmediate } from 'node:timers/promises';
import type { Database } from '../../../storage/database.ts';
import type { Append } from './write/append.ts';

/** The values of the `written` column. An erasure marks one row, and the mark keeps that row's earlier state. */
export const STATES = { waiting: 0, written: 1, markedWaiting: 2, markedWritten: 3 } as const;

export const ROWS_A_QUERY = 1000;

export interface JournalRow {
  readonly id: number;
  readonly text: string;
  readonly state: number;
  /** Undefined until its append has been planned. */
  readonly append: Append | undefined;
}

export function selectRows(database: Database, key: string, state: number, clauses = ''): JournalRow[] {
  const sql = `SELECT id, text, position, bytes FROM log_rows WHERE key = ? AND written = ? ${clauses}`;
  const rows = database.all<{ id: number; text: string; position: number; bytes: string | null }>(
    sql,
    key,
    state,
  );
  return rows.map(({ id, text, position, bytes }) => {
    const append = bytes === null ? undefined : { offset: position, bytes: Buffer.from(bytes, 'hex') };
    return { id, text, state, append };
  });
}

export function setState(database: Database, id: number, state: number): void {
  database.run('UPDATE log_rows SET written = ? WHERE id = ?', state, id);
}

export const markedRow = (database: Database, key: string): JournalRow | undefined =>
  selectRows(database, key, STATES.markedWritten)[0] ?? selectRows(database, key, STATES.markedWaiting)[0];

/** The rows whose appends were begun, a page at a time. Other users are served between pages. */
export async function* newestFirst(database: Database, key: string): AsyncGenerator<JournalRow[]> {
  yield selectRows(database, key, STATES.waiting, 'AND position IS NOT NULL');
  for (let before: number | undefined = Number.MAX_SAFE_INTEGER; before; await setImmediate()) {
    const page: string = `AND id < ${before} ORDER BY id DESC LIMIT ${ROWS_A_QUERY}`;
    const rows = selectRows(database, key, STATES.written, page);
    yield rows;
    before = rows[ROWS_A_QUERY - 1]?.id;
  }
}
