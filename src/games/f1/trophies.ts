import { declareTrophies } from '../../community/profile/trophies.ts';
import { raceText } from './text/index.ts';

export const RACE_TROPHIES = declareTrophies(
  { 'f1-spotless': '💎', 'f1-streak': '🔥', 'f1-endurance': '⛽' },
  (language) => raceText[language].trophies,
);
