import type { Pen } from '../../../pixels/canvas.ts';
import { PALETTE } from '../../../pixels/palette.ts';
import { box, plate } from '../../../pixels/shapes.ts';

const COLUMNS = 6;
const ROWS = 4;

/** A chequered flag with squares `square` pixels wide. It flies to the right of a pole that stands on the origin. */
export function drawFlag(pen: Pen, square: number, pole: number): void {
  const ripples = Array.from({ length: COLUMNS * square }, (_, x) => x / square);
  const topAt = (ripple: number): number =>
    2 - pole + Math.round(ripple / 2 - (square / 3) * Math.sin(ripple * 1.3));
  ripples.forEach((ripple, x) => {
    box(pen, PALETTE.k, x + 1, topAt(ripple) - 1, 2, ROWS * square + 2);
  });
  ripples.forEach((ripple, x) => {
    const inFold = Math.cos(ripple * 1.3) < -0.4;
    const [light, dark] = inFold ? [PALETTE.S, PALETTE.k] : [PALETTE.w, PALETTE.K];
    for (let row = 0; row < ROWS; row++) {
      const colour = (row + Math.floor(ripple)) % 2 === 0 ? dark : light;
      box(pen, colour, x + 1, topAt(ripple) + row * square, 1, square);
    }
  });
  box(pen, PALETTE.k, -2, -pole, 3, pole);
  box(pen, PALETTE.S, -1, -pole, 1, pole);
  plate(pen, PALETTE.k, -3, -pole - 3, 5, 5);
  box(pen, PALETTE.Y, -2, -pole - 2, 3, 3);
}
