import type { en } from './en.ts';

export const ptBR: typeof en = {
  sorry: {
    locked:
      'Isso não foi feito, porque outro programa está segurando meu banco de dados. Tente de novo daqui a pouco.',
    diskFull: 'Isso não foi feito, porque meu disco está cheio. Avise quem hospeda o bot.',
    other: 'Algo deu errado do meu lado e isso não foi feito. Tente de novo daqui a pouco.',
  },
  notSent: 'O Discord não aceitou minha resposta. Peça de novo daqui a pouco.',
  restarting: 'Estou reiniciando e tive de deixar isto sem resposta. Peça de novo em um minuto.',
  stale: '↩️ Isso era de um turno anterior.',
  details: 'Detalhes',
  detailsGone: 'Esse cartão é de um jogo anterior, e não tenho mais os detalhes dele.',
  tooFast: (seconds) => `São muitos comandos em um minuto. Tente de novo em ${seconds} s.`,
  serversOnly: 'Isso só funciona num servidor que me adicionou.',
  blocked:
    'O AutoMod deste servidor bloqueou minha resposta, provavelmente por causa de um nome. Por isso ela aparece só para você, e sem o nome. Seu jogo continua.',
  noUploads:
    'O Discord não está me deixando enviar arquivos neste servidor. Peça de novo por mensagem direta.',
  unknownAction: 'Esse eu não conheço. Veja em `/ajuda` o que dá para jogar.',
  unknownControl: (usage) => `Esse botão é de outra versão minha. Continue com \`${usage}\`.`,
  notYours: (usage) => `Esse é de outra pessoa. Use \`${usage}\` para ter o seu!`,
  busy: {
    user: 'Ainda estou cuidando do seu último pedido. Peça de novo quando ele chegar.',
    all: 'Estou lendo vários históricos agora. Peça de novo em alguns segundos.',
  },
  tooBigToSend:
    'Isso é grande demais para o Discord, mesmo compactado. Peça os arquivos a quem hospeda o bot.',
  packed: 'Compactei para caber. Se houver partes numeradas, junte-as em ordem; depois descompacte o `.gz`.',
};
