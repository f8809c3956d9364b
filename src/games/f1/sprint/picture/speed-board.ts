// Under each wave stands the speed at which a line passed it, and its coin. Those are all that a score is made of.
import type { Bitmap } from '../../../../pixels/bitmap.ts';
import { PALETTE } from '../../../../pixels/palette.ts';
import { box, plate } from '../../../../pixels/shapes.ts';
import type { Sprite } from '../../../../pixels/sprite.ts';
import { LOWEST_SPEED, type Pass, START, WAVES } from '../rules/road.ts';
import { BOARD_TOP, FRAME, xOf } from './layout.ts';
import { BOLT, SMALL_COIN, SPEEDS } from './sprites.ts';

const ROW_HEIGHT = 13;
const CELL_WIDTH = 16;

interface BoardRow {
  /** Tells whose line it is. A row that needs none begins with the speed at the start. */
  readonly emblem?: Sprite;
  readonly passes: readonly Pass[];
  readonly colourOf: (index: number) => string;
}

function drawRow(bitmap: Bitmap, top: number, { emblem, passes, colourOf }: BoardRow): void {
  const foot = top + 9;
  const [first, second] = emblem ? [emblem, BOLT] : [BOLT, SPEEDS[START.speed - LOWEST_SPEED]];
  bitmap.stamp(first, 8, foot);
  if (second) bitmap.stamp(second, 19, foot, { k: PALETTE.w });
  for (let index = 0; index < WAVES; index++) {
    const [x, pass] = [xOf(index), passes[index]];
    plate(bitmap, pass ? colourOf(index) : PALETTE.K, x - CELL_WIDTH / 2, top, CELL_WIDTH, ROW_HEIGHT - 2);
    const digit = pass && SPEEDS[pass.speed - LOWEST_SPEED];
    if (digit) bitmap.stamp(digit, pass.hasCoin ? x - 3 : x, foot);
    if (pass?.hasCoin) bitmap.stamp(SMALL_COIN, x + 4, foot - 1);
  }
}

export function drawSpeedBoard(bitmap: Bitmap, rows: readonly BoardRow[]): void {
  box(bitmap, PALETTE.k, 0, BOARD_TOP, FRAME.width, rows.length * ROW_HEIGHT + 2);
  for (const [index, row] of rows.entries()) drawRow(bitmap, BOARD_TOP + 2 + index * ROW_HEIGHT, row);
}
