import type { Pen } from '../../../../pixels/canvas.ts';
import { PALETTE } from '../../../../pixels/palette.ts';
import { bands, box, hills, oval, plate, specks, spike } from '../../../../pixels/shapes.ts';
import { decal, stampAll } from '../../../../pixels/sprite.ts';

const DISTANT = '#27345a';

const TOMBSTONE = decal(`
  ...sssss...
  .sszzzzzzK.
  .szzzKzzzK.
  szzzKKKzzzK
  szzzzKzzzzK
  szzzzKzzzzK
  szzzzzzzKzK
  szzKKKzKzzK
  szzzzzzKzzK
  ezzzzzzzzeK
  eezezzzeeee
`);

const CROSS = decal(`
  ...szK...
  ...szK...
  ssszzzssK
  zzzzzzzzK
  KKKzzKKKK
  ...szK...
  ...szK...
  ...szK...
  ...szK...
  ..eszKe..
  .eeeeeee.
`);

const DEAD_TREE = decal(`
  ......k.......k.......
  ..k...k......k....k...
  ...k..kk....kk...k....
  ...kk..k....k...kk....
  ....kk.kk..kk.kkk....k
  k....kkkk..kkkk.....k.
  .k.....kk.kkk......kk.
  .kk.....kkkk....kkkk..
  ..kkk...kkk...kkk...k.
  ....kkkkkkk.kkkk......
  ......kkkkkkkk........
  ........kkkkk.........
  ........kkkk..........
  ........kkkk..........
  .......kkkk...........
  .......kkkk...........
  .......kkkkk..........
  .......kkkkk..........
  .......kkkkk..........
  ......kkkkkkk.........
  ....kkkkkkkkkkk.......
`);

const BAT = decal(`
  k.........k
  kkk.k.k.kkk
  .kkkkkkkkk.
  .k.kkkkk.k.
  .....k.....
`);

function drawRailings(pen: Pen): void {
  for (const y of [53, 60]) box(pen, DISTANT, 0, y, 176, 1);
  for (let x = 2; x < 176; x += 6) {
    box(pen, DISTANT, x, 49, 1, 16);
    box(pen, DISTANT, x - 1, 50, 3, 1);
  }
}

function drawChapel(pen: Pen): void {
  box(pen, DISTANT, 156, 36, 10, 20);
  spike(pen, DISTANT, 161, 36, 7, 12);
  box(pen, DISTANT, 166, 44, 10, 12);
  plate(pen, PALETTE.y, 159, 39, 4, 5);
}

export function drawGraveyard(pen: Pen): void {
  bands(pen, ['#1b1d42', '#232a56', '#2e3f6c', '#3d5a80', '#527c92'], 0, 58);
  specks(pen, '#9fb8dc', 26, 20, 44);
  oval(pen, '#4a6690', 88, 38, 16);
  oval(pen, '#dfeadf', 88, 38, 13);
  for (const [x, y, radius] of [
    [83, 33, 3],
    [94, 41, 2],
    [85, 44, 2],
  ] as const)
    oval(pen, '#bfd2d0', x, y, radius);
  hills(pen, '#3a5274', 53, 3, 19);
  drawChapel(pen);
  drawRailings(pen);
  bands(pen, ['#35585e', '#3f6a64', '#4a7a68'], 63, 88);
  specks(pen, '#2f5056', 40, 66, 88, 3);
  stampAll(
    pen,
    [
      [DEAD_TREE, 13, 64],
      [BAT, 101, 33],
      [BAT, 22, 32],
    ],
    { k: '#1d2244' },
  );
  stampAll(pen, [
    [TOMBSTONE, 9, 73],
    [CROSS, 27, 67],
    [TOMBSTONE, 80, 67],
    [CROSS, 97, 66],
    [TOMBSTONE, 152, 68],
    [CROSS, 168, 74],
  ]);
}
