import type { Translations } from '../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export const answerText: Translations<typeof en> = { en, 'pt-BR': ptBR };
