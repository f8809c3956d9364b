// What an erasure does to a log. The host may have worked on any file, so nothing is destroyed on a guess.
//
// - A log that the bot began is deleted if it holds as many battles as the bot has written since, in any form or order.
// - From one that was copied in, the bot's rows are cut off the end, for as long as each stands where it was written.
// - A log in which any of the player's rows may be left is set aside, under a name that no user can ask for.
// - A file with no battle in it holds nothing of the player's, and stays as it is.
//
// It can be repeated after a crash at any point.

import { createReadStream, fsyncSync, ftruncateSync, lstatSync, renameSync, statSync } from 'node:fs';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { removeFile, syncFolderOf, withFile } from '../../../storage/files.ts';
import { type AppendedRow, type Appends, standsLast } from './appends.ts';
import { type LogFile, pathToSetAside } from './folder.ts';
import { readRows } from './read/rows.ts';

interface OwnTail {
  /** Where the run of the bot's rows at the end of the file begins. */
  readonly start: number;
  readonly hasEveryRow: boolean;
}

async function findOwnTail(path: string, size: number, pages: Iterable<AppendedRow[]>): Promise<OwnTail> {
  let start = size;
  for (const page of pages) {
    const hasWholePage = withFile(path, 'r', (file) => {
      for (const row of page) {
        if (standsLast(file, row, start)) start = row.position;
        else if (row.written || row.position < start) return false;
      }
      return true;
    });
    if (!hasWholePage) return { start, hasEveryRow: false };
    await yieldToOthers();
  }
  return { start, hasEveryRow: true };
}

async function countBattles(path: string): Promise<number> {
  let battles = 0;
  for await (const rows of readRows(createReadStream(path)))
    battles += rows.filter((row) => 'entry' in row || row.doubt).length;
  return battles;
}

/** It keeps the file's owner and mode. */
function cutAt(path: string, length: number): void {
  withFile(path, 'r+', (file) => {
    ftruncateSync(file, length);
    fsyncSync(file);
  });
}

/** Deleting a link alone would leave the rows in the file that it points to. */
function remove(path: string): void {
  if (lstatSync(path).isSymbolicLink()) cutAt(path, 0);
  removeFile(path);
  syncFolderOf(path);
}

function setAside(log: LogFile): string {
  const path = pathToSetAside(log);
  renameSync(log.path, path);
  syncFolderOf(path);
  return path;
}

/** Returns the log's new path if it had to be set aside. */
export async function eraseFromLog(log: LogFile, appends: Appends): Promise<string | undefined> {
  const { path } = log;
  const first = appends.first();
  if (!first) return undefined;
  const { size, mtimeMs } = statSync(path);
  const isBegunByBot = first.position === 0;
  // Either the first row never reached the file, or an earlier try has cut them all.
  if (!isBegunByBot && !first.written && size === first.position) return undefined;

  const tail = await findOwnTail(path, size, appends.backTo(first));
  const battles = tail.hasEveryRow ? undefined : await countBattles(path);
  const now = statSync(path);
  if (now.size !== size || now.mtimeMs !== mtimeMs) throw new Error(`${path} was changed while it was read.`);
  if (battles === 0) return undefined;

  if (isBegunByBot) {
    if (!tail.hasEveryRow && battles !== appends.countWrittenSince(first)) return setAside(log);
    remove(path);
    return undefined;
  }
  if (tail.hasEveryRow) appends.markAsUnwritten(first);
  if (tail.start < size) cutAt(path, tail.start);
  return tail.hasEveryRow ? undefined : setAside(log);
}
