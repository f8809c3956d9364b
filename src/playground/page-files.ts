import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const folderOf = (file: string): string => dirname(createRequire(import.meta.url).resolve(file));

/** Serves the page as it is written, and beside it the files of its library and its font. */
export function pageFiles(): (request: IncomingMessage, response: ServerResponse) => void {
  const page = sirv(fileURLToPath(new URL('page', import.meta.url)));
  const library = sirv(folderOf('morphdom'));
  const font = sirv(folderOf('@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2'));
  return (request, response) =>
    page(request, response, () => library(request, response, () => font(request, response)));
}
