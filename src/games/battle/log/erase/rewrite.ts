import {
  createReadStream,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { chmod, chown, writeFile } from 'node:fs/promises';
import iconv from 'iconv-lite';
import { readAt, syncFolderOf, withFile } from '../../../../storage/files.ts';
import { encodingOf } from '../../../../text/decode.ts';
import { type JournalRow, STATES } from '../journal-rows.ts';
import { findLastLines } from '../read/find-lines.ts';
import { BLOCK_BYTES, inBlocks } from '../read/lines.ts';

/** Works on bytes, since decoding and encoding again would change those that the encoding cannot explain. */
async function* withoutLines(path: string, length: number, unwanted: Set<number>): AsyncGenerator<Buffer> {
  const head = withFile(path, 'r', (file) => readAt(file, 0, Math.min(length, BLOCK_BYTES)));
  const encoding = encodingOf(head);
  const width = iconv.encode('\n', encoding).length;
  const codeOf = (text: string): number => iconv.encode(text, encoding).readUIntLE(0, width);
  const [cr, lf] = [codeOf('\r'), codeOf('\n')];
  const bom = iconv.encode('\ufeff', width === 1 ? 'utf-8' : encoding);
  const markLength = head.subarray(0, bom.length).equals(bom) ? bom.length : 0;

  let mark = bom.subarray(0, markLength);
  let line = 1;
  let previous = 0;
  let keeping = !unwanted.has(line);
  for await (const block of inBlocks(createReadStream(path, { start: markLength, end: length - 1 }))) {
    const kept = Buffer.alloc(block.length);
    let size = 0;
    for (let at = 0; at < block.length; at++) {
      if (at % width === 0 && at + width <= block.length) {
        const code = block.readUIntLE(at, width);
        if (previous === lf || (previous === cr && code !== lf)) keeping = !unwanted.has(++line);
        previous = code;
      }
      if (keeping) kept[size++] = block[at] ?? 0;
    }
    // The byte order mark is written with the first line that stays, so that a log with none left is empty.
    if (size === 0) continue;
    yield Buffer.concat([mark, kept.subarray(0, size)]);
    mark = Buffer.alloc(0);
  }
}

/** Only root may give a file away, and some file systems have no owners or modes. Neither may hold up an erasure. */
async function copyPermissions({ uid, gid, mode }: Stats, path: string): Promise<void> {
  await Promise.allSettled([chown(path, uid, -1), chown(path, -1, gid)]);
  await chmod(path, mode).catch(() => {});
}

/**
 * Takes rows out of a log and spares every other byte. The log is not touched until a finished draft replaces it, so
 * a draft that exists has not been applied.
 */
export class Rewrite {
  readonly #link: string;
  readonly #path: string;
  readonly #draft: string;
  readonly #before: Stats;
  /** How many of each row to look for in the first `#length` bytes. What follows those is the bot's, and is cut off. */
  readonly #moved = new Map<string, number>();
  #length: number;

  constructor(pathOrLink: string) {
    this.#link = pathOrLink;
    this.#path = realpathSync(pathOrLink);
    this.#draft = `${this.#path}.erasing`;
    this.#before = statSync(this.#path);
    this.#length = this.#before.size;
  }

  get hasDraft(): boolean {
    return existsSync(this.#draft);
  }

  /** Takes rows newest first. While the log ends with a row's append, it is cut off. Other rows must be searched for. */
  takeOut(rows: readonly JournalRow[]): void {
    // Opened for writing, so that a log that must not be changed is not replaced either.
    withFile(this.#path, 'r+', (file) => {
      for (const { append, text, state } of rows) {
        if (!append) continue;
        const { offset, bytes } = append;
        const length = this.#length - offset;
        // Any part of an unfinished append may be in the file.
        const fits = length >= (state === STATES.written ? bytes.length : 0) && length <= bytes.length;
        if (fits && readAt(file, offset, length).equals(bytes.subarray(0, length))) this.#length = offset;
        else this.#moved.set(text, (this.#moved.get(text) ?? 0) + 1);
      }
    });
  }

  async writeDraft(): Promise<void> {
    const read = (): AsyncIterable<Uint8Array> => createReadStream(this.#path, { end: this.#length - 1 });
    try {
      await writeFile(this.#draft, '');
      await copyPermissions(this.#before, this.#draft);
      if (this.#length > 0) {
        const unwanted = this.#moved.size > 0 ? await findLastLines(read(), this.#moved) : new Set<number>();
        const bytes = unwanted.size > 0 ? withoutLines(this.#path, this.#length, unwanted) : read();
        await writeFile(this.#draft, bytes, { flush: true });
      }
      syncFolderOf(this.#draft);
    } catch (error) {
      rmSync(this.#draft, { force: true });
      throw error;
    }
  }

  applyDraft(): void {
    const { size, mtimeMs } = statSync(this.#path);
    if (size !== this.#before.size || mtimeMs !== this.#before.mtimeMs)
      throw new Error(`${this.#path} was changed while rows were being taken out of it.`);
    renameSync(this.#draft, this.#path);
    syncFolderOf(this.#path);
  }

  removeIfEmpty(): void {
    if (statSync(this.#path).size > 0) return;
    for (const path of [this.#path, this.#link]) rmSync(path, { force: true });
    syncFolderOf(this.#path);
  }
}
