import type { Pen } from '../../../../pixels/canvas.ts';
import { PALETTE } from '../../../../pixels/palette.ts';
import { bands, oval, specks, spike } from '../../../../pixels/shapes.ts';
import { type Hour, underSky } from '../../../../pixels/sky.ts';
import { decal, stamp } from '../../../../pixels/sprite.ts';

const BERGS = [
  [4, 12, 11],
  [17, 9, 6],
  [103, 11, 10],
  [117, 15, 18],
] as const;
const SLABS = [
  [64, 55, 52, 8],
  [30, 56, 26, 5],
  [96, 53, 24, 5],
  [10, 43, 7, 1],
  [120, 45, 6, 1],
] as const;

const WHALE_TAIL = decal(`
  bb.....bb
  bbbb.bbbb
  .bbbbbbb.
  ...bbb...
  ...bbb...
  .wwbbbww.
`);

export function drawIceFloe(pen: Pen, hour: Hour): void {
  underSky(pen, hour, 35, () => {
    for (const [x, radius, height] of BERGS) {
      spike(pen, '#9cc4ec', x, 34, radius, height);
      spike(pen, '#f0f9ff', x - (radius >> 2), 34, radius - (radius >> 2) - 1, height - 2);
    }
    bands(pen, ['#62b4e4', '#4a9ad8', '#3c80c8', '#346ab4'], 35, 64);
    specks(pen, PALETTE.C, 26, 36, 64, 4);
    stamp(pen, WHALE_TAIL, 104, 42);
    for (const [x, y, radiusX, radiusY] of SLABS) oval(pen, '#8fc8ee', x, y + 2, radiusX, radiusY);
    for (const [x, y, radiusX, radiusY] of SLABS) oval(pen, '#eef8ff', x, y, radiusX, radiusY);
    specks(pen, '#cfe6fa', 12, 52, 58, 5);
    specks(pen, PALETTE.w, 18, 2, 34);
  });
}
