import type { Text } from '../en/index.ts';
import { portuguese } from '../format.ts';

const { number, count, list } = portuguese;

const STARTERS: Partial<Record<string, string>> = {
  pet: '/pet adotar',
  battle: '/batalha iniciar',
  report: '/relatório',
  f1: '/f1 iniciar',
};

export const general: Text['general'] = {
  sorry:
    'Algo deu errado do meu lado e isso não foi feito. Seus jogos estão a salvo: tente de novo daqui a pouco.',
  unknownAction: 'Esse eu não conheço. Veja em `/ajuda` o que dá para jogar.',
  notYours: (command) => `Esse é de outra pessoa. Use \`${STARTERS[command] ?? '/ajuda'}\` para ter o seu!`,
  busy: {
    user: 'Ainda estou cuidando do seu último pedido. Peça de novo quando ele chegar.',
    all: 'Estou lendo vários históricos agora. Peça de novo em alguns segundos.',
  },
  tooBigToSend:
    'Isso é grande demais para o Discord, mesmo compactado. Peça os arquivos a quem hospeda o bot.',
  packed: 'Compactei para caber. Se houver partes numeradas, junte-as em ordem; depois descompacte o `.gz`.',
  newBest: (old) => `🏆 **Novo recorde!** Era ${number(old)}`,
};

export const leaderboard: Text['leaderboard'] = {
  games: { pet: 'Pets', battle: 'Batalhas', f1: 'Fórmula 1', daily: 'Corrida do dia' },
  rankedBy: {
    pet: 'Pela melhor pontuação final',
    battle: 'Por vitórias',
    f1: 'Pela melhor pontuação na corrida clássica',
    daily: 'Por pontos, depois por tempo. A pista muda à meia-noite UTC',
  },
  points: (score) => count(score, 'ponto', 'pontos'),
  wins: (wins) => count(wins, 'vitória', 'vitórias'),
  empty: 'Ainda não tem ninguém neste ranking. O primeiro lugar está dando sopa!',
  unplaced: 'Você ainda não está neste ranking.',
  ownBests: 'Seus recordes',
  none: 'nada ainda',
};

export const privacy: Text['privacy'] = {
  exported: 'Aqui está tudo o que guardei sobre você.',
  nothing: 'Não tenho nada guardado sobre você.',
  question: ({ games, graves, nicknames, battles, scores }) =>
    [
      '**Isto apaga, para sempre:**',
      `- ${count(games, 'jogo salvo, em andamento ou não', 'jogos salvos, em andamento ou não')}`,
      `- ${count(graves, 'pet que já se foi', 'pets que já se foram')}`,
      `- ${count(battles, 'batalha registrada', 'batalhas registradas')}`,
      `- ${count(scores, 'resultado de ranking', 'resultados de ranking')}`,
      ...(nicknames.length > 0 ? [`Outras pessoas vão poder usar ${list(nicknames)}.`] : []),
      'As mensagens já enviadas continuam onde estão. Quer uma cópia antes? Use `/privacidade exportar`.',
    ].join('\n'),
  confirm: 'Apagar tudo',
  cancel: 'Deixar como está',
  erased: 'Pronto. Agora não tenho nada guardado sobre você.',
  kept: 'Nada foi apagado.',
};
