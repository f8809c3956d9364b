import { decal, mirrored } from '../../../../pixels/sprite.ts';
import type { Breed } from './breed.ts';

const BODY = mirrored(`
  ...............F
  .............F.F
  ...........FFFFF
  ........FFFFFFFF
  ......FFFFffffff
  .....FFfffffffff
  ....Ffffffffffff
  ....ffffffffffff
  ...ffffUUUUUffff
  ...fffUUUUUUUfff
  ..fffUUUUUUUUUff
  ..ffUUUUUUUUUUff
  ..ffUUUUUUUUUUUf
  ..ffUUUUUUUUUUUU
  ..ffUUUUUUUUUUUU
  ..ffUUUUUUUUUUUU
  ..ffUUUUUUUUUUUU
  ..ffUUUUUUUUUUUU
  ..dffUUUUUUUUUUU
  ..dfffUUUUUUUUUU
  ..ddfmmuUUUUUUUU
  ..ffffmmmuuUUUUU
  .fffffmmmmmUUUUU
  .ffffUmmmUUUUUUU
  .ffffUUUUUUUUUUU
  ffffUUUUUUUUUUUU
  ffffUUUUUUUUUUUU
  ffffUUUUUUUUUUUU
  ffffUUUUUUUUUUUU
  ffffUUUUUUUUUUUU
  dfffUUUUUUUUUUUU
  dfffuUUUUUUUUUUU
  dfffuUUUUUUUUUUU
  .dffuuUUUUUUUUUU
  .ddffuuUUUUUUUUU
  ..dddfuuuUUUUUUU
  ...dddduuuuuuUUU
  .....dddduuuuuuu
`);

const FEET = mirrored(`
  ...OOOOO...
  .OOYYOOOO..
  OOoOOoOOo..
`);

const FLIPPERS_UP = mirrored(`
  FF......................
  FFFF....................
  fFFFFF..................
  fffFFFFF................
  .ffffffFFF..............
  .dfffffffff.............
  ..dffffffff.............
  ...ddffffff.............
  .....ddffff.............
  .......dddd.............
`);

const FLIPPERS_DOWN = mirrored(`
  .....FF.............
  ....FFf.............
  ...FFff.............
  ..FFfff.............
  ..Fffff.............
  .Ffffff.............
  .ffffff.............
  .fffff..............
  ffffd...............
  ffffd...............
  fffd................
  ffd.................
  fd..................
`);

const CHICK = mirrored(`
  .........F.F
  .......FFFFF
  .....FFFFFFF
  ...FFFffffff
  ..FFffffffff
  ..fffUUUUfff
  .fffUUUUUUff
  .ffUUUUUUUUf
  ffUUUUUUUUUf
  ffUUUUUUUUUU
  ffUUUUUUUUUU
  ffUUUUUUUUUU
  ffUUUUUUUUUU
  dfUUUUUUUUUU
  .dfUUUUUUUUU
  .ddfuuUUUUUU
  .FFFFFuuuuuu
  FFFFFFFFUUUU
  FFFFFFFUUUUU
  FFFFFFFUUUUU
  FFFFFFFUUUUU
`);

const WINGLETS = mirrored(`
  FF...............
  FFFFF............
  fFFFFFF..........
  .ffFFFF..........
  ...ffff..........
`);

const EGGSHELL = mirrored(`
  I.....I......I
  II...III....II
  III.IIwII..III
  IIIIIwwIIIIIII
  iIIIwwIIIIIBII
  iIIIIIIIIIIIII
  .iIBBIIIIIIIII
  .iiBBIIIIBIIII
  ..iiIIIIIIIIII
  ...iiiiIIIIIII
  .....iiiiiiiii
`);

const WHITE_BELLY = { U: '#ffffff', u: '#d0dcf0' };

export const PENGUIN: Breed = {
  coats: {
    classic: { ...WHITE_BELLY, F: '#5f6a88', f: '#3f4660', d: '#31354e', m: '#ffd45e', E: '#58a0ee' },
    golden: { F: '#eab450', f: '#c98a34', d: '#9c6229', m: '#ffd45e', E: '#a0653f' },
    snow: { ...WHITE_BELLY, F: '#e6f0fc', f: '#bfd2ee', d: '#94a9d4', m: '#ffc9d4', E: '#58a0ee' },
    midnight: {
      F: '#6f5cc4',
      f: '#4b3a9a',
      d: '#372a74',
      m: '#7fe0e6',
      U: '#d9d3f7',
      u: '#aea4e0',
      E: '#7fe0e6',
    },
  },
  mouths: {
    smile: decal(`
      ..oooo..
      oOYYOOOo
      .oOOOOo.
      ..oooo..
    `),
    open: decal(`
      ..oooo..
      oOYYOOOo
      .krrrrk.
      .orppro.
      ..oOOo..
      ...oo...
    `),
    frown: decal(`
      ..oooo..
      .oYYOOo.
      oOnnnnOo
      onOOOOno
      ..oooo..
    `),
  },
  food: 'krill',
  toy: 'iceSlide',
  grown: {
    crown: -38,
    eyes: { x: 7, y: -24 },
    mouth: -25,
    perky: [
      [FLIPPERS_UP, 0, -15],
      [BODY, 0, -2],
      [FEET, 0, 0],
    ],
    droopy: [
      [FLIPPERS_DOWN, 0, -8],
      [BODY, 0, -2],
      [FEET, 0, 0],
    ],
  },
  baby: {
    crown: -27,
    eyes: { x: 6, y: -16 },
    mouth: -17,
    pieces: [
      [WINGLETS, 0, -11],
      [CHICK, 0, -7],
    ],
    cradle: EGGSHELL,
  },
};
