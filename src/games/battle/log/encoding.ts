import { requireOnDemand } from '../../../package.ts';

export type Encoding = 'utf-8' | 'windows-1252' | 'utf-16le' | 'utf-16be';

/** How much of a file's start decides its encoding. */
export const HEAD_BYTES = 32 * 1024;

export const iconv = (): typeof import('iconv-lite') => requireOnDemand('iconv-lite');
/** It takes 50 MiB once it is loaded. chardet is far smaller, but cannot read UTF-16 that has no byte order mark. */
const jschardet = (): typeof import('jschardet') => requireOnDemand('jschardet');

const detectEncodings = ['ascii', 'utf-8', 'utf-8-sig', 'windows-1252', 'utf-16', 'utf-16le', 'utf-16be'];

/**
 * `ownStart` is what the bot has written to this log. A head that is still exactly that is UTF-8, and the detector is
 * not loaded for it. Plain ASCII, and what the detector cannot name, count as UTF-8 too.
 */
export function encodingOf(head: Buffer, ownStart = ''): Encoding {
  if (head.equals(Buffer.from(ownStart).subarray(0, head.length))) return 'utf-8';
  // A power cut can leave a run of zeros in a log, which is text in no encoding but looks most like UTF-16.
  const sample = head.toString('latin1').replaceAll('\0\0', '');
  const name = jschardet().detect(sample, { detectEncodings }).encoding?.toLowerCase();
  if (!name?.startsWith('utf-16')) return name === 'windows-1252' ? name : 'utf-8';
  // The byte order is left to iconv-lite, because the detector takes rows of digits for Chinese in the other order.
  return iconv().decode(head, 'utf-16') === iconv().decode(head, 'utf-16le') ? 'utf-16le' : 'utf-16be';
}
