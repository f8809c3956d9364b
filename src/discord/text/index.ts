import type { Translations } from '../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export type AnswerText = typeof en;
export const answerText: Translations<AnswerText> = { en, 'pt-BR': ptBR };
