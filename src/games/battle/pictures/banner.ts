import { at, flipped, type Pen } from '../../../pixels/canvas.ts';
import { PALETTE } from '../../../pixels/palette.ts';
import { box, plate } from '../../../pixels/shapes.ts';
import { sprite, stamp } from '../../../pixels/sprite.ts';
import { GLYPH, writeOutlined } from '../../../pixels/text.ts';

export interface Cloth {
  readonly pale: string;
  readonly light: string;
  readonly dark: string;
}

export const BLUE: Cloth = { pale: PALETTE.C, light: PALETTE.B, dark: PALETTE.b };
export const RED: Cloth = { pale: PALETTE.P, light: PALETTE.R, dark: PALETTE.r };

const RIBBON_END = sprite(`
  rrrrrrrrrrrrrrrr
  .rrrrrrrrrrrrrrr
  ..rrrrrrrrrrrrrr
  ...rrrrrrrrrrrrr
  ....rrrrrrrrrrrr
  .....rrrrrrrrrrr
  ......rrrrrrrrrr
  .....rrrrrrrrrrr
  ....rrrrrrrrrrrr
  ...rrrrrrrrrrrrr
  ..rrrrrrrrrrrrrr
  .rrrrrrrrrrrrrrr
  rrrrrrrrrrrrrrrr
`);

/** A ribbon across the middle of the picture, with the top of its text at `y`. */
export function drawBanner(pen: Pen, text: string, y: number, cloth: Cloth, colour: string): void {
  const half = text.length * GLYPH + 4;
  const drawEnd = (): void => stamp(pen, RIBBON_END, -half - 4, 20, { r: cloth.dark });
  at(pen, pen.canvas.width / 2, y, () => {
    drawEnd();
    flipped(pen, drawEnd);
    plate(pen, PALETTE.k, -half - 1, -3, half * 2 + 2, 21);
    box(pen, cloth.dark, -half, -2, half * 2, 19);
    box(pen, cloth.light, -half, -2, half * 2, 17);
    writeOutlined(pen, text, 1, 0, { colour, zoom: 2 });
  });
}
