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

/** Pixels side by side, measured from the middle of the sprite's foot. */
interface Run {
  readonly x: number;
  readonly y: number;
  readonly length: number;
}

export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** The pixels of each letter. They are traced when first drawn, so that a sprite costs next to nothing until then. */
  readonly runs: () => ReadonlyMap<Letter, readonly Run[]>;
  /** The same, as the canvas draws them fastest. */
  readonly paths: () => ReadonlyMap<Letter, Path2D>;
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
function trace(rows: readonly string[], foot: number): Map<Letter, Run[]> {
  const middle = Math.floor((rows[0]?.length ?? 0) / 2);
  const runs = new Map<Letter, Run[]>();
  rows.forEach((row, y) => {
    for (const { 0: run, index: x } of row.matchAll(/([^.])\1*/g)) {
      const letter = run.charAt(0) as Letter;
      runs.set(letter, [...(runs.get(letter) ?? []), { x: x - middle, y: y - foot, length: run.length }]);
    }
  });
  return runs;
}

function pathOf(runs: readonly Run[]): Path2D {
  const path = new (canvas().Path2D)();
  for (const { x, y, length } of runs) path.rect(x, y, length, 1);
  return path;
}

/** `margin` is 1 with an outline, and 0 without. */
function spriteOf(rows: readonly string[], margin: 0 | 1): Sprite {
  const height = rows.length + margin;
  const traced = (): Map<Letter, Run[]> => trace(margin ? outlined(rows) : rows, height);
  let runs: Map<Letter, Run[]> | undefined;
  let paths: Map<Letter, Path2D> | undefined;
  return {
    width: (rows[0]?.length ?? 0) + 2 * margin,
    height,
    runs: () => (runs ??= traced()),
    paths: () => (paths ??= new Map(Array.from(traced(), ([letter, each]) => [letter, pathOf(each)]))),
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
export function stamp(pen: Pen, { paths }: Sprite, x: number, y: number, dye: Dye = {}): void {
  at(pen, x, y, () => {
    for (const [letter, path] of paths()) {
      pen.fillStyle = dye[letter] ?? PALETTE[letter];
      pen.fill(path);
    }
  });
}

export function stampAll(pen: Pen, pieces: readonly Piece[], dye: Dye = {}): void {
  for (const piece of pieces) stamp(pen, ...piece, dye);
}
