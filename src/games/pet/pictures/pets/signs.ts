import { SPARKLE } from '../../../../pixels/sparkle.ts';
import { decal, mirrored, type Piece, type Sprite, sprite } from '../../../../pixels/sprite.ts';
import type { Landmarks } from './breed.ts';
import type { Mood } from './face.ts';

const HEART = sprite(`
  .RR.RR.
  RPRRRRR
  RRRRRRr
  .RRRRr.
  ..RRr..
  ...r...
`);

const THOUGHT = sprite(`
  ........wwwww..wwwww......
  ......wwwwwwwwwwwwwwww....
  ...wwwwwwwwwwwwwwwwwwwww..
  ..wwwwwwwwwwwwwwwwwwwwwww.
  .wwwwwwwwwwwwwwwwwwwwwwww.
  .wwwwwwwwwwwwwwwwwwwwwwww.
  .wwwwwwwwwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwwwwwwwwww.
  .wwwwwwwwwwwwwwwwwwwwwwww.
  .wwwwwwwwwwwwwwwwwwwwwwww.
  .SwwwwwwwwwwwwwwwwwwwwwwS.
  ..SSwwwwwwwwwwwwwwwwwwSS..
  ....SSSwwwwwSSwwwwwSSS....
  .......SSSSS..SSSSS.......
`);

const PUFF = sprite(`
  ww
  wS
`);

const DROP = decal(`
  .B.
  BCB
  BCB
  .B.
`);

const MUD = decal(`
  ..nn...
  .nNNnn.
  nNNnnnn
  .nnnnn.
  .n..n..
  ....n..
`);

const STINK = decal(`
  ..eg
  .eg.
  eg..
  eg..
  .eg.
  ..eg
  ..eg
  .eg.
  eg..
`);

const FLY = decal(`
  .ww.ww.
  .wCkCw.
  ..kkk..
  .kKkKk.
  ..kkk..
`);

const RAIN_CLOUD = sprite(`
  .......SSSS...........
  .....SSssssS..SSS.....
  ..SSSssssssssSsssS....
  .SsssssssssssssssssSS.
  sssssssssssssssssssssS
  zsssssszssssssszsssssz
  .zzzzzzzzzzzzzzzzzzzz.
`);

const RAIN = decal(`
  b.......b.......b
  b...b...b...b...b
  ....b.......b....
  .................
  ..b.......b....b.
  ..b...b...b....b.
  ......b..........
`);

const ICE_BAG = mirrored(`
  .....SS
  ......s
  ...CCCC
  .CCwwCC
  CCwCCCC
  BCCCCCC
  .BBBBBB
`);

const THERMOMETER = sprite(`
  wwwwwwwwRR
  SRRRRRRRRR
`);

const GERM = sprite(`
  .G.....G.
  ..gGGGg..
  ..GGGGG..
  gGkGGGkGg
  .GGGGGGg.
  ..GkkkG..
  ..ggggg..
  .g.....g.
`);

/** What surrounds a pet in each mood, so that the mood still reads where the face is too small to. */
export function signsOf(mood: Mood, { crown, eyes, mouth }: Landmarks, food: Sprite): readonly Piece[] {
  const signs: Record<Mood, readonly Piece[]> = {
    happy: [
      [HEART, -22, crown - 1],
      [HEART, 26, crown + 3],
      [SPARKLE, 17, crown - 5],
      [SPARKLE, -12, crown - 8],
    ],
    content: [],
    hungry: [
      [DROP, 4, mouth + 7],
      [PUFF, 22, crown + 11],
      [THOUGHT, 37, crown + 7],
      [food, 37, crown + 4],
    ],
    dirty: [
      [MUD, 5, crown + 7],
      [MUD, -9, mouth + 7],
      [MUD, 6, -3],
      [STINK, -22, crown + 5],
      [STINK, -13, crown - 3],
      [STINK, 24, crown + 9],
      [FLY, 14, crown - 4],
      [FLY, -25, crown + 17],
    ],
    sad: [
      [RAIN, 0, crown - 1],
      [RAIN_CLOUD, 0, crown - 9],
      [DROP, -eyes.x - 2, eyes.y + 5],
      [DROP, eyes.x + 1, eyes.y + 4],
    ],
    ill: [
      [ICE_BAG, 0, crown + 2],
      [THERMOMETER, 9, mouth + 4],
      [GERM, -26, crown + 6],
      [GERM, 26, crown + 1],
    ],
  };
  return signs[mood];
}
