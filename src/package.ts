// The program runs as one bundle, in which `import.meta.url` is this file's. So no other file may use it.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** Loads a dependency when it is first needed, which keeps it out of the start's time and the idle bot's memory. */
export const requireOnDemand: NodeJS.Require = createRequire(import.meta.url);

/** The full path of one of this package's own files, given from its root. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const packageVersion = (): string => requireOnDemand('../package.json').version;
