import type { Translations } from '../../../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export type SprintText = typeof en;
export const sprintText: Translations<SprintText> = { en, 'pt-BR': ptBR };
