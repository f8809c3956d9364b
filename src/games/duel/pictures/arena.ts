import { at, flipped, type Pen } from '../../../pixels/canvas.ts';
import { PALETTE } from '../../../pixels/palette.ts';
import { bands, box, oval, specks } from '../../../pixels/shapes.ts';
import { decal, stamp } from '../../../pixels/sprite.ts';
import { BLUE, type Cloth, RED } from '../../battle/pictures/banner.ts';
import { type BySide, SIDES, type Side } from '../rules/bout.ts';

export const CLOTHS: BySide<Cloth> = { challenger: BLUE, rival: RED };

/** Muted, so that the fighters and the figures stand out from them. */
const STANDS: BySide<{ wall: string; shirts: readonly string[]; flag: string }> = {
  challenger: { wall: '#23264c', shirts: ['#34488c', '#3f5ea8', '#2e3c74'], flag: '#3f5ea8' },
  rival: { wall: '#38203f', shirts: ['#80304e', '#9c3c54', '#682a4a'], flag: '#9c3c54' },
};
const FACES = ['#96707c', '#6c4c60', '#a8848a', '#7c5c6c'];
const TIERS = [20, 29, 38, 47];
const WALL = 48;
const SAND = 72;
/** The dark strip along the bottom, for a caption. */
export const FOOTER_HEIGHT = 14;

const SPECTATOR = decal(`
  ......
  ..AA..
  .AAAA.
  ..AA..
  .RRRR.
  RRRRRR
  RRRRRR
`);

const CHEERING = decal(`
  A....A
  R.AA.R
  RAAAAR
  R.AA.R
  .RRRR.
  .RRRR.
  .RRRR.
`);

const FLAG = decal(`
  yyyyyyyyyyy
  .RRRRRRRRR.
  .RRRRRRRRR.
  .RRRRyRRRR.
  .RRRyyyRRR.
  .RRyyRyyRR.
  .RRRyyyRRR.
  .RRRRyRRRR.
  .RRRRRRRRR.
  .RRRRRRRRR.
  .RRRR.RRRR.
  .RRR...RRR.
  .RR.....RR.
  .R.......R.
`);

const TORCH = decal(`
  ..O..
  .OO..
  .OYO.
  OYwYO
  .OYO.
  zsssz
  ..n..
  ..n..
`);

/** Draws from the picture's middle as if for the challenger, on the left. The rival's is the mirror image. */
export function onSide(pen: Pen, side: Side, draw: () => void): void {
  at(pen, pen.canvas.width / 2, 0, side === 'challenger' ? draw : () => flipped(pen, draw));
}

function drawStand(pen: Pen, side: Side, cheering: boolean): void {
  const { wall, shirts } = STANDS[side];
  const half = pen.canvas.width / 2;
  box(pen, wall, -half, 0, half, WALL);
  TIERS.forEach((y, tier) => {
    for (let x = tier % 2 ? -4 : -8, seat = tier; x > -half - 4; x -= 8, seat++) {
      const dye = { R: shirts[(seat + tier) % shirts.length], A: FACES[(seat * seat + tier) % FACES.length] };
      stamp(pen, cheering && seat % 3 !== 1 ? CHEERING : SPECTATOR, x, y, dye);
    }
    box(pen, '#2f2a4a', -half, y, half, 1);
  });
}

function drawWall(pen: Pen): void {
  const { width } = pen.canvas;
  box(pen, '#3e385c', 0, WALL, width, SAND - WALL);
  for (let y = WALL + 4, course = 0; y < SAND; y += 5, course++) {
    for (let x = course % 2 ? -6 : 0; x < width; x += 12) box(pen, '#4c466e', x, y, 11, 4);
  }
  box(pen, '#7a76a0', 0, WALL, width, 2);
  box(pen, '#2f2a4a', 0, WALL + 3, width, 1);
  oval(pen, '#7a76a0', width / 2, SAND - 6, 14);
  oval(pen, PALETTE.k, width / 2, SAND - 6, 12);
  for (let x = -10; x < 10; x += 4)
    box(pen, '#56527c', width / 2 + x + 1, SAND - 16 + Math.abs(x + 2) / 2, 1, 16);
  for (const y of [SAND - 9, SAND - 4]) box(pen, '#56527c', width / 2 - 11, y, 22, 1);
}

/** The crowd stands up on the side that is `cheered`. */
export function drawArena(pen: Pen, cheered?: Side): void {
  for (const side of SIDES) onSide(pen, side, () => drawStand(pen, side, side === cheered));
  drawWall(pen);
  for (const side of SIDES) {
    onSide(pen, side, () => {
      stamp(pen, FLAG, -84, WALL + 16, { R: STANDS[side].flag });
      stamp(pen, TORCH, -20, WALL + 15);
    });
  }
  const foot = pen.canvas.height - FOOTER_HEIGHT;
  bands(pen, ['#8c6450', '#b0845c', '#c49a68', '#d0aa74'], SAND, foot);
  specks(pen, '#9c7454', 40, SAND + 4, foot, 2);
  box(pen, PALETTE.k, 0, foot, pen.canvas.width, FOOTER_HEIGHT);
}
