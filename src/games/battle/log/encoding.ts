import { requireOnDemand } from '../../../package.ts';

export type Encoding = 'utf-8' | 'windows-1252' | 'utf-16le' | 'utf-16be';

/** How much of a file's start decides its encoding. */
export const HEAD_BYTES = 32 * 1024;

export const iconv = (): typeof import('iconv-lite') => requireOnDemand('iconv-lite');
/** It takes 55 MiB once it is loaded. */
const jschardet = (): typeof import('jschardet') => requireOnDemand('jschardet');

const detectEncodings = ['ascii', 'utf-8', 'utf-8-sig', 'windows-1252', 'utf-16', 'utf-16le', 'utf-16be'];

/** Plain ASCII, and what the detector cannot name, count as the log's own UTF-8. */
export function encodingOf(head: Buffer): Encoding {
  // A power cut can leave a run of zeros in a log, which is text in no encoding but looks most like UTF-16.
  const sample = head.toString('latin1').replaceAll('\0\0', '');
  const name = jschardet().detect(sample, { detectEncodings }).encoding?.toLowerCase();
  if (!name?.startsWith('utf-16')) return name === 'windows-1252' ? name : 'utf-8';
  // The byte order is left to iconv-lite, because the detector takes rows of digits for Chinese in the other order.
  return iconv().decode(head, 'utf-16') === iconv().decode(head, 'utf-16le') ? 'utf-16le' : 'utf-16be';
}
