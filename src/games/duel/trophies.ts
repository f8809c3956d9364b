import { declareTrophies } from '../../community/profile/trophies.ts';
import type { Feat } from './rules/feats.ts';
import { duelText } from './text/index.ts';

export const DUEL_TROPHIES = declareTrophies<`duel-${Feat}`>(
  { 'duel-comeback': '🔥', 'duel-feint': '🎭', 'duel-rout': '👹' },
  (language) => duelText[language].trophies,
);
