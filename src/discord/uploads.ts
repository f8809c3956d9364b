import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Upload } from './message.ts';

const FILES_A_MESSAGE = 10;
/** An answer, and the five follow-ups that an application installed on a user may send. */
const MAX_MESSAGES = 6;

export class TooBigToSendError extends Error {}

export type Source = Upload | { readonly name: string; readonly path: string };

const sizeOf = async (source: Source): Promise<number> =>
  'data' in source ? source.data.length : (await stat(source.path)).size;

async function read(source: Source, compress: boolean, limit: number): Promise<Buffer> {
  const collect = async (stream: AsyncIterable<Buffer>): Promise<Buffer> => {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > limit) throw new TooBigToSendError();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  };
  const bytes = 'data' in source ? Readable.from(source.data) : createReadStream(source.path);
  if (!compress) return collect(bytes);
  const gzip = createGzip();
  const [data] = await Promise.all([collect(gzip), pipeline(bytes, gzip)]);
  return data;
}

function split({ name, data }: Upload, limit: number): Upload[] {
  if (data.length <= limit) return [{ name, data }];
  return Array.from({ length: Math.ceil(data.length / limit) }, (_, part) => ({
    name: `${name}.${String(part + 1).padStart(3, '0')}`,
    data: data.subarray(part * limit, (part + 1) * limit),
  }));
}

/** The files of each message. They go as they are if they fit in one; else compressed and, if need be, split. */
export async function packUploads(
  sources: Source[],
  limit: number,
): Promise<{ messages: Upload[][]; packed: boolean }> {
  const sizes = await Promise.all(sources.map(sizeOf));
  const packed = sizes.reduce((sum, size) => sum + size, 0) > limit;
  const messages: Upload[][] = [];
  for (const source of sources) {
    const data = await read(source, packed, limit * MAX_MESSAGES);
    for (const part of split({ name: packed ? `${source.name}.gz` : source.name, data }, limit)) {
      const last = messages.at(-1);
      const size = last?.reduce((sum, file) => sum + file.data.length, part.data.length) ?? 0;
      if (last && last.length < FILES_A_MESSAGE && size <= limit) last.push(part);
      else messages.push([part]);
    }
    if (messages.length > MAX_MESSAGES) throw new TooBigToSendError();
  }
  return { messages, packed };
}
