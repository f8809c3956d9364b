import { decal, sprite } from '../../../../pixels/sprite.ts';

/** The driver's car from above, with its nose to the right. Its outline is white, since it has to be found at a glance. */
export const RACING_CAR = sprite(`
  ..EEE....EEE..
  RREEE....EEERR
  RR.PPPPP.....R
  RRPRRRRRPPPPPR
  RRRREYYERRRRRR
  RRRREYyERRRRRR
  RRrRRRRRrrrrrR
  rr.rrrrr.....r
  rrEEE....EEErr
  ..EEE....EEE..
`);

/** R, r and P are its paint, its shade and its shine. */
export const TRAFFIC = decal(`
  ..kkk...kkk.
  kkkKk...kKk.
  PkkkkkkkkkkP
  RkPPPPPkkkkR
  RRRRkwwPPPPR
  RRRRkSSRRRRR
  RkrrrrrkkkkR
  rkkkkkkkkkkr
  kkkKk...kKk.
  ..kkk...kkk.
`);

/** It marks a gap that the next press can take. */
export const CHEVRON = decal(`
  RR...
  .RR..
  ..RR.
  ...RR
  ...RR
  ..RR.
  .RR..
  RR...
`);

export const COIN = sprite(`
  ..YYYY..
  .YwwYYy.
  YwYYyYYy
  YwYYyYYy
  YYYYyYYy
  YYYYyYYy
  .YYYYYy.
  ..yyyy..
`);

/** The ring that a coin leaves behind. */
export const TAKEN_COIN = decal(`
  ...YYYY...
  .YYyyyyYY.
  .Yy....yY.
  Yy......yY
  Yy......yY
  Yy......yY
  Yy......yY
  .Yy....yY.
  .YYyyyyYY.
  ...YYYY...
`);

export const SMALL_COIN = sprite(`
  .YY.
  YwYy
  YYYy
  .yy.
`);

export const BOLT = decal(`
  ...YY.
  ..YY..
  .YY...
  YYYYYY
  ...YY.
  ..YY..
  .YY...
`);

export const DIAMOND = sprite(`
  ..wCCCCB..
  .wCwCCBCB.
  wwwCCCCBBB
  .CCCCCBBb.
  ..CCCCBb..
  ...CCBb...
  ....Cb....
`);

export const SMALL_CAR = decal(`
  .ss.....s.
  w.PPPP..sw
  wRRYYRRRRw
  wRRYyRRRRw
  w.rrrr..sw
  .ss.....s.
`);

export const TREE = sprite(`
  ..GGGg..
  .GGGGgg.
  GGGgGgge
  GGggggge
  gGgggege
  .gggeee.
  ..eeee..
`);

export const TYRES = sprite(`
  .RRR.
  RkkkR
  RkkkR
  .rrr.
`);

const DIGIT_ROWS = [
  '..kk.. .kkkk. .kkkk. ...kk. kkkkkk .kkkk. kkkkkk .kkkk.',
  '.kkk.. kk..kk kk..kk ..kkk. kk.... kk.... ....kk kk..kk',
  '..kk.. ....kk ....kk .kkkk. kkkkk. kk.... ...kk. kk..kk',
  '..kk.. ..kkk. ..kkk. kk.kk. ....kk kkkkk. ...kk. .kkkk.',
  '..kk.. .kk... ....kk kkkkkk ....kk kk..kk ..kk.. kk..kk',
  '..kk.. kk.... kk..kk ...kk. kk..kk kk..kk ..kk.. kk..kk',
  '.kkkk. kkkkkk .kkkk. ...kk. .kkkk. .kkkk. ..kk.. .kkkk.',
].map((row) => row.split(' '));

/** The digits from 1 to 8. */
export const SPEEDS = (DIGIT_ROWS[0] ?? []).map((_, digit) =>
  decal(DIGIT_ROWS.map((row) => row[digit]).join('\n')),
);
