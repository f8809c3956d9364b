import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { PlayerError } from '../errors.ts';
import type { Message, Upload } from './message.ts';
import type { Request } from './request.ts';
import { answerText } from './text/index.ts';

const FILES_A_MESSAGE = 10;
/** An answer, and the five follow-ups that an application installed on a user may send. */
const MAX_MESSAGES = 6;
/** A request is capped at 25 MiB whatever a server's upload limit says, and its JSON needs some of that. */
const MOST_BYTES_A_MESSAGE = 24 * 2 ** 20;

/** A file to send. It may be read twice: once as it is, and again to be compressed. */
export interface Source {
  readonly name: string;
  read(): AsyncIterable<Buffer>;
}

/** Undefined as soon as the files pass `room` bytes in all. */
async function readAll(sources: Source[], room: number, compress: boolean): Promise<Upload[] | undefined> {
  const files: Upload[] = [];
  let size = 0;
  async function collect(stream: AsyncIterable<Buffer>): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > room) throw new RangeError('The files do not fit.');
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }
  try {
    for (const source of sources) {
      const data = await (compress ? pipeline(source.read(), createGzip(), collect) : collect(source.read()));
      files.push({ name: compress ? `${source.name}.gz` : source.name, data });
    }
    return files;
  } catch (error) {
    if (size > room) return undefined;
    throw error;
  }
}

function split({ name, data }: Upload, limit: number): Upload[] {
  if (data.length <= limit) return [{ name, data }];
  return Array.from({ length: Math.ceil(data.length / limit) }, (_, part) => ({
    name: `${name}.${String(part + 1).padStart(3, '0')}`,
    data: data.subarray(part * limit, (part + 1) * limit),
  }));
}

/** Files that do not fit in one message are compressed and, if need be, split. Undefined if even that is too much. */
export async function packUploads(
  sources: Source[],
  uploadLimit: number,
): Promise<{ messages: Upload[][]; packed: boolean } | undefined> {
  const limit = Math.min(uploadLimit, MOST_BYTES_A_MESSAGE);
  const plain = await readAll(sources, limit, false);
  const files = plain ?? (await readAll(sources, limit * MAX_MESSAGES, true));
  const messages: Upload[][] = [];
  for (const part of files?.flatMap((file) => split(file, limit)) ?? []) {
    const last = messages.at(-1);
    const size = last?.reduce((sum, file) => sum + file.data.length, part.data.length) ?? 0;
    if (last && last.length < FILES_A_MESSAGE && size <= limit) last.push(part);
    else messages.push([part]);
  }
  return files && messages.length <= MAX_MESSAGES ? { messages, packed: !plain } : undefined;
}

export async function fileMessages(
  { language, uploadLimit }: Request,
  sources: Source[],
  intro = '',
): Promise<Message[]> {
  const uploads = await packUploads(sources, uploadLimit);
  if (!uploads) throw new PlayerError(answerText[language].tooBigToSend);
  const content = uploads.packed ? `${intro}\n${answerText[language].packed}`.trim() : intro;
  return uploads.messages.map((files, index) => (index === 0 ? { content, files } : { files }));
}
