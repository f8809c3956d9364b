import { isUtf8 } from 'node:buffer';
import { decodeLine, SNIFF_BYTES, sniff } from './encoding.ts';

export const MAX_LINE_BYTES = 4096;

/** Null stands for a line over the limit, whose text is not kept. */
export type Line = string | null;

const [CR, LF] = [0x0d, 0x0a];
const LINE_END = /\r\n?|\n/;

async function* withWholeHead(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes: Buffer = Buffer.concat(head ? [head, chunk] : [chunk]);
    head = head && bytes.length < SNIFF_BYTES ? bytes : undefined;
    if (!head) yield bytes;
  }
  if (head) yield head;
}

/** Turns UTF-16 into UTF-8, and passes any other file as it is. */
async function* withoutUtf16(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of withWholeHead(chunks)) {
    decoder ??= new TextDecoder(sniff(bytes));
    yield decoder.encoding === 'utf-8' ? bytes : Buffer.from(decoder.decode(bytes, { stream: true }));
  }
}

const overLimit = (line: string): boolean =>
  line.length > MAX_LINE_BYTES / 3 && Buffer.byteLength(line) > MAX_LINE_BYTES;

function decodeLines(bytes: Buffer): Line[] {
  // Splitting at a string is much quicker than at a pattern.
  const lineEnd = bytes.includes(CR) ? LINE_END : '\n';
  if (isUtf8(bytes)) {
    const lines = bytes.toString().split(lineEnd);
    return lines.map((line) => (overLimit(line) ? null : line));
  }
  const lines = bytes.toString('latin1').split(lineEnd);
  return lines.map((line) => (line.length > MAX_LINE_BYTES ? null : decodeLine(Buffer.from(line, 'latin1'))));
}

/** Yields the lines a chunk at a time, and never holds more than a chunk and one line's limit. */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Line[]> {
  let unfinished: Buffer = Buffer.alloc(0);
  let afterCr = false;
  for await (const chunk of withoutUtf16(chunks)) {
    if (chunk.length === 0) continue;
    const bytes = Buffer.concat([unfinished, chunk.subarray(afterCr && chunk[0] === LF ? 1 : 0)]);
    afterCr = chunk.at(-1) === CR;
    const end = Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
    // One byte past the limit is enough to know later that the line was too long.
    unfinished = bytes.subarray(end, end + MAX_LINE_BYTES + 1);
    if (end > 0) yield decodeLines(bytes.subarray(0, end)).slice(0, -1);
  }
  if (unfinished.length > 0) yield decodeLines(unfinished);
}
