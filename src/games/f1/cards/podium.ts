import { PODIUM_PLACES } from '../../../community/boards/cards.ts';
import type { Members } from '../../../community/members/members.ts';
import type { Language } from '../../../text/languages.ts';
import { podiumPicture } from '../pictures/podium.ts';
import { raceText } from '../text/index.ts';

/** A card's picture of the first three of these drivers. */
export function podiumOf(
  members: Members,
  { guildId, language }: { guildId: string; language: Language },
  drivers: readonly { userId: string; score: number }[],
): () => Buffer {
  const places = drivers.slice(0, PODIUM_PLACES).map(({ userId, score }) => ({
    name: members.plainName({ userId, guildId }) ?? '',
    score: raceText[language].format.number(score),
  }));
  return () => podiumPicture(places);
}
