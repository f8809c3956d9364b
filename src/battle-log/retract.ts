import {
  fstatSync,
  fsyncSync,
  ftruncateSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { type Append, readAt, syncFolderOf, withFile } from './append.ts';
import { decodeLine, encode, sniff } from './encoding.ts';
import { LogEntry } from './entry.ts';
import { splitFields } from './fields.ts';

export interface WrittenRow extends Append {
  readonly row: string;
}

/** Undoes the newest appends for as long as the file ends with them. Returns the rows that it could not undo. */
function truncate(path: string, rows: readonly WrittenRow[]): WrittenRow[] {
  return withFile(path, 'r+', (file) => {
    const left = [...rows];
    let { size } = fstatSync(file);
    for (const { offset, bytes } of rows.toReversed()) {
      const length = size - offset;
      if (length < 0 || length > bytes.length) break;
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
  const bytes = readFileSync(path);
  const encoding = sniff(bytes);
  const wide = encoding !== 'utf-8';
  const text = wide ? new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes) : bytes.toString('latin1');
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const fields = splitFields(
    lines.map((line) => (wide ? line : decodeLine(Buffer.from(line, 'latin1'))).trimEnd()),
  );
  const unwanted = new Map<string, number>();
  for (const { row } of rows) unwanted.set(row, (unwanted.get(row) ?? 0) + 1);
  for (let index = lines.length - 1; index >= 0 && unwanted.size > 0; index--) {
    const entry = LogEntry.parse(fields[index] ?? []);
    const row = entry instanceof LogEntry ? entry.toCsv() : '';
    const count = unwanted.get(row);
    if (count === undefined) continue;
    lines[index] = '';
    if (count > 1) unwanted.set(row, count - 1);
    else unwanted.delete(row);
  }
  const kept = lines.join('');
  const draft = `${path}.erasing`;
  writeFileSync(draft, wide ? encode(kept, encoding) : Buffer.from(kept, 'latin1'), { flush: true });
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
