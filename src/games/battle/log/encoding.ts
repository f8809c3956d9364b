import { isUtf8 } from 'node:buffer';

/** A `utf-8` file may hold Windows-1252 lines too, so its lines are decoded one by one. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

export const SNIFF_BYTES = 512;

/** UTF-16 gives itself away by its mark, or by the zero half of every Latin letter. */
export function sniff(head: Buffer): Encoding {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const pairs = Math.min(head.length, SNIFF_BYTES) >> 1;
  let balance = 0;
  for (let pair = 0; pair < pairs; pair++) balance += Number(!head[2 * pair + 1]) - Number(!head[2 * pair]);
  if (Math.abs(balance) <= pairs / 3) return 'utf-8';
  return balance > 0 ? 'utf-16le' : 'utf-16be';
}

export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16le' ? bytes : bytes.swap16();
}

const windows1252 = new TextDecoder('windows-1252');

export function decodeLine(bytes: Buffer): string {
  // Unless it is streaming, Node 20 takes this encoding for Latin-1, and loses € and curly quotes.
  return isUtf8(bytes) ? bytes.toString() : windows1252.decode(bytes, { stream: true });
}
