import { at, type Pen } from '../../../../pixels/canvas.ts';
import type { Dye } from '../../../../pixels/palette.ts';
import { shadow } from '../../../../pixels/shapes.ts';
import { stamp } from '../../../../pixels/sprite.ts';
import type { ClassId } from '../../rules/classes.ts';
import { BARBARIAN } from './barbarian.ts';
import type { Figure } from './figure.ts';
import { KOBOLD } from './kobold.ts';
import { ORC } from './orc.ts';
import { PALADIN } from './paladin.ts';
import { UNDEAD } from './undead.ts';
import { WARRIOR } from './warrior.ts';

export type Pose = 'ready' | 'striking' | 'hurt' | 'dodging' | 'triumphant' | 'fallen';

export const PORTRAIT = { width: 26, height: 20 };

const FIGURES: Record<ClassId, Figure> = {
  warrior: WARRIOR,
  barbarian: BARBARIAN,
  paladin: PALADIN,
  undead: UNDEAD,
  orc: ORC,
  kobold: KOBOLD,
};

const QUARTER_TURN = Math.PI / 2;
const LEAP = 6;

/** Draws a fighter who faces right, on the ground at the origin. */
export function drawFighter(pen: Pen, id: ClassId, pose: Pose, livery: Dye = {}): void {
  const { body, fallen, weapon, grip, hand, eyelid } = FIGURES[id];
  if (pose === 'fallen') {
    shadow(pen, 0, 0, 26);
    stamp(pen, fallen, 0, 1, livery);
    return;
  }
  shadow(pen, 0, 0, 14);
  at(pen, 0, pose === 'dodging' ? -LEAP : 0, () => {
    stamp(pen, body, 0, 0, pose === 'hurt' ? { ...livery, x: eyelid, E: eyelid, C: eyelid } : livery);
    pen.translate(...hand);
    if (pose === 'striking') pen.rotate(QUARTER_TURN);
    stamp(pen, weapon, 0, grip, livery);
  });
}

export function drawPortrait(pen: Pen, id: ClassId): void {
  const { body, face } = FIGURES[id];
  at(pen, 0, 0, () => {
    pen.beginPath();
    pen.rect(-PORTRAIT.width / 2, -PORTRAIT.height / 2, PORTRAIT.width, PORTRAIT.height);
    pen.clip();
    stamp(pen, body, -face[0], -face[1]);
  });
}
