import { decal, type Sprite } from '../../../../pixels/sprite.ts';
import type { Mouth } from './breed.ts';

export const MUZZLE: Record<Mouth, Sprite> = {
  smile: decal(`
    k..kk..k
    .kk..kk.
  `),
  open: decal(`
    k..kk..k
    .kkrrkk.
    ..kppk..
    ..kppk..
    ...kk...
  `),
  frown: decal(`
    ..kk..
    .k..k.
    k....k
  `),
};
