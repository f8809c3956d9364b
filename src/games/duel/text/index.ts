import type { Translations } from '../../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export type DuelText = typeof en;
export const duelText: Translations<DuelText> = { en, 'pt-BR': ptBR };
