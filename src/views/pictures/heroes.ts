import { HERO_IDS, type HeroId } from '../../games/battle/classes.ts';
import { at, type Frame, type Pen, picture } from './canvas.ts';
import { drawFighter } from './fighters/pose.ts';
import { PALETTE } from './palette.ts';
import { bands, box, oval } from './shapes.ts';
import { sprite, stamp } from './sprite.ts';
import { write } from './text.ts';

/** Room for a name of nine letters, and a gap. */
const BAY = 78;
const FLOOR = 58;
const FRAME: Frame = { width: BAY * HERO_IDS.length, height: 80, scale: 3 };

const NICHES: Record<HeroId, readonly [wall: string, glow: string]> = {
  warrior: ['#3c7468', '#58987c'],
  barbarian: ['#84344c', '#ac5058'],
  paladin: ['#58489c', '#7c68c0'],
};

const TORCH = sprite(`
  ..O...
  ..OO..
  .OYOO.
  OOYYOO
  OYwwYO
  .OYYO.
  zssssz
  ..Nn..
  ..Nn..
  ..Nn..
  ..zz..
`);

function drawHall(pen: Pen): void {
  box(pen, '#2f2a4a', 0, 0, FRAME.width, FLOOR);
  for (let y = 0; y < FLOOR; y += 6) {
    for (let x = y % 12 ? -6 : 0; x < FRAME.width; x += 13) box(pen, '#3e385c', x, y, 12, 5);
  }
  bands(pen, ['#56527c', '#67658e'], FLOOR, 68);
  box(pen, PALETTE.k, 0, 68, FRAME.width, 12);
  for (let x = BAY; x < FRAME.width; x += BAY) stamp(pen, TORCH, x, 32);
}

function drawArch(pen: Pen, colour: string, radius: number): void {
  oval(pen, colour, 0, 31, radius);
  box(pen, colour, -radius, 31, radius * 2, FLOOR - 31);
}

export function heroesPicture(names: Record<HeroId, string>): Buffer {
  return picture(FRAME, (pen) => {
    drawHall(pen);
    HERO_IDS.forEach((hero, index) => {
      at(pen, BAY * (index + 0.5), 0, () => {
        const [wall, glow] = NICHES[hero];
        drawArch(pen, PALETTE.z, 27);
        drawArch(pen, PALETTE.k, 25);
        drawArch(pen, wall, 24);
        drawArch(pen, glow, 17);
        at(pen, -2, FLOOR + 5, () => drawFighter(pen, hero, 'ready'));
        write(pen, names[hero], 0, 70);
      });
    });
  });
}
