import { decal, mirrored } from '../../../../pixels/sprite.ts';

export const HEADSTONE = mirrored(`
  .........wwww
  ......wwwSSSS
  ....wwSSSSSSS
  ...wSSSSSSSSS
  ..wSSSSSSSSSS
  ..SSSSSSSSSSS
  .SSSSSSSzzzSS
  .SSSSSSzzzzzS
  .SSSSSSzzzzzz
  .SSSSSSzzzzzz
  .SSSSSSwzzzzz
  .SSSSSSSwzzzz
  .SSSSSSSSwzzz
  .SSSSSSSSSwzz
  .SSSSSSSSSSwz
  .SSSSSSSSSSSw
  .sSSSSSSSSSSS
  .sSSSssssSsss
  .sSSSSSSSSSSS
  .sSSSSSsssssS
  .ssSSSSSSSSSS
  .sssSSSSSSSSS
  .zzzzzzzzzzzz
  SSSSSSSSSSSSS
  sssssssssssss
  zzzzzzzzzzzzz
`);

export const CANDLE = mirrored(`
  .Y
  .Y
  .O
  ..
  wI
  wI
  II
  iI
  ii
`);

export const HALO = decal(`
  ...YYYYYYYY...
  .YY........YY.
  Yw..........Yy
  .YY........yy.
  ...YYYYyyyy...
`);

export const WINGS = mirrored(`
  ww......................
  wwww....................
  wwwwwww.................
  Swwwwwwww...............
  .SSwwwwwww..............
  wwwwwwwwwww.............
  Swwwwwwwwww.............
  .SSSwwwwwwww............
  ..wwwwwwwwww............
  ..SSwwwwwwww............
  ....SSSwwwww............
  .......SSSSS............
`);

export const CLOUD = mirrored(`
  ....wwww....wwww..
  ..wwwwwwwwwwwwwwww
  .wwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwww
  wwwwwwwCwwwwwwwwww
  CwwwwwCwwwwwwwCwww
  .CCCCCCCwwwwwCCwww
  ........CCCCC..CCC
`);
