import type { ClassId } from '../rules/classes.ts';

/** In the assignment's order. */
export const COLUMNS = ['date', 'hero', 'result', 'monster', 'rounds'] as const;
export type Column = (typeof COLUMNS)[number];

/** The log is in Portuguese, whatever the player's language. */
export const LOG_NAMES: Record<ClassId, string> = {
  warrior: 'Guerreiro',
  barbarian: 'Bárbaro',
  paladin: 'Paladino',
  undead: 'Morto Vivo',
  orc: 'Orc',
  kobold: 'Kobold',
};
export const [WON, LOST] = ['GANHOU', 'PERDEU'];
