import type { BattleState } from '../../games/battle/battle.ts';
import type { HeroId } from '../../games/battle/classes.ts';
import { picture } from './canvas.ts';

export function battlePicture(
  state: BattleState,
  labels: { hero: string; monster: string; miss: string; victory: string; defeat: string },
): Buffer {
  return picture(JSON.stringify([state, labels]));
}

export function heroesPicture(names: Record<HeroId, string>): Buffer {
  return picture(JSON.stringify(names));
}
