import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { foldCase } from '../../../text/fold.ts';

const EXTENSION = '.csv';

export interface LogFile {
  /** As the file spells it. */
  readonly nickname: string;
  readonly path: string;
}

export const isLogName = (name: string): boolean => name.toLowerCase().endsWith(EXTENSION);

export function newLog(folder: string, nickname: string): LogFile {
  return { nickname, path: join(folder, nickname + EXTENSION) };
}

/** The log whose name is this nickname in any case or Unicode form. Of several, it is the oldest file. */
export function findLog(folder: string, nickname: string): LogFile | undefined {
  const wanted = foldCase(nickname + EXTENSION);
  const created = (name: string): number => statSync(join(folder, name)).birthtimeMs;
  const [name] = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((each) => foldCase(each) === wanted && existsSync(join(folder, each)))
    .sort((a, b) => created(a) - created(b) || (a < b ? -1 : 1));
  if (name === undefined) return undefined;
  return { nickname: name.slice(0, -EXTENSION.length).normalize('NFC'), path: join(folder, name) };
}
