import { pick, SeededDice } from '../../../dice.ts';
import { at, flipped, type Pen } from '../../../pixels/canvas.ts';
import { PALETTE } from '../../../pixels/palette.ts';
import { bands, box, hills, oval, plate, spike } from '../../../pixels/shapes.ts';
import { underSky } from '../../../pixels/sky.ts';
import { stamp } from '../../../pixels/sprite.ts';
import { write } from '../../../pixels/text.ts';
import { drawFlag } from './flag.ts';
import { FAN } from './sprites.ts';

const ROOF = 47;
const BARRIER = 86;
const TARMAC = 96;
const KERB_HEIGHT = 4;

// The crowd is paler than the palette, so that the drivers stand out against it.
const SHIRTS = ['#b8789c', '#7c94d0', '#c0ac94', '#7ca8a4', '#a4a8d0', '#9480c0'];
const SKINS = ['#d0b0b0', '#b8949c', '#94788c'];
const HAIR = ['#565080', '#6c5c84', '#a89490'];

function drawGrandstand(pen: Pen): void {
  const { width } = pen.canvas;
  const dice = new SeededDice(1);
  bands(pen, ['#565488', '#666a9c', '#7078a8'], ROOF, BARRIER);
  for (let y = ROOF + 15; y <= BARRIER; y += 8) {
    for (let x = y % 3; x < width + 3; x += 6) {
      const dye = { R: pick(dice, SHIRTS), A: pick(dice, SKINS), n: pick(dice, HAIR) };
      stamp(pen, FAN, x, y - dice.roll(2) + 1, dye);
    }
    box(pen, '#8890bc', 0, y - 1, width, 1);
  }
  for (let x = 0; x < width; x += 8) {
    const [lit, shaded] = x % 16 === 0 ? ['#f08c94', '#d06c84'] : [PALETTE.w, PALETTE.S];
    box(pen, lit, x, ROOF - 4, 8, 5);
    box(pen, shaded, x, ROOF + 1, 8, 2);
    box(pen, shaded, x + 1, ROOF + 3, 6, 1);
  }
}

function drawTrack(pen: Pen): void {
  const { width, height } = pen.canvas;
  box(pen, PALETTE.S, 0, BARRIER, width, TARMAC - BARRIER);
  box(pen, PALETTE.w, 0, BARRIER, width, 1);
  box(pen, PALETTE.s, 0, BARRIER + 4, width, 1);
  box(pen, PALETTE.s, 0, TARMAC - 2, width, 2);
  box(pen, PALETTE.z, 0, TARMAC, width, height - TARMAC);
  for (let x = 0; x < width; x += 12) {
    box(pen, x % 24 === 0 ? PALETTE.R : PALETTE.w, x, height - KERB_HEIGHT, 12, KERB_HEIGHT);
  }
}

function drawBlimp(pen: Pen): void {
  spike(pen, '#e8788c', -21, -1, 5, 9);
  spike(pen, '#d06c84', -21, 0, 5, -9);
  plate(pen, PALETTE.z, -4, 7, 12, 5);
  for (const x of [-2, 1, 4]) box(pen, PALETTE.C, x, 9, 2, 1);
  oval(pen, PALETTE.s, 0, 0, 24, 9);
  oval(pen, PALETTE.S, 0, -1, 23, 8);
  oval(pen, PALETTE.w, 0, -2, 21, 7);
  write(pen, 'GP', 1, -5, { colour: PALETTE.R });
}

export function drawCircuit(pen: Pen): void {
  const { width } = pen.canvas;
  underSky(pen, 'noon', ROOF, () => {
    hills(pen, '#9cd0d8', ROOF - 9, 4, 15);
    at(pen, 138, 12, () => drawBlimp(pen));
    drawGrandstand(pen);
    drawTrack(pen);
  });
  at(pen, width / 2, ROOF - 4, () => {
    const drawOne = (): void => at(pen, 52, 0, () => drawFlag(pen, 5, 33));
    drawOne();
    flipped(pen, drawOne);
  });
}
