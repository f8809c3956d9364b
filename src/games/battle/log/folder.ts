import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { foldCase } from '../../../text/fold.ts';

const EXTENSION = '.csv';

export interface LogFile {
  /** As the file spells it. */
  readonly nickname: string;
  readonly path: string;
}

/** A Mac leaves `._ana.csv` beside a log, and Excel leaves `~$ana.csv`. */
const HIDDEN = /^(?:\.|~\$)/;

export const isLogName = (name: string): boolean =>
  name.toLowerCase().endsWith(EXTENSION) && !HIDDEN.test(name);

export const logNamesIn = (folder: string): string[] => readdirSync(folder).filter(isLogName);

export const nicknameOf = (logName: string): string => logName.slice(0, -EXTENSION.length).normalize('NFC');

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
  return { nickname: nicknameOf(name), path: join(folder, name) };
}

/** A name that no file has yet, and that no nickname can have, because of its brackets. */
export function pathToSetAside(log: LogFile): string {
  for (let number = 1; ; number++) {
    const { path } = newLog(dirname(log.path), `${log.nickname} (kept${number === 1 ? '' : ` ${number}`})`);
    if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  }
}
