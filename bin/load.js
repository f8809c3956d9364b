// Runs the TypeScript source with no build step, so that a git URL installs with scripts off. One bundle, made in
// memory at each start, takes a third of the time and half the memory that a loader needs for so many files.
// For stack traces with the source's own files and lines, run `npx tsx src/main.ts` instead.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';

const require = createRequire(import.meta.url);
const esbuild = require('esbuild');
// p-retry is bundled too, because the default export of an ES module does not survive `require`.
const { 'p-retry': bundled, ...dependencies } = require('../package.json').dependencies;

const { outputFiles } = await esbuild.build({
  entryPoints: [fileURLToPath(new URL('../src/main.ts', import.meta.url))],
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
compileFunction(outputFiles[0].text, ['require'], { filename: 'fliperama-bundle.js' })(require);
