import type { Translations } from '../../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export type HomeText = typeof en;
export const homeText: Translations<HomeText> = { en, 'pt-BR': ptBR };
