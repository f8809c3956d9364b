// People may call themselves anything, and a card has to stay readable whatever they choose.

/** Anything but spaces, marks, control characters, fillers, and the blanks of braille and of musical notation. */
const VISIBLE = /[^\p{White_Space}\p{M}\p{Cc}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;
/** The blocks that Unicode keeps for scripts such as Hebrew and Arabic. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const BEGIN_ISOLATE = '\u2068';
const END_ISOLATE = '\u2069';

/** A name of this length leaves room for a place and a score on one line of a phone. */
const SHORT_NAME_LENGTH = 20;

export const isVisible = (name: string): boolean => VISIBLE.test(name);

/** Keeps a text that runs from right to left from swapping places with the figures beside it. */
export function isolate(text: string): string {
  const plain = text.replace(/\p{Bidi_Control}/gu, '');
  return RIGHT_TO_LEFT.test(plain) ? `${BEGIN_ISOLATE}${plain}${END_ISOLATE}` : plain;
}

export function shorten(name: string): string {
  if (name.length <= SHORT_NAME_LENGTH) return name;
  const all = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  if (all.length <= SHORT_NAME_LENGTH) return name;
  const kept = all.slice(0, SHORT_NAME_LENGTH - 1).join('');
  return `${kept.trimEnd()}…`;
}

/** The first names, for as long as a list of them takes no more than so many letters. One is always given. */
export const namesThatFit = (names: readonly string[], letters: number): string[] =>
  names.filter((_, index) => index === 0 || names.slice(0, index + 1).join(', ').length <= letters);
