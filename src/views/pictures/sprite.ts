import { at, Path2D, type Pen } from './canvas.ts';
import { type Dye, type Letter, PALETTE } from './palette.ts';

const CLEAR = '.';

export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** The pixels of each letter, measured from the middle of the sprite's foot. */
  readonly layers: ReadonlyMap<Letter, InstanceType<typeof Path2D>>;
}

/** A sprite, and where the middle of its foot goes. */
export type Piece = readonly [sprite: Sprite, x: number, y: number];

const isLetter = (cell: string): cell is Letter => cell in PALETTE;

function rowsOf(art: string): string[] {
  const rows = art.trim().split(/\s+/);
  if (new Set(rows.map((row) => row.length)).size > 1) throw new SyntaxError(`Not a rectangle:\n${art}`);
  return rows;
}

function trace(rows: readonly string[], outline: boolean): Sprite {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const cell = (x: number, y: number): string => rows[y]?.[x] ?? CLEAR;
  const onEdge = (x: number, y: number): boolean =>
    [cell(x - 1, y), cell(x + 1, y), cell(x, y - 1), cell(x, y + 1)].some((next) => next !== CLEAR);
  const layers = new Map<Letter, InstanceType<typeof Path2D>>();
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x++) {
      const letter = outline && cell(x, y) === CLEAR && onEdge(x, y) ? 'k' : cell(x, y);
      if (letter === CLEAR) continue;
      if (!isLetter(letter)) throw new SyntaxError(`Not in the palette: ${letter}`);
      const layer = layers.get(letter) ?? new Path2D();
      layer.rect(x - Math.floor(width / 2), y - height, 1, 1);
      layers.set(letter, layer);
    }
  }
  return { width, height, layers };
}

/** Rows of palette letters, with `.` for nothing. It gains an outline in ink. */
export const sprite = (art: string): Sprite => trace(rowsOf(art), true);

/** A sprite with no outline, for scenery and for marks on other sprites. */
export const decal = (art: string): Sprite => trace(rowsOf(art), false);

/** A symmetrical sprite, from its left half. */
export function mirrored(art: string): Sprite {
  const rows = rowsOf(art).map((row) => row + Array.from(row).reverse().join(''));
  return trace(rows, true);
}

/** Stands a sprite with the middle of its foot at `x`, `y`. */
export function stamp(pen: Pen, { layers }: Sprite, x: number, y: number, dye: Dye = {}): void {
  at(pen, x, y, () => {
    for (const [letter, layer] of layers) {
      pen.fillStyle = dye[letter] ?? PALETTE[letter];
      pen.fill(layer);
    }
  });
}

export function stampAll(pen: Pen, pieces: readonly Piece[], dye: Dye = {}): void {
  for (const piece of pieces) stamp(pen, ...piece, dye);
}
