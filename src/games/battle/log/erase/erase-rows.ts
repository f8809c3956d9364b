// Takes the bot's rows out of a log exactly once, across a crash at any point.
//
// - Rows leave a log newest first, when a finished draft replaces it. Just before that, the oldest of them is marked.
// - If the draft is gone, the marked row and all newer ones are out of the log. If it is still there, none is.
// - The marked row is deleted last, and nothing is appended to a log while it has one.

import { setImmediate } from 'node:timers/promises';
import type { Database } from '../../../../storage/database.ts';
import { foldCase } from '../../../../text/fold.ts';
import { type JournalRow, markedRow, newestFirst, ROWS_A_QUERY, STATES, setState } from '../journal-rows.ts';
import type { Journal } from '../write/journal.ts';
import { Rewrite } from './rewrite.ts';

/** Bounds an erasure's memory. A log with more of the bot's rows is rewritten more than once. */
const ROWS_A_REWRITE = 100_000;

/** False if the log holds no row of the bot's. */
async function takeOutNewest(database: Database, key: string, rewrite: Rewrite): Promise<boolean> {
  let oldest: JournalRow | undefined;
  let count = 0;
  for await (const rows of newestFirst(database, key)) {
    if (rows.length === 0) continue;
    rewrite.takeOut(rows);
    oldest = rows.at(-1);
    count += rows.length;
    if (count >= ROWS_A_REWRITE) break;
  }
  if (!oldest) return false;
  await rewrite.writeDraft();
  setState(
    database,
    oldest.id,
    oldest.state === STATES.written ? STATES.markedWritten : STATES.markedWaiting,
  );
  rewrite.applyDraft();
  return true;
}

/** Deletes the record of this row and of all newer ones, the marked row last. */
async function forgetFrom(database: Database, key: string, oldestId: number): Promise<void> {
  const page = `SELECT id FROM log_rows WHERE key = ? AND written = ? AND id >= ? LIMIT ${ROWS_A_QUERY}`;
  for (const state of [STATES.waiting, STATES.written, STATES.markedWaiting, STATES.markedWritten]) {
    while (database.value(page, key, state, oldestId) !== undefined) {
      database.run(`DELETE FROM log_rows WHERE id IN (${page})`, key, state, oldestId);
      await setImmediate();
    }
  }
}

/** Rows from anywhere else stay in the log. */
export async function eraseRows(database: Database, journal: Journal, nickname: string): Promise<void> {
  const key = foldCase(nickname);
  await journal.recovered();
  for (let log = journal.find(nickname); log; log = journal.find(nickname)) {
    const rewrite = new Rewrite(log.path);
    const marked = markedRow(database, key);
    if (marked && rewrite.hasDraft) {
      setState(database, marked.id, marked.state === STATES.markedWritten ? STATES.written : STATES.waiting);
    } else if (marked) {
      await forgetFrom(database, key, marked.id);
    } else if (!(await takeOutNewest(database, key, rewrite))) {
      rewrite.removeIfEmpty();
      break;
    }
  }
  await forgetFrom(database, key, 0);
}
