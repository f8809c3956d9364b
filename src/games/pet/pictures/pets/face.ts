import { flipped, type Pen } from '../../../../pixels/canvas.ts';
import { type Dye, PALETTE } from '../../../../pixels/palette.ts';
import { decal, type Sprite, stamp } from '../../../../pixels/sprite.ts';
import type { Breed, Landmarks, Mouth } from './breed.ts';

export const MOODS = ['happy', 'content', 'hungry', 'dirty', 'sad', 'ill'] as const;
export type Mood = (typeof MOODS)[number];

type Face = Mood | 'atPeace';

interface Expression {
  /** Drawn the same on both sides, so that both eyes catch the same light. */
  readonly eye?: Sprite;
  /** Drawn over the left eye, and in mirror over the right. */
  readonly lid?: Sprite;
  readonly mouth: Mouth;
  readonly cheek?: string;
}

const BRIGHT = decal(`
  .kkkk.
  kxxkkk
  kxxkkk
  kkkkkk
  kkEExk
  .kkkk.
`);

const PLEADING = decal(`
  .kkkk.
  kxxkkk
  kxxxkk
  kkxkkk
  kkkkxk
  kEEEEk
  .kkkk.
`);

const BEAMING = decal(`
  ..kk..
  .kkkk.
  kk..kk
  k....k
  ......
`);

const ASLEEP = decal(`
  k....k
  kk..kk
  .kkkk.
  ......
`);

const GRUMPY = decal(`
  kkkkkk
  kxkkkk
  kEEEEk
  .kkkk.
`);

const TEARFUL = decal(`
  ....kk
  ..kkk.
  .kkkkk
  kxxkkk
  kxkkkk
  kkkkxk
  CBBBBC
`);

const SQUEEZED = decal(`
  kk....
  .kkk..
  ...kkk
  .kkk..
  kk....
`);

const CHEEK = decal(`
  PPPP
  .PP.
`);

const EXPRESSIONS: Record<Face, Expression> = {
  atPeace: { lid: ASLEEP, mouth: 'smile', cheek: PALETTE.P },
  happy: { lid: BEAMING, mouth: 'open', cheek: PALETTE.p },
  content: { eye: BRIGHT, mouth: 'smile', cheek: PALETTE.P },
  hungry: { eye: PLEADING, mouth: 'open' },
  dirty: { eye: GRUMPY, mouth: 'frown' },
  sad: { lid: TEARFUL, mouth: 'frown' },
  ill: { lid: SQUEEZED, mouth: 'frown', cheek: PALETTE.G },
};

export function drawFace(pen: Pen, breed: Breed, { eyes, mouth }: Landmarks, face: Face, coat: Dye): void {
  const { eye, lid, cheek, mouth: shape } = EXPRESSIONS[face];
  const side = (): void => {
    if (lid) stamp(pen, lid, -eyes.x, eyes.y);
    if (cheek) stamp(pen, CHEEK, -eyes.x - 2, eyes.y + 3, { P: cheek });
  };
  if (eye) for (const x of [-eyes.x, eyes.x]) stamp(pen, eye, x, eyes.y, coat);
  side();
  flipped(pen, side);
  stamp(pen, breed.mouths[shape], 0, mouth + breed.mouths[shape].height);
}
