import { analyse } from 'chardet';
import iconv from 'iconv-lite';

const UNICODE = ['UTF-8', 'UTF-16LE', 'UTF-16BE'];
/** The start of a file decides its encoding. */
export const SAMPLE_BYTES = 32 * 1024;

/** What is not Unicode was saved by Windows. A short file says too little to tell one code page from another. */
export const encodingOf = (bytes: Uint8Array): string =>
  analyse(bytes.subarray(0, SAMPLE_BYTES)).find(({ name }) => UNICODE.includes(name))?.name ?? 'windows-1252';

export const decode = (bytes: Buffer): string => iconv.decode(bytes, encodingOf(bytes));
