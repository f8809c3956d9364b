import { portuguese } from '../../text/format.ts';
import type { en } from './en.ts';

const { number, count } = portuguese;

export const ptBR: typeof en = {
  format: portuguese,
  commands: {
    leaderboard: ['ranking', 'Veja os dez melhores deste servidor'],
    'leaderboard game': ['jogo', 'Qual jogo'],
    help: ['ajuda', 'Os jogos, as regras e um botão para começar cada um'],
    privacy: ['privacidade', 'Baixe ou apague o que está guardado sobre você'],
    'privacy export': ['exportar', 'Receba em particular tudo o que está guardado sobre você'],
    'privacy delete': ['apagar', 'Apague tudo o que está guardado sobre você'],
  },
  help: {
    footer: '/ranking mostra quem manda. /privacidade mostra ou apaga o que está guardado sobre você.',
  },
  boards: {
    points: (score) => count(score, 'ponto', 'pontos'),
    empty: 'Ainda não tem ninguém neste ranking. O primeiro lugar está dando sopa!',
    unplaced: 'Você ainda não está neste ranking.',
    ownBests: 'Seus recordes',
    none: 'nada ainda',
    newBest: (old) => `🏆 **Novo recorde!** Era ${number(old)}`,
  },
  privacy: {
    exported: 'Aqui está tudo o que guardei sobre você.',
    nothing: 'Não tenho nada guardado sobre você.',
    question: '**Isto apaga, para sempre:**',
    savedGames: (games) =>
      count(games, 'jogo salvo, em andamento ou não', 'jogos salvos, em andamento ou não'),
    results: (results) => count(results, 'resultado de ranking', 'resultados de ranking'),
    remains:
      'As mensagens já enviadas continuam onde estão. Quer uma cópia antes? Use `/privacidade exportar`.',
    confirm: 'Apagar tudo',
    cancel: 'Deixar como está',
    erased: 'Pronto. Agora não tenho nada guardado sobre você.',
    kept: 'Nada foi apagado.',
  },
};
