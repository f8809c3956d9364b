// Runs the TypeScript source with no build step, so that a git URL installs with scripts off. One bundle, made in
// memory at each start, takes half the CPU that tsx needs for so many files, and less memory.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';

const require = createRequire(import.meta.url);
const esbuild = require('esbuild');
const { dependencies } = require('../package.json');
const filename = 'fliperama-bundle.js';

const { outputFiles } = await esbuild.build({
  absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
  entryPoints: ['src/main.ts'],
  outfile: filename,
  sourcemap: 'external',
  sourcesContent: false,
  define: { 'import.meta.url': JSON.stringify(new URL('../src/package.ts', import.meta.url)) },
  external: Object.keys(dependencies),
  bundle: true,
  platform: 'node',
  target: `node${process.versions.node}`,
  tsconfigRaw: {},
  banner: { js: '"use strict";' },
  write: false,
});
await esbuild.stop();
const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
compileFunction(textOf('.js'), ['require', 'bundleMap'], { filename })(require, textOf('.map'));
