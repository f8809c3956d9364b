/** What the font has of Latin-1, which leaves out the soft hyphen. */
const DRAWABLE = /[ -~¡-¬®-ÿ]/gu;
const LETTERS = /\p{L}/gu;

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
const lettersIn = (text: string): number => text.match(LETTERS)?.length ?? 0;

/**
 * The text in the font's own glyphs, cut to `length`. Decorated letters turn plain, and emoji go. It is empty
 * when most letters are in another script, because the few that are left would be somebody else's name.
 */
export function lettering(text: string, length: number): string {
  const plain = text.normalize('NFKC');
  const glyphs = Array.from(
    plain,
    (each) => drawable(each) || (STAND_INS[each] ?? drawable(each.normalize('NFD'))),
  );
  const kept = glyphs.join('').replace(/ +/g, ' ').trim();
  if (lettersIn(kept) * 2 < lettersIn(plain)) return '';
  return kept.length > length ? `${kept.slice(0, length - 1).trimEnd()}…` : kept;
}
