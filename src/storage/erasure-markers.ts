// An empty file that is named after a user asks whoever starts on that folder to erase them. It can be made under a
// lock and on a full disk. No log is taken for one, since a log's name does not end in a digit.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PRIVATE_FILE } from './files.ts';

const MARKER = /^fliperama\.erase-(\d+)$/;

export const markerOf = (folder: string, userId: string): string => join(folder, `fliperama.erase-${userId}`);

export const usersMarkedIn = (folder: string): string[] =>
  readdirSync(folder).flatMap((name) => MARKER.exec(name)?.[1] ?? []);

export function leaveMarker(folder: string, userId: string): void {
  const path = markerOf(folder, userId);
  if (!existsSync(path)) writeFileSync(path, '', { flush: true, mode: PRIVATE_FILE });
}
