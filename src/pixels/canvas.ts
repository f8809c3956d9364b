import type * as Canvas from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { requireOnDemand } from '../package.ts';
import { encodePng, withPalette } from './png.ts';

export const FONT = 'Press Start 2P';
const FONT_FILE = requireOnDemand.resolve(
  '@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2',
);

let library: typeof Canvas | undefined;

/** Loaded on first use, because it is large and some platforms have no binary for it. */
export function canvas(): typeof Canvas {
  if (library) return library;
  // Otherwise the package scans every font on the machine as it loads.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  library = requireOnDemand('@napi-rs/canvas') as typeof Canvas;
  library.GlobalFonts.registerFromPath(FONT_FILE, FONT);
  return library;
}

export type Pen = Canvas.SKRSContext2D;

export interface Frame {
  readonly width: number;
  readonly height: number;
  /** The PNG's pixels along one side of a drawn pixel. */
  readonly scale: number;
}

/** One canvas for each kind of picture. A new one each time would pile up, unseen by the garbage collector. */
const pens = new WeakMap<Frame, Pen>();

export function picture(frame: Frame, draw: (pen: Pen) => void): Buffer {
  const { width, height, scale } = frame;
  const pen = pens.get(frame) ?? canvas().createCanvas(width, height).getContext('2d');
  pens.set(frame, pen);
  pen.reset();
  draw(pen);
  return encodePng(withPalette(pen.getImageData(0, 0, width, height)), scale);
}

const MOST_BACKDROP_BYTES = 12 * 2 ** 20;
const backdrops = new LRUCache<string, Canvas.ImageData>({
  maxSize: MOST_BACKDROP_BYTES,
  sizeCalculation: ({ data }) => data.length,
});

/** Fills a blank picture with a scene, which is kept under its name because it is slow to draw. Scenes can nest. */
export function backdrop(pen: Pen, name: string, draw: (pen: Pen) => void): void {
  const known = backdrops.get(name);
  if (known) {
    pen.putImageData(known, 0, 0);
    return;
  }
  draw(pen);
  backdrops.set(name, pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height));
}

/** Draws with the origin moved, and undoes whatever else `draw` sets on the pen. */
export function at(pen: Pen, x: number, y: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

export function flipped(pen: Pen, draw: () => void): void {
  at(pen, 0, 0, () => {
    pen.scale(-1, 1);
    draw();
  });
}
