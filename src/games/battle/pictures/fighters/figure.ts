import type { Sprite } from '../../../../pixels/sprite.ts';

/** How a class looks, facing right. Places are measured from the ground between its feet. */
export interface Figure {
  readonly body: Sprite;
  readonly fallen: Sprite;
  /** Drawn upright with the fist around it, `grip` pixels above its foot. */
  readonly weapon: Sprite;
  readonly grip: number;
  readonly hand: readonly [x: number, y: number];
  /** The middle of its portrait. */
  readonly face: readonly [x: number, y: number];
  /** The colour that covers its eyes when they close. */
  readonly eyelid: string;
}
