import { at, backdrop, type Frame, type Pen, picture } from '../../../pixels/canvas.ts';
import { PALETTE } from '../../../pixels/palette.ts';
import { bands, box, oval } from '../../../pixels/shapes.ts';
import { sprite, stamp } from '../../../pixels/sprite.ts';
import { write } from '../../../pixels/text.ts';
import { HERO_IDS, type HeroId } from '../rules/classes.ts';
import { drawFighter } from './fighters/pose.ts';

/** Room for a name of nine letters, and a gap. */
const BAY = 78;
/** Where the arches begin to curve. */
const SPRING = 30;
const FLOOR = 54;
const CAPTION = 64;
const FRAME: Frame = { width: BAY * HERO_IDS.length, height: 76, scale: 3 };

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

const placeOf = (hero: HeroId): number => BAY * (HERO_IDS.indexOf(hero) + 0.5);

function drawArch(pen: Pen, colour: string, x: number, radius: number): void {
  oval(pen, colour, x, SPRING, radius);
  box(pen, colour, x - radius, SPRING, radius * 2, FLOOR - SPRING);
}

function drawHall(pen: Pen): void {
  box(pen, '#2f2a4a', 0, 0, FRAME.width, FLOOR);
  for (let y = 0; y < FLOOR; y += 6) {
    for (let x = y % 12 ? -6 : 0; x < FRAME.width; x += 13) box(pen, '#3e385c', x, y, 12, 5);
  }
  for (const hero of HERO_IDS) {
    const [wall, glow] = NICHES[hero];
    drawArch(pen, PALETTE.z, placeOf(hero), 27);
    drawArch(pen, PALETTE.k, placeOf(hero), 25);
    drawArch(pen, wall, placeOf(hero), 24);
    drawArch(pen, glow, placeOf(hero), 17);
  }
  for (let x = BAY; x < FRAME.width; x += BAY) stamp(pen, TORCH, x, SPRING);
  bands(pen, ['#56527c', '#67658e'], FLOOR, CAPTION);
  box(pen, PALETTE.k, 0, CAPTION, FRAME.width, FRAME.height - CAPTION);
}

export function heroesPicture(names: Record<HeroId, string>): Buffer {
  return picture(FRAME, (pen) => {
    backdrop(pen, 'hall', drawHall);
    for (const hero of HERO_IDS) {
      at(pen, placeOf(hero) - 2, FLOOR + 5, () => drawFighter(pen, hero, 'ready'));
      write(pen, names[hero], placeOf(hero), CAPTION + 2);
    }
  });
}
