// Autocomplete finds a name by any part of it, whatever the case, and with or without its accents.
import { foldCase } from './fold.ts';

/** No name is longer, and folding a long text is slow. */
const LONGEST_SEARCH = 64;
const ACCENTED_LATIN = Array.from({ length: 0x250 - 0xe0 }, (_, index) => String.fromCodePoint(0xe0 + index));

const withoutAccents = (text: string): string =>
  foldCase(text.slice(0, LONGEST_SEARCH))
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{Mark}+/gu, '')
    .normalize('NFC');

export const matchesSearch = (name: string, typed: string): boolean =>
  withoutAccents(name).includes(withoutAccents(typed));

export const isSameButForAccents = (name: string, typed: string): boolean =>
  withoutAccents(name) === withoutAccents(typed);

/** The same comparison, as SQLite's GLOB pattern for a name that is stored with its case folded. */
export function globForWhole(typed: string): string {
  const parts = Array.from(withoutAccents(typed), (letter) => {
    const variants = ACCENTED_LATIN.filter((accented) => accented.normalize('NFD').startsWith(letter));
    return variants.length > 0 || '*?['.includes(letter) ? `[${letter}${variants.join('')}]` : letter;
  });
  return parts.join('');
}

/** `matchesSearch`, as such a pattern. */
export const globFor = (typed: string): string => `*${globForWhole(typed)}*`;
