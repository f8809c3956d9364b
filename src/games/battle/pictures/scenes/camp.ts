import { at, flipped, type Pen } from '../../../../pixels/canvas.ts';
import { bands, box, hills, oval, specks, spike } from '../../../../pixels/shapes.ts';
import { decal, stamp } from '../../../../pixels/sprite.ts';

const FIRE = decal(`
  .....O.....
  ....OO...o.
  .o..OOO....
  ...OOYOO...
  ..oOYYOO.O.
  ..OOYYYOOO.
  .oOYYwYYOo.
  .oOYwwwYOo.
  ..oOYwYOo..
  NNnnNNNnnNN
  znNNnznNNnz
`);

const WAR_FLAG = decal(`
  n..........
  nnnnnnnnnnn
  n.rrrrrrrr.
  n.rrIIIIrr.
  n.rIkIIkIr.
  n.rIIIIIIr.
  n.rrIrrIrr.
  n.rrrrrrrr.
  n.rrr.rrrr.
  n.rr...r.r.
  n.r........
  n..........
  n..........
  n..........
  n..........
  n..........
  n..........
`);

const TUSK = decal(`
  ....II
  ..III.
  .IIi..
  .Ii...
  IIi...
  IIi...
  IIi...
  IIi...
  IIIi..
  .nnn..
  .IIii.
  .IIii.
`);

function drawPalisade(pen: Pen): void {
  for (let x = 2; x < 180; x += 5) {
    const top = 55 + (x % 3);
    spike(pen, '#7a4a4c', x, top, 2, 4);
    box(pen, '#683e46', x - 2, top, 4, 14);
    box(pen, '#4e3040', x + 2, top + 1, 1, 14);
  }
  box(pen, '#4e3040', 0, 62, 176, 1);
}

function drawHut(pen: Pen, x: number): void {
  oval(pen, '#54323e', x, 66, 20, 23);
  oval(pen, '#96604c', x, 66, 19, 22);
  oval(pen, '#b98060', x - 3, 62, 13, 16);
  for (let stitch = -15; stitch < 16; stitch += 3) box(pen, '#54323e', x + stitch, 54, 1, 2);
  oval(pen, '#3c2638', x, 68, 6, 11);
  at(pen, x, 68, () => {
    stamp(pen, TUSK, -9, 0);
    flipped(pen, () => stamp(pen, TUSK, -9, 0));
  });
}

export function drawCamp(pen: Pen): void {
  bands(pen, ['#40285a', '#6c3468', '#a8466a', '#dc6c60', '#f8a460'], 0, 54);
  oval(pen, '#f8a460', 88, 44, 15);
  oval(pen, '#ffdc8c', 88, 44, 12);
  hills(pen, '#94486a', 47, 4, 11);
  stamp(pen, WAR_FLAG, 148, 55);
  drawPalisade(pen);
  drawHut(pen, 12);
  drawHut(pen, 165);
  bands(pen, ['#85564c', '#9c6a52', '#ad7c58'], 68, 88);
  specks(pen, '#7a4e48', 36, 70, 88, 3);
  oval(pen, '#c48c58', 88, 72, 14, 3);
  stamp(pen, FIRE, 88, 73);
}
