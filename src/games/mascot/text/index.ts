import type { Translations } from '../../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export type MascotText = typeof en;
export const mascotText: Translations<MascotText> = { en, 'pt-BR': ptBR };
