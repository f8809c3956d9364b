import type { IncomingMessage, ServerResponse } from 'node:http';
import { dirname } from 'node:path';
import sirv from 'sirv';
import { packagePath, requireOnDemand } from '../package.ts';

const folderOf = (file: string): string => dirname(requireOnDemand.resolve(file));

/** Serves the page as it is written, and beside it the files of its library and its font. */
export function pageFiles(): (request: IncomingMessage, response: ServerResponse) => void {
  const page = sirv(packagePath('src/playground/page'));
  const library = sirv(folderOf('morphdom'));
  const font = sirv(folderOf('@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2'));
  return (request, response) =>
    page(request, response, () => library(request, response, () => font(request, response)));
}
