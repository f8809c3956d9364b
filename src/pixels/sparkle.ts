import { decal } from './sprite.ts';

export const SPARKLE = decal(`
  ..Y..
  ..Y..
  YYwYY
  ..Y..
  ..Y..
`);
