#!/usr/bin/env node
// Nothing is imported before the version is checked, because an older Node fails in the imports themselves.
const [major, minor] = process.versions.node.split('.').map(Number);

if (major > 22 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19)) {
  await import('./load.js');
} else {
  console.error(`Fliperama needs Node 20.19, or 22.13 or newer. This is Node ${process.versions.node}.`);
  process.exitCode = 1;
}
