/** Every sprite is written in these letters. A capital is the lighter of a pair. */
export const PALETTE = {
  k: '#261c36', // ink
  K: '#474064',
  w: '#fffdf5', // white and steel
  S: '#ccd6e8',
  s: '#939fc2',
  z: '#636a94',
  R: '#ee5557', // red
  r: '#b02f4c',
  P: '#ffb0bd', // pink
  p: '#f47c98',
  O: '#ff9f3c', // orange
  o: '#d6642c',
  Y: '#ffe070', // gold
  y: '#e3a336',
  G: '#96d05c', // green
  g: '#5aa34c',
  e: '#336e4c',
  C: '#b0e9fa', // blue
  B: '#58a0ee',
  b: '#3a62bc',
  V: '#9570cc', // violet
  v: '#5f4496',
  T: '#dba468', // wood and leather
  N: '#a0653f',
  n: '#683e35',
  A: '#ffd2a8', // skin
  a: '#e69e78',
  I: '#f3ead0', // bone
  i: '#bfae96',
  F: '#f2bb7c', // fur: lit, plain, shaded and marked
  f: '#dd9a55',
  d: '#b87640',
  m: '#7d4a36',
  U: '#fff6e4', // belly and muzzle
  u: '#e5cdb4',
  x: '#ffffff', // the white and the iris of an eye
  E: '#2f2750',
} as const;

export type Letter = keyof typeof PALETTE;

/** Colours that stand in for some letters: a coat, or closed eyes. */
export type Dye = Partial<Record<Letter, string>>;
