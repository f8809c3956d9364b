import { createHmac, randomBytes } from 'node:crypto';
import type { Dice } from '../../dice.ts';
import type { Settings } from '../../storage/settings.ts';
import { Race, type RaceState } from './rules/race.ts';

export const ROAD_SECRET = 'roadSecret';
const SEEDS = 2 ** 31;

export const drawSeed = (dice: Dice): number => dice.roll(SEEDS);

/** The start of the sprint that goes by this name. It comes from a secret of the installation, so nobody can foresee it. */
export function sprintRoad(settings: Settings, name: string): RaceState {
  let secret = settings.get(ROAD_SECRET);
  if (secret === undefined) {
    secret = randomBytes(32).toString('hex');
    settings.set(ROAD_SECRET, secret);
  }
  const digest = createHmac('sha256', secret).update(name).digest();
  return Race.begin(
    'sprint',
    [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)),
  ).state;
}
