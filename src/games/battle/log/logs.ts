// Whose each log is. A log that the bot began is its nickname's owner's, whatever has been done to it since. One that was
// there before is inherited: it stays the host's, and only the rows that the bot adds are the owner's.
//
// A copy of an inherited log is kept in the database, where it is atomic and in every backup. It is taken just before the
// bot's first append, so a file that the host copies in under a nickname that is already claimed is safe too.
//
// A file that is no log at all is the host's own, even in the place of one. It is never reported, sent or changed.

import {
  existsSync,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename } from 'node:path';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { fileSource, type Source } from '../../../discord/uploads.ts';
import type { Database } from '../../../storage/database.ts';
import { makePrivate, syncFolderOf, withFile } from '../../../storage/files.ts';
import { foldCase } from '../../../text/fold.ts';
import { findLog, type LogFile, newLog } from './folder.ts';
import { kindOfFile } from './read/at-once.ts';

/** Everybody waits while a log is copied into the database, so a longer one can only be reported. */
const MOST_BYTES_INHERITED = 32 * 2 ** 20;
const ROWS_AT_ONCE = 1000;
const APPENDED = 'position IS NOT NULL';

export const canBeInherited = (path: string): boolean =>
  statSync(path).size <= MOST_BYTES_INHERITED && kindOfFile(path) === 'log';

export class Logs {
  readonly #database: Database;
  readonly #folder: string;

  constructor(database: Database, folder: string) {
    this.#database = database;
    this.#folder = folder;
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

  pathOf(nickname: string): string {
    return (this.find(nickname) ?? newLog(this.#folder, nickname)).path;
  }

  /** Leaves out a file that has this name, but is no battle log. */
  findReportable(nickname: string): LogFile | undefined {
    const log = this.find(nickname);
    return log && ['log', 'doubtful'].includes(kindOfFile(log.path)) ? log : undefined;
  }

  /** What an inherited log held before the bot added to it. */
  original(nickname: string): Buffer | undefined {
    const sql = 'SELECT bytes FROM inherited_logs WHERE key = ?';
    const [copy] = this.#database.all<{ bytes: Uint8Array }>(sql, foldCase(nickname));
    return copy && Buffer.from(copy.bytes);
  }

  /** Belongs in the transaction that plans an append. It throws if the file is not one that the bot may add to. */
  prepareAppend(nickname: string, path: string): void {
    if (kindOfFile(path) === 'other') throw new Error(`${path} is no battle log. Move it away.`);
    if (this.#hasAppended(nickname) || !statSync(path, { throwIfNoEntry: false })?.size) return;
    if (statSync(path).size > MOST_BYTES_INHERITED)
      throw new Error(`${path} is too long to be continued. Move it away.`);
    this.#database.run('INSERT INTO inherited_logs VALUES (?, ?)', foldCase(nickname), readFileSync(path));
  }

  /** All of a log that is its owner's. */
  ownersPart(nickname: string): Source | undefined {
    const log = this.find(nickname);
    if (!log || !this.#hasAppended(nickname)) return undefined;
    const isInherited = this.#database.count('inherited_logs WHERE key = ?', foldCase(nickname)) > 0;
    if (!isInherited && kindOfFile(log.path) !== 'other') return fileSource(log.path);
    return { name: basename(log.path), read: () => this.#appendedRows(nickname) };
  }

  /** Deletes a log, or gives an inherited one back as it was, and then forgets its rows. It can be repeated. */
  async erase(nickname: string): Promise<void> {
    const log = this.#hasAppended(nickname) && this.find(nickname);
    if (log && kindOfFile(log.path) !== 'other') {
      const original = this.original(nickname);
      if (original) overwrite(log.path, original);
      else remove(log.path);
    }
    const some = `SELECT id FROM log_rows WHERE key = ? LIMIT ${ROWS_AT_ONCE}`;
    while (
      this.#database.run(`DELETE FROM log_rows WHERE id IN (${some})`, foldCase(nickname)) === ROWS_AT_ONCE
    )
      await yieldToOthers();
  }

  /** A restore by hand gives files the usual modes, so this is done at every start. */
  makeOwnLogsPrivate(): void {
    const sql = `SELECT nickname FROM nicknames WHERE key NOT IN (SELECT key FROM inherited_logs)
      AND EXISTS (SELECT 1 FROM log_rows WHERE key = nicknames.key AND ${APPENDED})`;
    for (const { nickname } of this.#database.all<{ nickname: string }>(sql))
      makePrivate(newLog(this.#folder, nickname).path);
  }

  #hasAppended(nickname: string): boolean {
    const sql = `SELECT 1 FROM log_rows WHERE key = ? AND ${APPENDED} LIMIT 1`;
    return this.#database.value(sql, foldCase(nickname)) !== undefined;
  }

  async *#appendedRows(nickname: string): AsyncGenerator<Buffer> {
    const sql = `SELECT id, text FROM log_rows WHERE key = ? AND written = 1 AND id > ? ORDER BY id LIMIT ${ROWS_AT_ONCE}`;
    for (let after: number | undefined = 0; after !== undefined; await yieldToOthers()) {
      const rows: { id: number; text: string }[] = this.#database.all(sql, foldCase(nickname), after);
      yield Buffer.from(rows.map(({ text }) => text).join(''));
      after = rows[ROWS_AT_ONCE - 1]?.id;
    }
  }
}

/** It keeps the file's owner and mode. The file is cut only at the end, so a backup never sees it half empty. */
export function overwrite(path: string, bytes: Buffer): void {
  withFile(path, 'r+', (file) => {
    writeFileSync(file, bytes);
    ftruncateSync(file, bytes.length);
    fsyncSync(file);
  });
}

/** Deleting a link alone would leave the rows in the file that it points to. */
function remove(path: string): void {
  if (lstatSync(path).isSymbolicLink()) overwrite(path, Buffer.alloc(0));
  rmSync(path);
  syncFolderOf(path);
}
