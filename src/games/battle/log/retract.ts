import { fstatSync, fsyncSync, ftruncateSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { type Append, readAt, syncFolderOf, withFile } from './append.ts';
import { readBack } from './read-back.ts';

export interface WrittenRow extends Append {
  readonly row: string;
  /** False while its append is unfinished, when any part of it may be in the file. */
  readonly whole: boolean;
}

/** Undoes the newest appends for as long as the file ends with them. Returns the rows that it could not undo. */
function truncate(path: string, rows: readonly WrittenRow[]): WrittenRow[] {
  return withFile(path, 'r+', (file) => {
    const left = [...rows];
    let { size } = fstatSync(file);
    for (const { offset, bytes, whole } of rows.toReversed()) {
      const length = size - offset;
      if (length < (whole ? bytes.length : 0) || length > bytes.length) break;
      if (!readAt(file, offset, length).equals(bytes.subarray(0, length))) break;
      size = offset;
      left.pop();
    }
    ftruncateSync(file, size);
    fsyncSync(file);
    return left;
  });
}

/** Drops the last line that reads as each row, and keeps every other byte. */
function rewrite(path: string, rows: readonly WrittenRow[]): void {
  const unwanted = new Map<string | undefined, number>();
  for (const { row } of rows) unwanted.set(row, (unwanted.get(row) ?? 0) + 1);
  const { mark, lines } = readBack(path);
  const kept = lines.toReversed().filter(({ row }) => {
    const count = unwanted.get(row) ?? 0;
    if (count > 0) unwanted.set(row, count - 1);
    return count === 0;
  });
  const bytes = kept.length > 0 ? [mark, ...kept.toReversed().map((line) => line.bytes)] : [];
  const draft = `${path}.erasing`;
  writeFileSync(draft, Buffer.concat(bytes), { flush: true, mode: statSync(path).mode });
  renameSync(draft, path);
}

/**
 * Takes these rows out of a log and spares all others, even after a spreadsheet has saved it in another
 * form. A log that is left empty is removed.
 */
export function retract(path: string, rows: readonly WrittenRow[]): void {
  const moved = truncate(path, rows);
  if (moved.length > 0) rewrite(path, moved);
  if (statSync(path).size === 0) rmSync(path);
  syncFolderOf(path);
}
