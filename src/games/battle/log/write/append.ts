import { appendFileSync, fstatSync, fsyncSync } from 'node:fs';
import iconv from 'iconv-lite';
import { readAt, syncFolderOf, withFile } from '../../../../storage/files.ts';
import { encodingOf } from '../../../../text/decode.ts';

/** Enough of a log's start to tell its encoding and its line ending. */
const HEAD_BYTES = 4096;

/** Exactly what an append writes, and where. Rows have no id, so this is how one is recognised later. */
export interface Append {
  readonly offset: number;
  readonly bytes: Buffer;
}

/** The row goes on a line of its own, in the log's encoding and with its line ending. */
export function planAppend(path: string, row: string): Append {
  return withFile(path, 'a+', (file) => {
    const offset = fstatSync(file).size;
    const head = readAt(file, 0, HEAD_BYTES);
    const encoding = encodingOf(head);
    const encode = (text: string): Buffer => iconv.encode(text, encoding);
    const [newline = '\n'] = /\r\n?|\n/.exec(iconv.decode(head, encoding)) ?? [];
    const [cr, lf] = [encode('\r'), encode('\n')];
    // A log in UTF-16 may have been cut off in the middle of a character.
    const padding = Buffer.alloc(offset % lf.length);
    const last = readAt(file, Math.max(0, offset - lf.length), lf.length);
    const midLine = offset > 0 && (padding.length > 0 || !(last.equals(lf) || last.equals(cr)));
    const text = (midLine ? `\n${row}` : row).replaceAll('\n', newline);
    return { offset, bytes: Buffer.concat([padding, encode(text)]) };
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
