import { appendFileSync, closeSync, fstatSync, fsyncSync, openSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import { encode, SNIFF_BYTES, sniff } from './encoding.ts';

/** Exactly what an append writes, and where. Rows have no id, so this is how one is recognised later. */
export interface Append {
  readonly offset: number;
  readonly bytes: Buffer;
}

export function withFile<Result>(path: string, flags: string, use: (file: number) => Result): Result {
  const file = openSync(path, flags);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

export function readAt(file: number, offset: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
}

/** A file's name is durable only once its folder is. Windows has no such call, and needs none. */
export function syncFolderOf(path: string): void {
  if (process.platform !== 'win32') withFile(dirname(path), 'r', fsyncSync);
}

/** The row goes in the file's own encoding, on a line of its own. */
export function planAppend(path: string, row: string): Append {
  return withFile(path, 'a+', (file) => {
    const offset = fstatSync(file).size;
    const encoding = sniff(readAt(file, 0, SNIFF_BYTES));
    const newline = encode('\n', encoding);
    const halfCharacter = Buffer.alloc(offset % newline.length);
    const last = readAt(file, Math.max(0, offset - newline.length), newline.length);
    const midLine = offset > 0 && (halfCharacter.length > 0 || !last.equals(newline));
    return { offset, bytes: Buffer.concat([halfCharacter, encode(midLine ? `\n${row}` : row, encoding)]) };
  });
}

/** Writes whatever part of the append is missing. False if the file has changed since it was planned. */
export function completeAppend(path: string, { offset, bytes }: Append): boolean {
  return withFile(path, 'a+', (file) => {
    const present = readAt(file, offset, bytes.length);
    if (fstatSync(file).size < offset || !present.equals(bytes.subarray(0, present.length))) return false;
    appendFileSync(file, bytes.subarray(present.length));
    fsyncSync(file);
    if (offset === 0) syncFolderOf(path);
    return true;
  });
}
