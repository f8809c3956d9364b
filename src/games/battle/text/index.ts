import type { Translations } from '../../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export type BattleText = typeof en;
export const battleText: Translations<BattleText> = { en, 'pt-BR': ptBR };
