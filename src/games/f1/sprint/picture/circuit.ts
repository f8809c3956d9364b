// The part of a sprint's picture that is the same on every road.
import { pick, SeededDice } from '../../../../dice.ts';
import { Bitmap } from '../../../../pixels/bitmap.ts';
import { PALETTE } from '../../../../pixels/palette.ts';
import { box } from '../../../../pixels/shapes.ts';
import { FAN } from '../../pictures/sprites.ts';
import { LANES } from '../rules/road.ts';
import { BOARD_TOP, FLAG_LEFT, FRAME, KERB, LANE_HEIGHT, ROAD_HEIGHT, ROAD_TOP } from './layout.ts';
import { TREE, TYRES } from './sprites.ts';

const TARMAC = '#868bb1';
const PAINT = '#969bbf';
const GRASS = '#6cb552';
const KERB_LENGTH = 8;
const VERGE_FOOT = ROAD_TOP - KERB;

const SHIRTS = [PALETTE.R, PALETTE.B, PALETTE.w, PALETTE.O, PALETTE.V, PALETTE.Y];
const SKINS = [PALETTE.A, PALETTE.a, PALETTE.N];
const HAIR = [PALETTE.n, PALETTE.k, PALETTE.T];

function drawGrass(bitmap: Bitmap): void {
  box(bitmap, PALETTE.g, 0, 0, FRAME.width, FRAME.height);
  for (let x = 0; x < FRAME.width; x += 2 * KERB_LENGTH) box(bitmap, GRASS, x, 0, KERB_LENGTH, FRAME.height);
}

function drawGrandstand(bitmap: Bitmap, left: number, width: number): void {
  const dice = new SeededDice(left);
  box(bitmap, PALETTE.k, left - 2, 0, width + 3, VERGE_FOOT);
  box(bitmap, PALETTE.K, left - 1, 0, width + 1, VERGE_FOOT - 1);
  for (const y of [5, 10]) {
    for (let x = left + 2; x < left + width; x += 6) {
      const dye = { R: pick(dice, SHIRTS), A: pick(dice, SKINS), n: pick(dice, HAIR) };
      bitmap.stamp(FAN, x, y + dice.roll(2) - 1, dye);
    }
  }
  box(bitmap, PALETTE.S, left - 1, VERGE_FOOT - 3, width + 1, 2);
}

function drawVerges(bitmap: Bitmap): void {
  drawGrandstand(bitmap, 42, 60);
  drawGrandstand(bitmap, 156, 102);
  for (const [index, x] of [6, 17, 29, 112, 123, 134, 145].entries())
    bitmap.stamp(TREE, x, 8 + 3 * (index % 2));
  for (const [index, x] of [7, 18, 84, 95, 106, 172, 183, 250].entries())
    bitmap.stamp(TREE, x, FRAME.height - 3 * (index % 2));
  for (const left of [38, 126, 206]) {
    for (const pile of [0, 1, 2, 3, 4])
      bitmap.stamp(
        TYRES,
        left + 6 * pile,
        FRAME.height - 3,
        pile % 2 === 0 ? {} : { R: PALETTE.w, r: PALETTE.S },
      );
  }
}

function drawTarmac(bitmap: Bitmap): void {
  box(bitmap, TARMAC, 0, ROAD_TOP, FRAME.width, ROAD_HEIGHT);
  for (let x = 0; x < FRAME.width; x += KERB_LENGTH) {
    const colour = x % (2 * KERB_LENGTH) === 0 ? PALETTE.R : PALETTE.w;
    for (const y of [VERGE_FOOT, BOARD_TOP - KERB]) box(bitmap, colour, x, y, KERB_LENGTH, KERB);
  }
  for (let lane = 1; lane < LANES; lane++) {
    for (let x = 3; x < FLAG_LEFT; x += 9) box(bitmap, PAINT, x, ROAD_TOP + lane * LANE_HEIGHT, 6, 1);
  }
}

function drawFlagLine(bitmap: Bitmap): void {
  const side = LANE_HEIGHT / 2;
  for (let row = 0; row < 2 * LANES; row++) {
    for (const column of [0, 1]) {
      const colour = (row + column) % 2 === 0 ? PALETTE.w : PALETTE.k;
      box(bitmap, colour, FLAG_LEFT + column * side, ROAD_TOP + row * side, side, side);
    }
  }
}

let drawn: Bitmap | undefined;

/** A copy of its own for each caller to draw on. */
export function emptyCircuit(): Bitmap {
  if (!drawn) {
    drawn = new Bitmap(FRAME);
    for (const draw of [drawGrass, drawVerges, drawTarmac, drawFlagLine]) draw(drawn);
  }
  return new Bitmap(drawn);
}
