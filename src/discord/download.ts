import type { APIAttachment } from 'discord.js';

export const MAX_DOWNLOAD_MIB = 10;
const MAX_BYTES = MAX_DOWNLOAD_MIB * 2 ** 20;
const TIMEOUT_MS = 60_000;

export class DownloadTooBigError extends Error {}
export class DownloadFailedError extends Error {}

/** Streams a user's attachment. Its stated size is checked first, and its real size as it comes. */
export async function* download({
  url,
  size,
}: Pick<APIAttachment, 'url' | 'size'>): AsyncGenerator<Uint8Array> {
  if (size > MAX_BYTES) throw new DownloadTooBigError();
  let received = 0;
  try {
    const { ok, status, body } = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!ok || !body) throw new Error(`Discord answered ${status}.`);
    for await (const chunk of body) {
      received += chunk.length;
      if (received > MAX_BYTES) break;
      yield chunk;
    }
  } catch (cause) {
    throw new DownloadFailedError('An attachment could not be fetched.', { cause });
  }
  if (received > MAX_BYTES) throw new DownloadTooBigError();
}
