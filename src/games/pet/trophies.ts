import { achieved, declareTrophies } from '../../community/profile/trophies.ts';
import { OLD_AGE, PRIZE_SCORE } from './rules/constants.ts';
import type { Pet } from './rules/pet.ts';
import { petText } from './text/index.ts';

export const PET_TROPHIES = declareTrophies(
  { 'pet-pampered': '💖', 'pet-prizewinner': '🎀' },
  (language) => petText[language].trophies,
);

export function featsOf(pet: Pet, pampered: boolean): string[] {
  return achieved({
    'pet-pampered': pampered && pet.state.age > OLD_AGE.after,
    'pet-prizewinner': !pet.alive && pet.score >= PRIZE_SCORE,
  });
}
