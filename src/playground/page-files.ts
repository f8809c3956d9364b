import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FONT_FILE } from '../pixels/canvas.ts';
import { Refusal } from './discord/refusal.ts';

const FOLDER = fileURLToPath(new URL('page', import.meta.url));

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** An address is only ever looked up here, and never joined to a path. */
const PATHS = new Map([
  ['/', join(FOLDER, 'index.html')],
  ['/pixel.woff2', FONT_FILE],
  ...readdirSync(FOLDER).map((name) => [`/${name}`, join(FOLDER, name)] as const),
]);

export async function pageFile(address: string): Promise<{ type: string; data: Buffer }> {
  const path = PATHS.get(address);
  const type = path && TYPES[extname(path)];
  if (!path || !type) throw new Refusal(404, 0, 'There is no such page.');
  return { type, data: await readFile(path) };
}
