import iconv from 'iconv-lite';
import { encodingOf, SAMPLE_BYTES } from '../../../../text/decode.ts';

export const MAX_LINE_BYTES = 4096;

export const isTooLong = (line: string): boolean =>
  line.length > MAX_LINE_BYTES / 3 && Buffer.byteLength(line) > MAX_LINE_BYTES;

/** An empty row of a spreadsheet is blank too, and so are Markdown's code fences and the rule in its tables. */
export const isBlank = (line: string): boolean => /^(?:```\w*|[\s\p{Control};,|":-]*)$/u.test(line);

/** Accents that were encoded twice leave controls of the upper range, so those are text. */
export const isBinary = (line: string): boolean => /[^\P{Control}\t\u0080-\u009f]/u.test(line);

/** The first block is enough to tell the encoding, and no block takes long to read. */
async function* inBlocks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of chunks) {
    bytes = Buffer.concat([bytes, chunk]);
    for (; bytes.length >= SAMPLE_BYTES; bytes = bytes.subarray(SAMPLE_BYTES)) {
      yield bytes.subarray(0, SAMPLE_BYTES);
    }
  }
  yield bytes;
}

/** Yields the lines a block at a time. Of one that is too long, it keeps only enough to show that. */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let unfinished = '';
  for await (const block of inBlocks(chunks)) {
    decoder ??= iconv.getDecoder(encodingOf(block));
    // Zeros are no text. A power cut leaves them, and so does PowerShell when it appends to a file.
    const text = unfinished + decoder.write(block).replaceAll('\0', '');
    // A CR at the very end may be half of a CRLF.
    const lines = text.split(text.includes('\r') ? /\r?\n|\r(?!$)/ : '\n');
    const last = lines.pop() ?? '';
    unfinished = last.slice(0, MAX_LINE_BYTES + 1) + last.slice(MAX_LINE_BYTES + 1).slice(-1);
    yield lines;
  }
  yield [unfinished.replace(/\r$/, '')];
}
