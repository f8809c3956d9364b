import type { Pen } from '../../../../pixels/canvas.ts';
import { PALETTE } from '../../../../pixels/palette.ts';
import { box, oval, plate, spike } from '../../../../pixels/shapes.ts';
import { type Hour, underSky } from '../../../../pixels/sky.ts';
import { decal, stamp } from '../../../../pixels/sprite.ts';

const WALL = '#a5d4c4';
const WALL_STRIPE = '#b4decd';

const PLANT = decal(`
  ....G..g...
  g..GG.gg..G
  gg.Gg.ge.GG
  .ggGggeeGGg
  .eggGgegGg.
  ..eeggege..
  ..ooooooo..
  ..OOOOOOo..
  ...OOOOo...
  ...ooooo...
`);

const BOOKS = decal(`
  ...bb......
  rr.BB......
  RR.YY.VV...
  YYgBByVV...
  RRgBBYww...
  RRgBBYVV...
  RRgYYYVV...
  rrebbyvv...
`);

function drawWall(pen: Pen): void {
  box(pen, WALL, 0, 0, 128, 6);
  box(pen, WALL, 0, 0, 9, 46);
  box(pen, WALL, 35, 0, 93, 46);
  for (let x = 44; x < 128; x += 8) box(pen, WALL_STRIPE, x, 0, 4, 36);
  box(pen, PALETTE.I, 0, 32, 128, 14);
  box(pen, PALETTE.w, 0, 32, 128, 1);
  for (let x = 2; x < 128; x += 14) box(pen, '#e4d6b8', x, 35, 11, 7);
  box(pen, PALETTE.i, 0, 44, 128, 2);
}

function drawWindow(pen: Pen): void {
  for (const x of [8, 21, 34]) box(pen, PALETTE.T, x, 5, 2, 26);
  for (const y of [5, 17, 29]) box(pen, PALETTE.T, 8, y, 28, 2);
  box(pen, PALETTE.N, 5, 31, 34, 2);
  for (const x of [6, 38]) {
    spike(pen, PALETTE.p, x, 4, 6, -22);
    spike(pen, PALETTE.p, x, 29, 4, 12);
    box(pen, PALETTE.P, x - 1, 4, 1, 26);
    box(pen, PALETTE.Y, x - 2, 20, 4, 2);
  }
  box(pen, PALETTE.N, 0, 2, 46, 2);
}

function drawFloor(pen: Pen): void {
  box(pen, '#c98f5c', 0, 46, 128, 18);
  for (let y = 46; y < 64; y += 5) {
    box(pen, '#ad7349', 0, y, 128, 1);
    for (let x = (y * 7) % 30; x < 128; x += 30) box(pen, '#ad7349', x, y, 1, 5);
  }
  oval(pen, '#b5506a', 64, 56, 36, 7);
  oval(pen, '#ffd9b0', 64, 56, 33, 6);
  oval(pen, '#dd7383', 64, 56, 30, 5);
}

function drawFurniture(pen: Pen): void {
  stamp(pen, BOOKS, 108, 17);
  stamp(pen, PLANT, 118, 17);
  box(pen, PALETTE.N, 100, 17, 26, 2);
  plate(pen, '#5f7fc4', 104, 27, 30, 18);
  plate(pen, '#7b9cdc', 106, 28, 28, 11);
  plate(pen, PALETTE.Y, 110, 32, 9, 8);
  plate(pen, '#9ab6ea', 104, 39, 30, 4);
  box(pen, '#5f7fc4', 102, 43, 30, 6);
  plate(pen, '#5f7fc4', 99, 35, 8, 14);
  plate(pen, '#9ab6ea', 99, 35, 8, 4);
  box(pen, PALETTE.n, 102, 49, 3, 2);
}

export function drawLivingRoom(pen: Pen, hour: Hour): void {
  underSky(pen, hour, 32, () => {
    drawWall(pen);
    drawWindow(pen);
    drawFloor(pen);
    drawFurniture(pen);
  });
}
