import type { Language } from '../../text/languages.ts';
import { communityText } from '../text/index.ts';

/** Lists those who are named out of so many in all, and counts the rest: "Ana, Bia, and 3 more". */
export function someNames(named: readonly string[], total: number, language: Language): string {
  const { format, more } = communityText[language];
  return format.list(total > named.length ? [...named, more(total - named.length)] : named);
}
