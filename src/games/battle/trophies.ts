import { achieved, declareTrophies } from '../../community/profile/trophies.ts';
import type { Battle } from './rules/battle.ts';
import { battleText } from './text/index.ts';

export const BATTLE_TROPHIES = declareTrophies(
  { 'battle-untouched': '✨', 'battle-underdog': '🛡️' },
  (language) => battleText[language].trophies,
);

export function featsOf({ winner, hero, state }: Battle): string[] {
  if (winner !== 'hero') return [];
  return achieved({
    'battle-untouched': state.hp.hero === hero.attributes.hp,
    'battle-underdog': hero.id === 'paladin',
  });
}
