import type { HeroId, MonsterId } from '../../games/battle/classes.ts';
import { picture } from './canvas.ts';

export function chartPicture(chart: {
  periods: readonly { wins: number; losses: number }[];
  matchup: (hero: HeroId, monster: MonsterId) => { wins: number; losses: number };
  labels: { wins: string; losses: string; first: string; last: string };
}): Buffer {
  return picture(JSON.stringify(chart));
}
