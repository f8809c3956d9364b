import type { Pen } from './canvas.ts';
import { PALETTE } from './palette.ts';
import { bands, box, oval, specks } from './shapes.ts';
import { decal, stamp } from './sprite.ts';

export type Hour = 'dawn' | 'noon' | 'dusk' | 'night';

const SKIES: Record<Hour, { colours: readonly string[]; sun: string; sunY: number; haze: string }> = {
  dawn: {
    colours: ['#a9d3f5', '#c6dcf5', '#ecdcee', '#ffe3d6'],
    sun: '#fff6c9',
    sunY: 20,
    haze: '#ffe3e018',
  },
  noon: {
    colours: ['#6cbcf2', '#86ccf6', '#a4dcf8', '#c6ecfa'],
    sun: '#ffec8f',
    sunY: 11,
    haze: 'transparent',
  },
  dusk: {
    colours: ['#8a74c0', '#cf86b4', '#f7a08f', '#ffcc8a'],
    sun: '#fff0b0',
    sunY: 24,
    haze: '#ff7a3c1e',
  },
  night: {
    colours: ['#12102e', '#2b2a72', '#5650ac', '#9a78cc'],
    sun: '#f3ead0',
    sunY: 13,
    haze: '#24225c99',
  },
};

const CLOUD = decal(`
  ........wwww..........
  ......wwwwwwww........
  .....wwwwwwwwww.www...
  ..wwwwwwwwwwwwwwwwwww.
  .wwwwwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwwwwwww
  .CCCCCwwwwCCCCCCwwCCC.
`);

/** Draws a sky, the land in front of it, and the hour's light over both. */
export function underSky(pen: Pen, hour: Hour, horizon: number, drawLand: () => void): void {
  const { colours, sun, sunY, haze } = SKIES[hour];
  bands(pen, colours, 0, horizon);
  oval(pen, sun, 20, sunY, 6);
  if (hour !== 'night') {
    stamp(pen, CLOUD, 32, 20, { C: colours[2] });
    stamp(pen, CLOUD, 90, 11, { C: colours[2] });
  }
  drawLand();
  box(pen, haze, 0, 0, pen.canvas.width, pen.canvas.height);
  if (hour === 'night') {
    specks(pen, PALETTE.C, 22, 1, 17);
    oval(pen, sun, 20, sunY, 6);
    oval(pen, '#d9cfb4', 22, sunY + 2, 2);
    oval(pen, '#d9cfb4', 17, sunY - 2, 1);
  }
}
