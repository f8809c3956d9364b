// Finds the logs in what a class has handed in, which is often a whole project for each student.
import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isLogName } from '../games/battle/log/folder.ts';

/** These hold copies and samples, and not a student's own log. */
const PASSED_OVER = ['playground', 'backups', 'node_modules'];

const visibleIn = (folder: string): Dirent[] =>
  readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));

/** A folder that cannot be read stands for its logs, so that it gets a row with the cause. */
function logsAt(path: string, entry: Dirent): string[] {
  if (!entry.isDirectory()) return isLogName(entry.name) ? [path] : [];
  if (PASSED_OVER.includes(entry.name)) return [];
  try {
    return visibleIn(path).flatMap((each) => logsAt(join(path, each.name), each));
  } catch {
    return [path];
  }
}

/** `leftOut` is whatever stands directly in the folder and yields no log. */
export function searchFolder(folder: string): { logs: string[]; leftOut: string[] } {
  const found = visibleIn(folder).map((entry) => {
    const path = join(folder, entry.name);
    return { path, logs: logsAt(path, entry) };
  });
  return {
    logs: found.flatMap(({ logs }) => logs),
    leftOut: found.filter(({ logs }) => logs.length === 0).map(({ path }) => path),
  };
}
