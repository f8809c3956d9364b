import { SourceMap } from 'node:module';

/** The bundle's source map, which bin/load.js hands over as text. Without a bundle, no stack names one. */
declare const bundleMap: string;

const PLACE_IN_BUNDLE = /fliperama-bundle\.js:(\d+):(\d+)/g;

/** It is read at the first error. Node's own support for source maps would take 10 MiB from the start. */
let map: SourceMap | undefined;

/** Makes a stack trace name the source's own files and lines, in place of the bundle's. */
export function withSourceLines(stack: string): string {
  return stack.replace(PLACE_IN_BUNDLE, (place, line: string, column: string) => {
    map ??= new SourceMap(JSON.parse(bundleMap));
    const origin = map.findOrigin(Number(line), Number(column));
    return 'fileName' in origin ? `${origin.fileName}:${origin.lineNumber}:${origin.columnNumber}` : place;
  });
}
