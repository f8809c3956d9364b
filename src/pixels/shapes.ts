import type { Pen } from './canvas.ts';
import { PALETTE } from './palette.ts';

// The canvas smooths curves, so every shape here is built from whole pixels.

/** All that a box needs, which a `Bitmap` has too. */
export type Brush = Pick<Pen, 'fillStyle' | 'fillRect'>;

const SHADOW = `${PALETTE.k}40`;

export function box(pen: Brush, colour: string, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

/** A box without its four corner pixels. */
export function plate(pen: Brush, colour: string, x: number, y: number, width: number, height: number): void {
  box(pen, colour, x + 1, y, width - 2, height);
  box(pen, colour, x, y + 1, width, height - 2);
}

export function oval(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
): void {
  pen.fillStyle = colour;
  for (let row = -radiusY; row < radiusY; row++) {
    const half = Math.round(radiusX * Math.sqrt(1 - ((row + 0.5) / radiusY) ** 2));
    pen.fillRect(x - half, y + row, half * 2, 1);
  }
}

export function shadow(pen: Pen, x: number, y: number, radius: number): void {
  oval(pen, SHADOW, x, y, radius, 3);
}

/** A triangle on its base, which hangs down if `height` is negative. */
export function spike(
  pen: Pen,
  colour: string,
  x: number,
  base: number,
  radius: number,
  height: number,
): void {
  pen.fillStyle = colour;
  for (let row = 0; row < Math.abs(height); row++) {
    const half = Math.ceil(radius * (1 - row / Math.abs(height)));
    pen.fillRect(x - half, base - row * Math.sign(height), half * 2, 1);
  }
}

/** Bands of colour across the picture, each dithered into the one above. */
export function bands(pen: Pen, colours: readonly string[], top: number, bottom: number): void {
  const { width } = pen.canvas;
  colours.forEach((colour, index) => {
    const y = top + Math.round((index * (bottom - top)) / colours.length);
    box(pen, colour, 0, y, width, bottom - y);
    if (index > 0) for (let x = 0; x < width; x += 2) pen.fillRect(x, y - 1, 1, 1);
  });
}

/** Rolling land from about `y` down to the picture's foot. */
export function hills(pen: Pen, colour: string, y: number, swell: number, span: number): void {
  const { width, height } = pen.canvas;
  pen.fillStyle = colour;
  for (let x = 0; x < width; x++) {
    const rise = Math.sin(x / span + y) + Math.sin((x * 2.3) / span) / 3;
    pen.fillRect(x, y - Math.round(swell * rise), 1, height);
  }
}

/** Evenly strewn points between two heights, the same every time: the R2 sequence. */
export function strewn(pen: Pen, count: number, top: number, bottom: number): [x: number, y: number][] {
  const { width } = pen.canvas;
  return Array.from({ length: count }, (_, index) => [
    Math.floor((((index + top) * 0.754878) % 1) * width + 3 * Math.sin(index * index)),
    top + Math.floor(((index * 0.56984) % 1) * (bottom - top)),
  ]);
}

export function specks(
  pen: Pen,
  colour: string,
  count: number,
  top: number,
  bottom: number,
  length = 1,
): void {
  for (const [x, y] of strewn(pen, count, top, bottom)) box(pen, colour, x, y, length, 1);
}
