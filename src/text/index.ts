import { en, type Text } from './en/index.ts';
import { ptBR } from './pt-BR/index.ts';

export { en, ptBR, type Text };

export function textFor(locale: string): Text {
  return locale === 'pt-BR' ? ptBR : en;
}
