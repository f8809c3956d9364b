import type { Path2D } from '@napi-rs/canvas';
import { at, canvas, type Pen } from './canvas.ts';
import { type Dye, type Letter, PALETTE } from './palette.ts';

const CLEAR = '.';
const NEIGHBOURS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** The pixels of each letter, measured from the middle of the sprite's foot. */
type Layers = ReadonlyMap<Letter, Path2D>;

export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** Traced when it is first drawn, so that a sprite costs next to nothing until then. */
  readonly layers: () => Layers;
}

/** A sprite, and where the middle of its foot goes. */
export type Piece = readonly [sprite: Sprite, x: number, y: number];

const isLetter = (cell: string): cell is Letter => cell in PALETTE;

function rowsOf(art: string): string[] {
  const rows = art.trim().split(/\s+/);
  if (new Set(rows.map((row) => row.length)).size > 1) throw new SyntaxError(`Not a rectangle:\n${art}`);
  const stray = Array.from(new Set(rows.join(''))).find((cell) => cell !== CLEAR && !isLetter(cell));
  if (stray) throw new SyntaxError(`Not in the palette: ${stray}`);
  return rows;
}

/** The rows, one pixel larger all round, with ink on every clear pixel that touches the art. */
function outlined(rows: readonly string[]): string[] {
  const blank = CLEAR.repeat(rows[0]?.length ?? 0);
  const framed = [blank, ...rows, blank].map((row) => CLEAR + row + CLEAR);
  const touches = (x: number, y: number): boolean =>
    NEIGHBOURS.some(([right, down]) => (framed[y + down]?.[x + right] ?? CLEAR) !== CLEAR);
  return framed.map((row, y) =>
    Array.from(row, (cell, x) => (cell === CLEAR && touches(x, y) ? 'k' : cell)).join(''),
  );
}

/** `foot` is the row below the art itself, which an outline may fill. */
function trace(rows: readonly string[], foot: number): Layers {
  const width = rows[0]?.length ?? 0;
  const layers = new Map<Letter, Path2D>();
  rows.forEach((row, y) => {
    for (const { 0: run, index: x } of row.matchAll(/([^.])\1*/g)) {
      const letter = run.charAt(0) as Letter;
      const layer = layers.get(letter) ?? new (canvas().Path2D)();
      layer.rect(x - Math.floor(width / 2), y - foot, run.length, 1);
      layers.set(letter, layer);
    }
  });
  return layers;
}

/** `margin` is 1 with an outline, and 0 without. */
function spriteOf(rows: readonly string[], margin: 0 | 1): Sprite {
  const height = rows.length + margin;
  let layers: Layers | undefined;
  return {
    width: (rows[0]?.length ?? 0) + 2 * margin,
    height,
    layers: () => (layers ??= trace(margin ? outlined(rows) : rows, height)),
  };
}

/** Rows of palette letters, with `.` for nothing. It gains an outline in ink. */
export const sprite = (art: string): Sprite => spriteOf(rowsOf(art), 1);

/** A sprite with no outline, for scenery and for marks on other sprites. */
export const decal = (art: string): Sprite => spriteOf(rowsOf(art), 0);

/** A symmetrical sprite, from its left half. */
export function mirrored(art: string): Sprite {
  const rows = rowsOf(art).map((row) => row + Array.from(row).reverse().join(''));
  return spriteOf(rows, 1);
}

/** Stands a sprite with the middle of its foot at `x`, `y`. */
export function stamp(pen: Pen, { layers }: Sprite, x: number, y: number, dye: Dye = {}): void {
  at(pen, x, y, () => {
    for (const [letter, layer] of layers()) {
      pen.fillStyle = dye[letter] ?? PALETTE[letter];
      pen.fill(layer);
    }
  });
}

export function stampAll(pen: Pen, pieces: readonly Piece[], dye: Dye = {}): void {
  for (const piece of pieces) stamp(pen, ...piece, dye);
}
