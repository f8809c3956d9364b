import { decal, mirrored, sprite } from '../../../../pixels/sprite.ts';
import type { Breed } from './breed.ts';
import { MUZZLE } from './muzzle.ts';

const HEAD = mirrored(`
  ..........FFmFFm
  .......FFFFFmFFm
  .....FFFffffmffm
  ....Fffffffffffm
  ...fffffffffffff
  ...fffffffffffff
  ..ffffffffffffff
  ..ffffffffffffff
  ..ffffffffffffff
  .mmmfffffffffffU
  .ffffffffffffffU
  mmmmffffffffffUU
  .ffffffffffffUpp
  fffffffffffUUUUp
  .dffffffffUUUUUU
  .ddffffffUUUUUUU
  ..ddfffffUUUUUUU
  ...dddfffuUUUUUU
  .....dddduuUUUUU
  ........ddduuuuu
`);

const EARS_UP = mirrored(`
  .ff...........
  ffff..........
  fPfff.........
  fPPfff........
  fPPPfff.......
  fpPPPfff......
  fppPPffff.....
  fpppPffff.....
  ffppfff.......
  .ffff.........
  .ff...........
`);

const EARS_DOWN = mirrored(`
  ...ffffff...........
  ffffffffffff........
  fPPPPPffffff........
  .fpPPPPPfff.........
  ..fpppPPff..........
  ...ffppff...........
  .....fff............
`);

const WHISKERS = decal(`
  kkk..................................kkk
  ...kk..............................kk...
  ........................................
  .kkkk..............................kkkk.
`);

const BODY = mirrored(`
  .....bbbbbbb
  .....BBBBBBB
  .....dddukYY
  ....ffffUkyy
  ....mmffUUkk
  ...fffffUUUU
  ...mmmfffUUU
  ..fffffffUUU
  .fffdfffffUU
  fFffkfffffkU
  mmffkfffffkU
  ffffkmmmffku
  mmffkfffffku
  dfffkUUUUUku
  ddddkUUUUUkd
  .UUUkUuUuUk.
  .....uuuuu..
`);

const TAIL_UP = sprite(`
  ......UUU..
  .....UUUUU.
  .....UUUfff
  .......fmmm
  ........fff
  ........fff
  ........mmm
  .......ffff
  .......fffd
  ......mmmm.
  .....ffffd.
  ...fmfffd..
  ffffmmfd...
  fffffmd....
  ddddd......
`);

const TAIL_DOWN = sprite(`
  fffm...........
  fffmffmfffmUUU.
  dffmffmfffmUUUU
  ..dmddmdddmuuu.
`);

const KITTEN = mirrored(`
  ..ff.........
  .ffff........
  .fPfff.......
  .fPPfff......
  .fpPPffFFmFFm
  .fppffFFFmFFm
  .fffffffffffm
  .ffffffffffff
  .ffffffffffff
  .ffffffffffff
  mmfffffffffff
  fffffffffffff
  mmffffffffffU
  fffffffffffUU
  ffffffffffUUp
  dffffffffUUUU
  .dffffffUUUUU
  ..ddffffUUUUU
  ....dddduuUUU
  ......kkkkuuu
  .....fffffUUU
  .....fffffUUU
`);

const CARTON = mirrored(`
  ..........UUUU....
  .........UUUUUU...
  ...AAAAAkUuUUuUkAA
  ..ATTTTTTkkkkkkTTT
  .ATTkNNNNNNNNNNNNI
  ATTkTTTTTTTTTTTTTI
  ....TTTTTTTTTTTTTI
  ....TTTnTTTTTTTTTi
  ....TTnnnTTTTTTTTT
  ....TTTnTTTTTTTTTT
  ....NNNNNNNNNNNNNN
`);

export const CAT: Breed = {
  coats: {
    classic: { F: '#c3c2cf', f: '#a5a3b6', d: '#82809a', m: '#615e7c', u: '#d9d2d2', E: '#96d05c' },
    golden: { F: '#ffc978', f: '#fba84a', d: '#dd8238', m: '#c9622c', E: '#6cc45c' },
    snow: {
      F: '#ffffff',
      f: '#f4f2fa',
      d: '#c8c4e2',
      m: '#dcd7ee',
      U: '#ffffff',
      u: '#dcd7ee',
      E: '#58b4f4',
    },
    midnight: {
      F: '#7e79b0',
      f: '#625c90',
      d: '#4a4574',
      m: '#4e4878',
      U: '#a5a1cc',
      u: '#837eb0',
      E: '#ffe070',
    },
  },
  mouths: MUZZLE,
  food: 'tuna',
  toy: 'yarn',
  grown: {
    crown: -37,
    eyes: { x: 7, y: -25 },
    mouth: -23,
    perky: [
      [TAIL_UP, 17, -2],
      [BODY, 0, 0],
      [EARS_UP, 0, -32],
      [HEAD, 0, -17],
      [WHISKERS, 0, -21],
    ],
    droopy: [
      [TAIL_DOWN, 18, -1],
      [BODY, 0, 0],
      [EARS_DOWN, 0, -30],
      [HEAD, 0, -17],
      [WHISKERS, 0, -20],
    ],
  },
  baby: { crown: -26, eyes: { x: 6, y: -16 }, mouth: -15, pieces: [[KITTEN, 0, -8]], cradle: CARTON },
};
