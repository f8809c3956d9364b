import { mirrored, type Piece, sprite } from '../../../../pixels/sprite.ts';
import type { Landmarks } from './breed.ts';

const SPECTACLES = mirrored(`
  .wwwCCC....
  wwCCCCCC...
  wCCCCCCCyyy
  CCCCCCCC...
  CCCCCCCC...
  CCCCCCCC...
  CCCCCCCC...
  .CCCCCC....
`);

const BROWS = mirrored(`
  ....wwww....
  ..wwwwwww...
  wwwSS.......
`);

const SHAWL = mirrored(`
  .VVVVVVVVVVVVV
  VVPVVVPVVVPVVV
  vVVVVVVVVVVVVv
  vvVVPVVVPVVvv.
  .vvvVVVVVvv...
  .v.vvvvvv.....
  ...v.v.v......
`);

const CANE = sprite(`
  .TTTTT.
  TTNNNTT
  TN...TN
  TN...TN
  .....TN
  .....TN
  .....TN
  .....TN
  .....TN
  .....TN
  .....TN
  .....TN
  .....TN
  .....TN
  .....TN
  .....TN
  .....nn
`);

/** Worn under the face, so that the eyes show through the lenses. */
export function elderly({ eyes }: Landmarks): readonly Piece[] {
  return [
    [CANE, -20, 0],
    [SHAWL, 0, -10],
    [SPECTACLES, 0, eyes.y + 1],
    [BROWS, 0, eyes.y - 9],
  ];
}
