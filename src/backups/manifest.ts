// Each backup holds a file that says what is in it. A bot that starts on the backup checks that, and deletes the file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PRIVATE_FILE, removeFile } from '../storage/files.ts';

export const MANIFEST_FILE = 'fliperama.backup';

/** Only a backup that the bot made by itself has one. */
export interface Label {
  /** The name that its folder was given. */
  readonly name: string;
  /** Its place in the order of making, from 1. */
  readonly number: number;
}

export interface Manifest extends Partial<Label> {
  readonly logs: string[];
  /** The logs that could not be copied. */
  readonly leftOut?: string[];
}

export function writeManifest(folder: string, manifest: Manifest): void {
  writeFileSync(join(folder, MANIFEST_FILE), JSON.stringify(manifest), { flush: true, mode: PRIVATE_FILE });
}

/** One that is damaged counts as missing. */
export function readManifest(folder: string): Manifest | undefined {
  try {
    const manifest = JSON.parse(readFileSync(join(folder, MANIFEST_FILE), 'utf8'));
    return Array.isArray(manifest.logs) ? manifest : undefined;
  } catch {
    return undefined;
  }
}

export const removeManifest = (folder: string): void => removeFile(join(folder, MANIFEST_FILE));
