import type { Translations } from '../../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export type PetText = typeof en;
export const petText: Translations<PetText> = { en, 'pt-BR': ptBR };
