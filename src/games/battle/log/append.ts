import { appendFileSync, fstatSync, fsyncSync } from 'node:fs';
import { encodingOf, HEAD_BYTES, iconv } from './encoding.ts';
import { readAt, syncFolderOf, withFile } from './files.ts';

/** Exactly what an append writes, and where. Rows have no id, so this is how one is recognised later. */
export interface Append {
  readonly offset: number;
  readonly bytes: Buffer;
}

interface Style {
  readonly encode: (text: string) => Buffer;
  readonly newline: string;
}

const OWN_STYLE: Style = { encode: (text) => Buffer.from(text), newline: '\n' };

function styleOf(head: Buffer): Style {
  const encoding = encodingOf(head);
  const [newline = '\n'] = /\r\n?|\n/.exec(iconv().decode(head, encoding)) ?? [];
  return { encode: (text) => iconv().encode(text, encoding), newline };
}

/**
 * The row goes on a line of its own, in the log's encoding and with its line ending. `ownStart` is the text with
 * which the bot began this log, if it did. A log that still starts so is UTF-8, and needs no detector.
 */
export function planAppend(path: string, row: string, ownStart = ''): Append {
  return withFile(path, 'a+', (file) => {
    const offset = fstatSync(file).size;
    const start = readAt(file, 0, Buffer.byteLength(ownStart)).toString();
    const isOwn = offset === 0 || (ownStart !== '' && start === ownStart);
    const { encode, newline } = isOwn ? OWN_STYLE : styleOf(readAt(file, 0, HEAD_BYTES));
    const [cr, lf] = [encode('\r'), encode('\n')];
    const halfCharacter = Buffer.alloc(offset % lf.length);
    const last = readAt(file, Math.max(0, offset - lf.length), lf.length);
    const midLine = offset > 0 && (halfCharacter.length > 0 || !(last.equals(lf) || last.equals(cr)));
    const text = (midLine ? `\n${row}` : row).replaceAll('\n', newline);
    return { offset, bytes: Buffer.concat([halfCharacter, encode(text)]) };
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
