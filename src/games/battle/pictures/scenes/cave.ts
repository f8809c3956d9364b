import type { Pen } from '../../../../pixels/canvas.ts';
import { bands, box, oval, specks, spike, strewn } from '../../../../pixels/shapes.ts';
import { decal, stamp } from '../../../../pixels/sprite.ts';

const DEPTHS = [
  ['#2b2c52', 92, 46],
  ['#303e66', 70, 38],
  ['#34547a', 46, 31],
  ['#3c7290', 26, 23],
  ['#58a0ac', 12, 15],
] as const;
const STALAGMITES = [
  [3, 8, 32],
  [27, 4, 14],
  [68, 3, 10],
  [106, 4, 14],
  [150, 4, 17],
  [173, 8, 36],
] as const;

const CRYSTALS = decal(`
  ......w......
  .....wCB.....
  .....wCB.....
  .w...CCB.....
  .CC..CCB...w.
  .CCB.CBB..CB.
  ..CBbCBb.CCB.
  ..CBbCBbCCB..
  ...BbCBbCBb..
  ..KKKKKKKKKK.
`);

const HOARD = decal(`
  .......YwY.........
  .....YYyYYYy.......
  ...YYYYYRYyYYy.....
  ..YyYwYYYYYYyYYy...
  yYYYyYYyYYByYYyYy.Y
  yyoyyyoyyyoyyyoyy..
`);

export function drawCave(pen: Pen): void {
  box(pen, '#201e3e', 0, 0, 176, 88);
  for (const [colour, radiusX, radiusY] of DEPTHS) oval(pen, colour, 88, 58, radiusX, radiusY);
  for (const [x, length] of strewn(pen, 14, 26, 44)) spike(pen, '#262648', x, 0, 8, -length);
  for (const [x, length] of strewn(pen, 16, 18, 32)) spike(pen, '#1a1832', x, 0, 9, -length);
  bands(pen, ['#434670', '#505680', '#5e668e'], 64, 88);
  specks(pen, '#3c3e66', 34, 67, 88, 4);
  for (const [x, radius, height] of STALAGMITES) {
    spike(pen, '#2b2c52', x, 66, radius, height);
    spike(pen, '#4a4e7c', x - 1, 66, radius - 2, height - 3);
  }
  oval(pen, '#4c7898', 88, 67, 15, 2);
  stamp(pen, CRYSTALS, 14, 72);
  stamp(pen, CRYSTALS, 161, 68, { C: '#f0b8f4', B: '#bc78dc', b: '#8450b4' });
  stamp(pen, HOARD, 165, 79);
}
