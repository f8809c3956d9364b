import { FONT, type Pen } from './canvas.ts';
import { PALETTE } from './palette.ts';

/** The font's cell. It is only sharp at whole multiples of this. */
export const GLYPH = 8;

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y] as const));

interface Style {
  readonly colour?: string;
  readonly align?: 'left' | 'center' | 'right';
  readonly zoom?: number;
}

/** Writes text whose top is at `y`. Keep to mixed case: the font shrinks accented capitals. */
export function write(pen: Pen, text: string, x: number, y: number, style: Style = {}): void {
  const { colour = PALETTE.w, align = 'center', zoom = 1 } = style;
  const size = GLYPH * zoom;
  pen.font = `${size}px "${FONT}"`;
  pen.textAlign = align;
  pen.fillStyle = colour;
  pen.fillText(text, x, y + size);
}

/** For text over scenery. */
export function writeOutlined(pen: Pen, text: string, x: number, y: number, style: Style): void {
  for (const [right, down] of AROUND) write(pen, text, x + right, y + down, { ...style, colour: PALETTE.k });
  write(pen, text, x, y, style);
}
