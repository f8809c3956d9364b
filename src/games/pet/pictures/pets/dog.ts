import { mirrored, sprite } from '../../../../pixels/sprite.ts';
import type { Breed } from './breed.ts';
import { MUZZLE } from './muzzle.ts';

const HEAD = mirrored(`
  .........FFFFFU
  ......FFFFFFFFU
  .....FFFffffffU
  ....FfffffffffU
  ...fffffffffffU
  ...fffffffffffU
  ..ffffffffffffU
  ..ffffffffffffU
  ..fffffffffffUU
  .ffffffffffffUU
  .ffffffffffffUU
  .fffffffffffUUU
  fffffffffffUUUU
  ffffffffffUUkKK
  fffffffffUUUkkk
  ffffffffUUUUUkk
  dfffffffUUUUUUU
  dfffffffUUUUUUU
  .dffffffUUUUUUU
  .ddfffffuUUUUUU
  ..dddffffuUUUUU
  ....ddddduuUUUU
  .......dddduuuu
`);

const EARS_UP = mirrored(`
  ......mmmmm..........
  ....mmddddmmm........
  ..mmmddmmmmmmm.......
  .mmmdmmmmmmmm........
  .mmmmmmmmmmm.........
  mmmmmmmmmmm..........
  mmmmmmmmmm...........
  mmmmmmmmm............
  mmmmmmmm.............
  mmmmmmmm.............
  .mmmmmm..............
  .mmmmm...............
  ..mmm................
`);

const EARS_DOWN = mirrored(`
  ......mmmm........
  ....mmddmm........
  ...mmdmmm.........
  ..mmdmmm..........
  ..mmmmm...........
  .mmmmmm...........
  .mmmmm............
  .mmmmm............
  mmmmmm............
  mmmmmm............
  mmmmmm............
  mmmmmm............
  mmmmmm............
  mmmmmm............
  mmmmmm............
  mmmmm.............
  .mmmm.............
  ..mm..............
`);

const BODY = mirrored(`
  ......rrrrrrrr
  ......RRRRRRRR
  ......dRRRRRkY
  .....fddddukYY
  .....ffffUUkyY
  .....ffffUUUky
  ....kfffffUUUk
  ..ffkfffffUUUU
  .fFFkffffffUUU
  fFffkdfffffkUU
  fffffkfffffkUU
  fffffkfffffkuU
  dffffkfffffkuu
  ddddkUUUUUUkuu
  UUUUkUUUUUUkdd
  UuUukUuUUuUk..
  .....uuuuuu...
`);

const TAIL_UP = sprite(`
  ......UU.
  ......UUU
  ......UUU
  .....fUUU
  .....ffff
  ....ffffd
  ..fffffd.
  ffffffdd.
  ffffddd..
  dddd.....
`);

const TAIL_DOWN = sprite(`
  ffff.......
  fffffff.UUU
  dffffffUUUU
  .dddddduuu.
`);

const PUP = mirrored(`
  ..........FFFFU
  ...mmmmkFFFFFFU
  ..mmddmkFfffffU
  .mmdmmmkffffffU
  .mmmmmkfffffffU
  mmmmmkffffffffU
  mmmmmkffffffffU
  mmmmkfffffffffU
  mmmmkffffffffUU
  mmmmkffffffffUU
  mmmkffffffffUUU
  .mmkfffffffUUkK
  ...fffffffUUUkk
  ...dffffffUUUUU
  ...dffffffUUUUU
  ....ddffffUUUUU
  .....dddddduUUU
  .......kkkkkuuu
  ......ffffffUUU
  ......ffffffUUU
`);

const BASKET = mirrored(`
  ........UUUU....
  .......UUUUUU...
  .BBwwBkUuUUuUkww
  BBBwwBBkkkkkkBww
  bbbSSbbSSbbSSbSS
  .kkkkkkkkkkkkkkk
  .NTTNNTTTNNTTTNN
  .nNNTTNNNTTNNNTT
  ..NTNNTTTNNTTTNN
  ..nNTTNNNTTNNNTT
  ...nnnnnnnnnnnnn
`);

export const DOG: Breed = {
  coats: {
    classic: { F: '#dc9d66', f: '#c47f4a', d: '#9c5c3a', m: '#663c32', E: '#8a5236' },
    golden: { F: '#ffe08f', f: '#f7c257', d: '#dc9a3c', m: '#c47c30', U: '#fff0c2', E: '#8a5236' },
    snow: {
      F: '#ffffff',
      f: '#eef0fa',
      d: '#bcc3e0',
      m: '#9aa1c6',
      U: '#ffffff',
      u: '#d4d9ee',
      E: '#58a0ee',
    },
    midnight: {
      F: '#8682b4',
      f: '#676394',
      d: '#504c7a',
      m: '#403a64',
      U: '#e0ab74',
      u: '#b98055',
      E: '#ffb84a',
    },
  },
  mouths: MUZZLE,
  food: 'kibble',
  toy: 'ball',
  grown: {
    crown: -40,
    eyes: { x: 7, y: -27 },
    mouth: -24,
    perky: [
      [TAIL_UP, 16, -5],
      [BODY, 0, 0],
      [HEAD, 0, -17],
      [EARS_UP, 0, -28],
    ],
    droopy: [
      [TAIL_DOWN, 18, -1],
      [BODY, 0, 0],
      [HEAD, 0, -17],
      [EARS_DOWN, 0, -20],
    ],
  },
  baby: { crown: -28, eyes: { x: 6, y: -17 }, mouth: -15, pieces: [[PUP, 0, -8]], cradle: BASKET },
};
