import type { Translations } from '../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export const communityText: Translations<typeof en> = { en, 'pt-BR': ptBR };
