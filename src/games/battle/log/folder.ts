import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { foldCase } from '../../../text/fold.ts';

const EXTENSION = '.csv';

export interface LogFile {
  /** As the file spells it. */
  readonly nickname: string;
  readonly path: string;
}

export function newLog(folder: string, nickname: string): LogFile {
  return { nickname, path: join(folder, nickname + EXTENSION) };
}

/** The folder is searched every time, so a log that the operator copies in is found at once. */
export function findLog(folder: string, nickname: string): LogFile | undefined {
  const exact = newLog(folder, nickname);
  if (existsSync(exact.path)) return exact;
  if (!existsSync(folder)) return undefined;
  const wanted = foldCase(nickname + EXTENSION);
  const name = readdirSync(folder).find((each) => foldCase(each) === wanted);
  return name === undefined
    ? undefined
    : { nickname: name.slice(0, -EXTENSION.length).normalize('NFC'), path: join(folder, name) };
}
