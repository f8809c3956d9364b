import { at, backdrop, type Frame, flipped, type Pen, picture } from '../../../pixels/canvas.ts';
import { type Dye, PALETTE } from '../../../pixels/palette.ts';
import { box, oval, strewn } from '../../../pixels/shapes.ts';
import { SPARKLE } from '../../../pixels/sparkle.ts';
import { stamp, stampAll } from '../../../pixels/sprite.ts';
import { GLYPH, write } from '../../../pixels/text.ts';
import { drawCircuit } from './circuit.ts';
import { drawFlag } from './flag.ts';
import { lettering } from './lettering.ts';
import { BOTTLE, CAR, DRIVER, RAISED_ARM, SPRAY, TROPHY, WHEEL } from './sprites.ts';

export interface Finisher {
  /** From 1 to 3. */
  readonly place: number;
  readonly name: string;
  readonly score: string;
}

const FRAME: Frame = { width: 240, height: 144, scale: 3 };
const MIDDLE = FRAME.width / 2;
const GROUND = 138;
const STEP_WIDTH = 78;
const GLYPHS_PER_STEP = Math.floor(STEP_WIDTH / GLYPH);
const CHEQUER = 3;
const HAND = { x: 16, y: -31 };
const CONFETTI = [PALETTE.Y, PALETTE.R, PALETTE.w, PALETTE.G, PALETTE.p, PALETTE.O, PALETTE.b];

/** Where each of the three stands, the first in the middle. */
const SPOTS: readonly { readonly x: number; readonly team: Dye }[] = [
  { x: MIDDLE, team: {} },
  { x: MIDDLE - STEP_WIDTH, team: { R: PALETTE.B, r: PALETTE.b, P: PALETTE.C, A: PALETTE.T, a: PALETTE.d } },
  { x: MIDDLE + STEP_WIDTH, team: { R: PALETTE.g, r: PALETTE.e, P: PALETTE.G } },
];

/** What goes with a place, so that those who share one stand equally high, and hold up the same prize. */
interface Honours {
  readonly top: number;
  readonly metal: readonly [lit: string, shaded: string];
  readonly prizeHand: -1 | 1;
  /** Draws what the driver holds up, with the hand at the origin. */
  readonly drawPrize: (pen: Pen) => void;
}

type Step = Honours & (typeof SPOTS)[number] & { readonly place: number };

const HONOURS: readonly Honours[] = [
  {
    top: 80,
    metal: [PALETTE.Y, PALETTE.y],
    prizeHand: 1,
    drawPrize: (pen) =>
      stampAll(pen, [
        [TROPHY, 3, 0],
        [SPARKLE, -11, -20],
        [SPARKLE, 18, -19],
        [SPARKLE, 15, -3],
      ]),
  },
  {
    top: 92,
    metal: [PALETTE.S, PALETTE.s],
    prizeHand: -1,
    drawPrize: (pen) =>
      stampAll(pen, [
        [SPRAY, 0, -11],
        [BOTTLE, 0, 1],
      ]),
  },
  {
    top: 99,
    metal: [PALETTE.T, PALETTE.N],
    prizeHand: 1,
    drawPrize: (pen) => drawFlag(pen, 3, 18),
  },
];

function drawStep(pen: Pen, { x, top, place, metal: [lit, shaded] }: Step): void {
  const left = x - STEP_WIDTH / 2;
  const height = GROUND - top;
  box(pen, PALETTE.k, left - 1, top - 1, STEP_WIDTH + 2, height + 2);
  box(pen, PALETTE.E, left, top, STEP_WIDTH, height);
  box(pen, PALETTE.K, left, top, 1, height);
  for (let square = 0; square < STEP_WIDTH / CHEQUER; square++) {
    box(pen, PALETTE.K, left + square * CHEQUER, top + 6 + (square % 2) * CHEQUER, CHEQUER, CHEQUER);
  }
  box(pen, shaded, left, top, STEP_WIDTH, 5);
  box(pen, lit, left, top, STEP_WIDTH, 3);
  box(pen, PALETTE.k, left, top + 5, STEP_WIDTH, 1);
  oval(pen, PALETTE.k, x, top + 8, 8);
  oval(pen, shaded, x, top + 8, 7);
  oval(pen, lit, x, top + 8, 6);
  write(pen, String(place), x + 1, top + 5, { colour: PALETTE.k });
}

function drawFinisher(pen: Pen, { x, top, team, prizeHand, drawPrize }: Step): void {
  at(pen, x, top, () => {
    at(pen, prizeHand * HAND.x, HAND.y, () => drawPrize(pen));
    const drawArm = (): void => stamp(pen, RAISED_ARM, 13, -20, team);
    drawArm();
    flipped(pen, drawArm);
    stamp(pen, DRIVER, 0, -13, team);
    stamp(pen, CAR, 0, -4, team);
    stamp(pen, WHEEL, -20, -1);
    stamp(pen, WHEEL, 18, -1);
  });
}

function drawCaption(pen: Pen, { x, top, metal: [lit] }: Step, { name, score }: Finisher): void {
  const lines = [
    { text: lettering(name, GLYPHS_PER_STEP), colour: PALETTE.w },
    { text: lettering(score, GLYPHS_PER_STEP), colour: lit },
  ].filter(({ text }) => text);
  const first = Math.round((top + 17 + GROUND - lines.length * 10) / 2);
  lines.forEach(({ text, colour }, line) => {
    write(pen, text, x + 1, first + line * 10, { colour });
  });
}

function drawConfetti(pen: Pen): void {
  strewn(pen, 70, 2, 78).forEach(([x, y], index) => {
    const colour = CONFETTI[index % CONFETTI.length] ?? PALETTE.w;
    box(pen, colour, x, y, 2, 1 + (index % 2));
    if (index % 3 === 0) box(pen, colour, x + 1, y + 1, 2, 1);
  });
}

/** Up to three finishers, the best first. A step that nobody earned stands empty. */
export function podiumPicture(finishers: readonly Finisher[]): Buffer {
  const steps = SPOTS.flatMap((spot, index): Step[] => {
    const place = finishers[index]?.place ?? index + 1;
    const honours = HONOURS[place - 1];
    return honours ? [{ ...spot, ...honours, place }] : [];
  });
  return picture(FRAME, (pen) => {
    backdrop(pen, 'podium', () => drawCircuit(pen));
    for (const step of steps) drawStep(pen, step);
    if (finishers.length > 0) drawConfetti(pen);
    steps.forEach((step, index) => {
      const finisher = finishers[index];
      if (!finisher) return;
      drawFinisher(pen, step);
      drawCaption(pen, step, finisher);
    });
  });
}
