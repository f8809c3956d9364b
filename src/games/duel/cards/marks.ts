import { HERO_EMOJI } from '../../battle/cards.ts';
import type { ClassId } from '../../battle/rules/classes.ts';
import type { BySide } from '../rules/bout.ts';

export const DUEL_COLOUR = 0x9570cc;
export const DUEL_EMOJI = '🤺';

/** The colours that the sides wear in the picture. */
export const SIDE_EMOJI: BySide<string> = { challenger: '🔵', rival: '🔴' };
export const FIGHTER_EMOJI: Record<ClassId, string> = {
  ...HERO_EMOJI,
  undead: '💀',
  orc: '👹',
  kobold: '🐲',
};
