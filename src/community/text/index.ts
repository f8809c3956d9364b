import type { Translations } from '../../text/languages.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export type CommunityText = typeof en;
export const communityText: Translations<CommunityText> = { en, 'pt-BR': ptBR };
