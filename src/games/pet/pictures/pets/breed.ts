import type { Dye } from '../../../../pixels/palette.ts';
import type { Piece, Sprite } from '../../../../pixels/sprite.ts';
import type { Coat, Food, Toy } from '../../rules/pet.ts';

export type Mouth = 'smile' | 'open' | 'frown';

/** Where the face goes on a blank head. Heights count from the ground, so they are negative. */
export interface Landmarks {
  readonly crown: number;
  readonly eyes: { readonly x: number; readonly y: number };
  /** The mouth's upper edge. */
  readonly mouth: number;
}

/** How a species looks. Pieces are listed from back to front. */
export interface Breed {
  readonly coats: Record<Coat, Dye>;
  readonly mouths: Record<Mouth, Sprite>;
  readonly food: Food;
  readonly toy: Toy;
  readonly grown: Landmarks & { readonly perky: readonly Piece[]; readonly droopy: readonly Piece[] };
  readonly baby: Landmarks & { readonly pieces: readonly Piece[]; readonly cradle: Sprite };
}
