import { achieved, declareTrophies } from '../../community/profile/trophies.ts';
import { OLD_AGE } from '../pet/rules/constants.ts';
import type { Pet } from '../pet/rules/pet.ts';
import { mascotText } from './text/index.ts';

export const MASCOT_TROPHIES = declareTrophies(
  { 'mascot-rescuer': '⛑️', 'mascot-village': '🏡' },
  (language) => mascotText[language].trophies,
);

/** What one turn achieved for one of the mascot's carers. */
export function featsOf(before: Pet, after: Pet, tookTheTurn: boolean): string[] {
  const wasInNeed = before.threats.some((threat) => threat !== 'oldAge');
  return achieved({
    'mascot-rescuer': tookTheTurn && wasInNeed && after.alive && !after.neglected && !after.state.ill,
    'mascot-village': after.state.age > OLD_AGE.after,
  });
}
