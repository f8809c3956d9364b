import type { Translations } from '../../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export type RaceText = typeof en;
export const raceText: Translations<RaceText> = { en, 'pt-BR': ptBR };
