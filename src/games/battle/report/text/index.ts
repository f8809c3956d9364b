import type { Translations } from '../../../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export type ReportText = typeof en;
export const reportText: Translations<ReportText> = { en, 'pt-BR': ptBR };
