import type { Language } from '../../text/languages.ts';
import type { Recorded } from '../boards/results.ts';
import { communityText } from '../text/index.ts';

/** A feat that a good player can manage within a week. It is earned once in each server. */
export interface Trophy {
  /** Its name in the database. It begins with the name of its game. */
  readonly id: string;
  readonly emoji: string;
  text(language: Language): { readonly name: string; readonly goal: string };
}

/** Builds a game's trophies from their emoji and their text, which are both keyed by id. */
export function declareTrophies<Id extends string>(
  emoji: Record<Id, string>,
  text: (language: Language) => Record<NoInfer<Id>, { name: string; goal: string }>,
): Trophy[] {
  return (Object.keys(emoji) as Id[]).map((id) => ({
    id,
    emoji: emoji[id],
    text: (language) => text(language)[id],
  }));
}

/** The ids of the feats that are marked true. */
export function achieved(feats: Record<string, boolean>): string[] {
  return Object.keys(feats).filter((id) => feats[id]);
}

/** The lines that a game's last card gives to a new best, to new trophies, and to a result that did not count. */
export function announcements(
  { beaten, unranked, trophies = [] }: Recorded,
  declared: readonly Trophy[],
  language: Language,
): string[] {
  const { boards, profile } = communityText[language];
  const earned = declared.filter(({ id }) => trophies.includes(id));
  return [
    ...(unranked ? [boards.unrankedToday] : []),
    ...(beaten === undefined ? [] : [boards.newBest(beaten)]),
    ...earned.map((trophy) => profile.newTrophy(trophy.emoji, trophy.text(language).name)),
  ];
}
