import type { Pen } from '../../../../pixels/canvas.ts';
import { PALETTE } from '../../../../pixels/palette.ts';
import { bands, box, hills, oval, plate, strewn } from '../../../../pixels/shapes.ts';
import { type Hour, underSky } from '../../../../pixels/sky.ts';
import { decal, stamp } from '../../../../pixels/sprite.ts';

const PICKET = decal(`
  ..w....
  .wwI...
  wwwIi..
  wwwIi..
  wwwIiII
  wwwIiii
  wwwIi..
  wwwIi..
  wwwIi..
  wwwIiII
  wwwIiii
  wwwIi..
  IIIii..
`);

const TUFT = decal(`
  g...g
  .g.g.
  .g.g.
`);

const APPLE = decal(`
  ..n.
  .RR.
  RPRR
  RRRr
  .rr.
`);

export const FLOWER = decal(`
  .PPP.
  PPYPP
  .PPP.
  ..e..
  e.e.e
  .eee.
`);

const LEAVES = [
  [116, 15, 15],
  [104, 21, 8],
  [126, 23, 9],
] as const;
const APPLES = [
  [104, 25],
  [111, 12],
  [118, 24],
  [123, 13],
] as const;
const FLOWERS = [
  [5, 53, 'P'],
  [12, 50, 'w'],
  [9, 62, 'C'],
  [106, 52, 'w'],
  [115, 61, 'P'],
  [122, 54, 'R'],
] as const;

function drawTree(pen: Pen): void {
  box(pen, PALETTE.n, 113, 24, 7, 23);
  box(pen, PALETTE.N, 113, 32, 4, 15);
  plate(pen, PALETTE.n, 111, 45, 11, 3);
  for (const [x, y, radius] of LEAVES) oval(pen, '#3f8a52', x, y, radius);
  for (const [x, y, radius] of LEAVES) oval(pen, PALETTE.g, x - 1, y - 2, radius - 2);
  for (const [x, y, radius] of LEAVES) oval(pen, '#7cc05a', x - 3, y - 5, radius - 5, radius >> 2);
  for (const [x, y] of APPLES) stamp(pen, APPLE, x, y);
}

export function drawGarden(pen: Pen, hour: Hour): void {
  underSky(pen, hour, 36, () => {
    hills(pen, '#9fd6b0', 30, 3, 14);
    hills(pen, '#6dbb7c', 36, 2, 6);
    for (let x = 2; x < pen.canvas.width + PICKET.width; x += PICKET.width) stamp(pen, PICKET, x, 44);
    bands(pen, ['#6db857', '#85c85c', '#96d266'], 44, 64);
    for (const [x, y] of strewn(pen, 16, 48, 65)) stamp(pen, TUFT, x, y);
    drawTree(pen);
    for (const [x, y, petal] of FLOWERS) stamp(pen, FLOWER, x, y, { P: PALETTE[petal] });
  });
}
