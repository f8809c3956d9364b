import type { Picture } from '../../../discord/message.ts';
import { cachedDuelPicture } from '../pictures/duel.ts';
import { otherSide } from '../rules/bout.ts';
import type { DuelState } from '../rules/duel.ts';
import type { DuelText } from '../text/index.ts';

export function pictureOf(duel: DuelState, text: DuelText): Picture {
  const bout = duel.bouts.at(-1);
  const description = bout
    ? text.pictures.bout(
        text.classes[bout.choices[bout.winner].fighter],
        text.classes[bout.choices[otherSide(bout.winner)].fighter],
      )
    : text.pictures.opening;
  return { description, draw: () => cachedDuelPicture(duel, text) };
}
