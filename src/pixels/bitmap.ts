import { type Dye, PALETTE } from './palette.ts';
import type { PaletteImage } from './png.ts';
import type { Sprite } from './sprite.ts';

/**
 * Boxes and sprites in opaque colours, drawn straight into the pixels of a PNG. It is for a picture that is new at
 * most presses: reading such a picture back from the canvas costs more than all the rest of a turn.
 */
export class Bitmap implements PaletteImage {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** By each colour's `#rrggbb`. */
  readonly #indexes: Map<string, number>;
  #index = 0;

  /** Given a bitmap, it is a copy of that one. */
  constructor(from: Bitmap | { readonly width: number; readonly height: number }) {
    this.width = from.width;
    this.height = from.height;
    this.pixels = from instanceof Bitmap ? from.pixels.slice() : new Uint8Array(from.width * from.height);
    this.#indexes = new Map(from instanceof Bitmap ? from.#indexes : []);
  }

  get colours(): number[] {
    return Array.from(this.#indexes.keys(), (colour) => Number.parseInt(colour.slice(1), 16));
  }

  set fillStyle(colour: string) {
    this.#index = this.#indexes.get(colour) ?? this.#indexes.size;
    this.#indexes.set(colour, this.#index);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const left = Math.max(0, x);
    const right = Math.min(this.width, x + width);
    const bottom = Math.min(this.height, y + height);
    for (let row = Math.max(0, y); row < bottom; row++) {
      for (let column = left; column < right; column++) this.pixels[row * this.width + column] = this.#index;
    }
  }

  /** Stands a sprite with the middle of its foot at `x`, `y`. */
  stamp(sprite: Sprite, x: number, y: number, dye: Dye = {}): void {
    for (const [letter, runs] of sprite.runs()) {
      this.fillStyle = dye[letter] ?? PALETTE[letter];
      for (const run of runs) this.fillRect(x + run.x, y + run.y, run.length, 1);
    }
  }
}
