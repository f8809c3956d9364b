import type { Dice } from '../../dice.ts';
import type { Settings } from '../../storage/settings.ts';
import { Race, type RaceState } from './rules/race.ts';

export const ROAD_SECRET = 'roadSecret';
const SEEDS = 2 ** 31;

export const drawSeed = (dice: Dice): number => dice.roll(SEEDS);

/** The start of the sprint that goes by this name. It comes from a secret of the installation, so nobody can foresee it. */
export function sprintRoad(settings: Settings, name: string): RaceState {
  const digest = settings.keyedHash(ROAD_SECRET, name);
  return Race.begin(
    'sprint',
    [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)),
  ).state;
}
