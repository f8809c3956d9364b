import { achieved, declareTrophies } from '../../community/profile/trophies.ts';
import { ENDURANCE_SCORE, STREAK_GOAL } from './rules/constants.ts';
import { crashesOf, type RaceState } from './rules/race.ts';
import { raceText } from './text/index.ts';

export const RACE_TROPHIES = declareTrophies(
  { 'f1-spotless': '🧼', 'f1-streak': '🔥', 'f1-endurance': '⛽' },
  (language) => raceText[language].trophies,
);

export function featsOf(race: RaceState, streak = 0): string[] {
  return achieved({
    'f1-spotless': race.end === 'finished' && crashesOf(race) === 0,
    'f1-streak': streak >= STREAK_GOAL,
    'f1-endurance': race.mode === 'classic' && race.score >= ENDURANCE_SCORE,
  });
}
