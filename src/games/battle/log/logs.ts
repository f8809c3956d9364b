// Whose each log is. One that the bot began is its nickname's owner's. One that the host copied in stays the host's, and
// only the rows that the bot adds are the owner's. The position of the bot's first row tells which it is.
//
// A file that is no log at all is the host's own, even in the place of one. It is never reported or changed.
// No file is ever sent, since the host may have put anything into it: an owner gets their rows from the database.

import { existsSync, fstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Source } from '../../../discord/uploads.ts';
import type { Logger } from '../../../logger.ts';
import type { Database } from '../../../storage/database.ts';
import { makePrivate, withFile } from '../../../storage/files.ts';
import { foldCase } from '../../../text/fold.ts';
import { Appends, ROWS_AT_ONCE, standsLast } from './appends.ts';
import { eraseFromLog } from './erase.ts';
import { findLog, type LogFile, logNamesIn, newLog, nicknameOf } from './folder.ts';
import { type FileKind, kindOfFile } from './read/at-once.ts';

/** As when a spreadsheet holds the file on Windows, or the bot's user may not read it. */
export class LogOutOfReachError extends Error {}

export class Logs {
  readonly #database: Database;
  readonly #folder: string;
  readonly #logger: Logger;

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

  pathOf(nickname: string): string {
    return (this.find(nickname) ?? newLog(this.#folder, nickname)).path;
  }

  /** Leaves out a file that has this name, but is no battle log. */
  findReportable(nickname: string): LogFile | undefined {
    const log = this.find(nickname);
    return log && ['log', 'doubtful'].includes(this.#kindForPlayer(log)) ? log : undefined;
  }

  canBeClaimed(log: LogFile): boolean {
    return this.#kindForPlayer(log) === 'log';
  }

  /** Throws if the file is not one that the bot may add to. */
  checkAppend(nickname: string, path: string): void {
    if (this.#kindOf({ nickname, path }) === 'other')
      throw new Error(`${path} holds no battle, so the bot leaves it alone. Move it away.`);
  }

  /** The rows that the bot has written under this nickname, whatever has become of the file. */
  ownersPart(nickname: string): Source | undefined {
    if (!new Appends(this.#database, nickname).lastWritten()) return undefined;
    return { name: basename(newLog(this.#folder, nickname).path), read: () => this.#writtenRows(nickname) };
  }

  /** Takes the owner's rows out of a log, and then forgets them. It can be repeated. */
  async erase(nickname: string, onSetAside: () => void): Promise<void> {
    const appends = new Appends(this.#database, nickname);
    const log = this.find(nickname);
    const newPath = log && (await eraseFromLog(log, appends));
    if (newPath) {
      this.#logger.warn(
        `An erasure has set a log aside as ${newPath}, because it was changed by hand. It may still hold the erased player's rows, and no user can read it`,
      );
      onSetAside();
    }
    while (appends.forgetSome()) await yieldToOthers();
  }

  /** A move or a restore by hand gives files the usual modes, so this is done at every start. */
  makeOwnLogsPrivate(): void {
    const sql = `SELECT key FROM nicknames
      WHERE EXISTS (SELECT 1 FROM log_rows WHERE key = nicknames.key AND position = 0)`;
    const begun = new Set(this.#database.all<{ key: string }>(sql).map(({ key }) => key));
    for (const name of logNamesIn(this.#folder))
      if (begun.has(foldCase(nicknameOf(name)))) makePrivate(join(this.#folder, name));
  }

  /** Earlier versions appended to any file, so one that ends in the bot's own rows is a log whatever its top says. */
  #kindOf({ nickname, path }: LogFile): FileKind {
    const kind = kindOfFile(path);
    const last = kind === 'other' && new Appends(this.#database, nickname).lastWritten();
    return last && withFile(path, 'r', (file) => standsLast(file, last, fstatSync(file).size)) ? 'log' : kind;
  }

  #kindForPlayer(log: LogFile): FileKind {
    try {
      return this.#kindOf(log);
    } catch (error) {
      this.#logger.warn({ err: error }, `${log.path} cannot be read`);
      throw new LogOutOfReachError();
    }
  }

  async *#writtenRows(nickname: string): AsyncGenerator<Buffer> {
    const sql = `SELECT id, text FROM log_rows WHERE key = ? AND written = 1 AND id > ? ORDER BY id LIMIT ${ROWS_AT_ONCE}`;
    for (let after: number | undefined = 0; after !== undefined; await yieldToOthers()) {
      const rows: { id: number; text: string }[] = this.#database.all(sql, foldCase(nickname), after);
      yield Buffer.from(rows.map(({ text }) => text).join(''));
      after = rows[ROWS_AT_ONCE - 1]?.id;
    }
  }
}
