import type { Standing } from '../../../community/boards/board.ts';
import { type Audience, PODIUM_PLACES } from '../../../community/boards/cards.ts';
import type { Members } from '../../../community/members/members.ts';
import type { Picture } from '../../../discord/message.ts';
import { canLetter } from '../pictures/lettering.ts';
import { podiumPicture } from '../pictures/podium.ts';
import { raceText } from '../text/index.ts';

/** A card's picture of the first three of these drivers. */
export function podiumOf(
  members: Members,
  { guildId, language }: Audience,
  drivers: readonly Standing[],
): Picture {
  const finishers = drivers.slice(0, PODIUM_PLACES).map(({ userId, place, score }) => {
    const name = members.plainName({ userId, guildId }) ?? '';
    return {
      place,
      name: canLetter(name) ? name : members.username({ userId, guildId }),
      score: raceText[language].format.number(score),
    };
  });
  return { description: raceText[language].pictures.podium, draw: () => podiumPicture(finishers) };
}
