/** What the font has of Latin-1, which leaves out the soft hyphen. */
const DRAWABLE = /[ -~¡-¬®-ÿ]/gu;
const LETTER = /[\p{L}\p{N}]/u;

/** Latin letters that have no accent to take off. */
const STAND_INS: Record<string, string> = {
  ł: 'l',
  Ł: 'L',
  đ: 'd',
  Đ: 'D',
  ı: 'i',
  œ: 'oe',
  Œ: 'Oe',
  '’': "'",
};

const drawable = (text: string): string => text.match(DRAWABLE)?.join('') ?? '';
const glyphsOf = (each: string): string =>
  drawable(each) || (STAND_INS[each] ?? drawable(each.normalize('NFD')));
const charactersOf = (text: string): string[] => Array.from(text.normalize('NFKC'));

/** Whether a name has letters, and the font loses none of them. What was left could be somebody else's name. */
export function canLetter(name: string): boolean {
  const letters = charactersOf(name).filter((each) => LETTER.test(each));
  return letters.length > 0 && letters.every(glyphsOf);
}

/** The text in the font's own glyphs, cut to `length`. Decorated letters turn plain, and emoji go. */
export function lettering(text: string, length: number): string {
  const kept = charactersOf(text).map(glyphsOf).join('').replace(/ +/g, ' ').trim();
  return kept.length > length ? `${kept.slice(0, length - 1).trimEnd()}…` : kept;
}
