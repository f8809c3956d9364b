import type { en } from './en.ts';

export const ptBR: typeof en = {
  sorry:
    'Algo deu errado do meu lado e isso não foi feito. Seus jogos estão a salvo: tente de novo daqui a pouco.',
  unknownAction: 'Esse eu não conheço. Veja em `/ajuda` o que dá para jogar.',
  notYours: (usage) => `Esse é de outra pessoa. Use \`${usage}\` para ter o seu!`,
  busy: {
    user: 'Ainda estou cuidando do seu último pedido. Peça de novo quando ele chegar.',
    all: 'Estou lendo vários históricos agora. Peça de novo em alguns segundos.',
  },
  tooBigToSend:
    'Isso é grande demais para o Discord, mesmo compactado. Peça os arquivos a quem hospeda o bot.',
  packed: 'Compactei para caber. Se houver partes numeradas, junte-as em ordem; depois descompacte o `.gz`.',
};
