// Why a folder or a database cannot be used, in the host's terms.
import { hasCode, messageOf } from '../errors.ts';

/** SQLite's result codes. The low byte of an extended code is its primary one. */
const BUSY = 5;
const CORRUPT = 11;
const FULL = 13;
const PROTOCOL = 15;
const NOT_A_DATABASE = 26;
const IOERR_LOCK = 3850;
const IOERR_SHMSIZE = 4874;
const IOERR_SHMLOCK = 5130;
const IOERR_SHMMAP = 5386;

export type Cause = 'locked' | 'diskFull' | 'networkShare' | 'damaged';

const BY_CODE: Partial<Record<number, Cause>> = {
  [BUSY]: 'locked',
  [CORRUPT]: 'damaged',
  [NOT_A_DATABASE]: 'damaged',
  [FULL]: 'diskFull',
  [IOERR_SHMSIZE]: 'diskFull',
  [PROTOCOL]: 'networkShare',
  [IOERR_LOCK]: 'networkShare',
  [IOERR_SHMLOCK]: 'networkShare',
  [IOERR_SHMMAP]: 'networkShare',
};

export function causeOf(error: unknown): Cause | undefined {
  if (hasCode(error, 'ENOSPC', 'EDQUOT')) return 'diskFull';
  // libsql gives the code as `rawCode`, and node:sqlite as `errcode`.
  const { rawCode, errcode = rawCode } = Object(error);
  return BY_CODE[errcode] ?? BY_CODE[errcode & 0xff];
}

export const oneLine = (error: unknown): string => messageOf(error).replaceAll('\n', ' ');

/** What to tell the host when the trouble is with the disk, and not with one file. */
export function explainDisk(cause: Cause | undefined, folder: string): string | undefined {
  if (cause === 'diskFull')
    return `The disk is full: DATA_DIR ${folder} has no room. Free some space, such as by deleting the oldest backups, and start again.`;
  if (cause !== 'networkShare') return undefined;
  return `The data folder is on a network share, or another file system without the locks that SQLite needs: DATA_DIR ${folder}. Choose a local disk.`;
}
