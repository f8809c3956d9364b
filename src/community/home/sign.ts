// The arcade's lit sign. It shows no game, so it can stand on a welcome whichever games are off.
import { type Frame, type Pen, picture } from '../../pixels/canvas.ts';
import { PALETTE } from '../../pixels/palette.ts';
import { bands, box, oval, plate, specks } from '../../pixels/shapes.ts';
import { write } from '../../pixels/text.ts';

const FRAME: Frame = { width: 208, height: 88, scale: 3 };
const SIGN = { left: 14, top: 16, width: 180, height: 52 };
const RIM = 10;
const NAME = 'FLIPERAMA';

function drawBulbs(pen: Pen): void {
  const { left, top, width, height } = SIGN;
  const inset = RIM / 2;
  const bulb = (x: number, y: number): void => {
    oval(pen, PALETTE.O, x, y, 3);
    oval(pen, PALETTE.Y, x, y, 2);
    box(pen, PALETTE.w, x - 1, y - 1, 1, 1);
  };
  for (let x = left + inset; x < left + width; x += RIM) {
    bulb(x, top + inset);
    bulb(x, top + height - inset);
  }
  for (const x of [left + inset, left + width - inset]) {
    for (const share of [1, 2, 3]) bulb(x, top + inset + Math.round((share * (height - RIM)) / 4));
  }
}

export function signPicture(): Buffer {
  const { left, top, width, height } = SIGN;
  return picture(FRAME, (pen) => {
    bands(pen, [PALETTE.k, PALETTE.E, PALETTE.K, PALETTE.v], 0, FRAME.height);
    specks(pen, PALETTE.S, 30, 1, FRAME.height / 2);
    for (const x of [left + 30, left + width - 36]) box(pen, PALETTE.k, x, top, 6, FRAME.height);
    plate(pen, PALETTE.k, left - 1, top - 1, width + 2, height + 2);
    plate(pen, PALETTE.r, left, top, width, height);
    plate(pen, PALETTE.k, left + RIM, top + RIM, width - 2 * RIM, height - 2 * RIM);
    drawBulbs(pen);
    write(pen, NAME, FRAME.width / 2 + 1, top + 20, { colour: PALETTE.o, zoom: 2 });
    write(pen, NAME, FRAME.width / 2 + 1, top + 18, { colour: PALETTE.Y, zoom: 2 });
  });
}
