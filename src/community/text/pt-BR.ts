import { portuguese } from '../../text/format.ts';
import { CHAMPIONSHIP_POINTS } from '../boards/championship.ts';
import type { en } from './en.ts';

const { number, count } = portuguese;

export const ptBR: typeof en = {
  format: portuguese,
  commands: {
    leaderboard: ['ranking', 'Veja os dez melhores deste servidor'],
    'leaderboard game': ['jogo', 'Qual jogo'],
    'leaderboard period': ['período', 'Qual dia ou mês'],
    profile: ['perfil', 'Veja o que alguém já fez neste servidor'],
    'profile user': ['usuário', 'De quem é o perfil. Sem isso, vale o seu'],
    help: ['ajuda', 'Os jogos, as regras e um botão para começar cada um'],
    privacy: ['privacidade', 'Baixe ou apague o que está guardado sobre você'],
    'privacy export': ['exportar', 'Receba em particular tudo o que está guardado sobre você'],
    'privacy delete': ['apagar', 'Apague tudo o que está guardado sobre você'],
    arcade: ['fliperama', 'Configure e modere o fliperama deste servidor'],
    'arcade ban': ['banir', 'Tire alguém dos jogos e dos rankings deste servidor'],
    'arcade ban user': ['usuário', 'Quem banir'],
    'arcade unban': ['desbanir', 'Deixe alguém voltar, com todos os resultados que tinha'],
    'arcade unban user': ['usuário', 'Quem pode voltar'],
    'arcade disable': ['desativar', 'Desative um jogo neste servidor. Nada dele se perde'],
    'arcade disable game': ['jogo', 'Qual jogo desativar'],
    'arcade enable': ['ativar', 'Ative de novo um jogo neste servidor'],
    'arcade enable game': ['jogo', 'Qual jogo ativar de novo'],
  },
  formerPlayer: 'alguém que saiu',
  more: (players) => `mais ${number(players)}`,
  help: {
    title: 'Vamos jogar o quê?',
    boards: '`/ranking` e `/perfil` mostram quem manda.',
    privacy: '`/privacidade` mostra ou apaga seus dados.',
    home: '`/fliperama casa` escolhe o canal das notícias.',
    noEmbeds: 'Só botões? Ative a prévia de links no Discord.',
    allOff: 'A moderação desativou todos os jogos neste servidor.',
    rules: 'Ler as regras exatas de…',
  },
  boards: {
    periods: {
      today: 'Hoje',
      yesterday: 'Ontem',
      month: 'Este mês',
      'last-month': 'Mês passado',
      all: 'Desde sempre',
    },
    points: (score) => count(score, 'ponto', 'pontos'),
    byPoints: `Cada dia encerrado dá aos dez primeiros ${CHAMPIONSHIP_POINTS.join(', ')} pontos`,
    open: {
      empty: 'Ainda não tem ninguém neste ranking. O primeiro lugar está dando sopa!',
      unplaced: (name) => `${name} ainda não aparece aqui.`,
    },
    closed: { empty: 'Não tem ninguém neste ranking.', unplaced: (name) => `${name} não aparece aqui.` },
    dayInOvertime: (when) => `⏳ Este dia ainda está aberto. Fechamento: ${when}`,
    monthInOvertime: (when) => `⏳ O último dia ainda está aberto. Fechamento: ${when}`,
    champion: ({ names }) => `👑 Quem venceu o mês passado: ${names}`,
    unrankedToday: 'Não vale posição: quem apaga os dados joga fora do ranking até a meia-noite.',
    ownBests: 'Recordes pessoais',
    none: 'sem resultado',
    newBest: (old) => `🏆 **Novo recorde!** Era ${number(old)}`,
  },
  profile: {
    here: 'Neste servidor',
    everywhere: 'Em todo lugar',
    nothing: 'Nenhum resultado ainda. `/ajuda` tem um botão para cada jogo.',
    unplaced: 'Já jogou, mas ainda não entrou em um ranking.',
    best: 'recorde de',
    rating: (rating) => `rating **${rating}**`,
    place: (place) => `${number(place)}º lugar`,
    championship: 'Campeonato deste mês',
    monthsOf: (months, year) => `${months} de ${year}`,
    champion: (months) => `👑 Venceu o campeonato: **${months}**`,
    trophies: (earned, all) => `Troféus ${earned}/${all}`,
    goals: 'Troféus a conquistar',
    noGoals: 'Nenhum. Todos já foram conquistados!',
    newTrophy: (emoji, name) => `${emoji} Troféu: **${name}**`,
    onlyOwn: 'Fora de um servidor, só dá para ver o próprio perfil. Peça de novo num servidor em comum.',
  },
  moderation: {
    youAreBanned:
      'A moderação baniu você dos jogos deste servidor. `/ajuda` e `/privacidade` continuam valendo.',
    banned: (name) =>
      `${name} está fora dos jogos e dos rankings deste servidor. \`/fliperama desbanir\` deixa voltar, com todos os resultados.`,
    alreadyBanned: (name) => `${name} já está fora dos jogos daqui.`,
    unbanned: (name) => `${name} pode jogar aqui de novo, e seus resultados voltam a valer.`,
    notBanned: (name) => `${name} não tem nenhum banimento aqui.`,
    notYourself: 'Você não conseguiria desfazer o próprio banimento. Peça a outra pessoa da moderação.',
    notABot: 'Bots não jogam, então não há o que banir.',
    gameIsOff: 'A moderação desativou esse jogo neste servidor. Veja em `/ajuda` o que dá para jogar.',
    disabled: (game) =>
      `O jogo **${game}** está desativado neste servidor. Nada dele se perde, e \`/fliperama ativar\` o traz de volta.`,
    enabled: (game) => `O jogo **${game}** está ativado neste servidor.`,
  },
  privacy: {
    exported: 'Aqui está tudo o que guardei sobre você.',
    nothing: 'Não tenho nada guardado sobre você.',
    onlyBans:
      'Agora não tenho nada guardado sobre você, a não ser o banimento de um servidor, que só a moderação de lá pode tirar.',
    question: '**Isto apaga, para sempre:**',
    savedGames: (games) =>
      count(games, 'jogo salvo, em andamento ou não', 'jogos salvos, em andamento ou não'),
    results: (results) => count(results, 'resultado de ranking', 'resultados de ranking'),
    trophies: (trophies) => count(trophies, 'troféu', 'troféus'),
    names: (places) => `Seu nome em ${count(places, 'lugar', 'lugares')} onde você jogou`,
    remains:
      'As mensagens já enviadas e qualquer banimento continuam. Você joga fora do ranking até a meia-noite. Até 00:15, guardo só um hash com chave do seu id. Quer uma cópia antes? Use `/privacidade exportar`.',
    backups: (days) =>
      `Meus backups guardam seus dados por mais ou menos ${count(days, 'dia', 'dias')}, e restaurar um deles apaga tudo de novo.`,
    changed: 'Ainda não apaguei nada, porque esta lista mudou desde que você pediu.',
    confirm: 'Apagar tudo',
    cancel: 'Deixar como está',
    erased: 'Pronto. Agora não tenho nada guardado sobre você.',
    setAside:
      'Só que quem cuida do bot tinha mexido num histórico das suas batalhas, então deixei o arquivo com essa pessoa em vez de apagar. Suas linhas ainda podem estar lá, mas nenhum jogador consegue ler.',
    marked: 'Você joga fora do ranking até a meia-noite, e até 00:15 guardo só um hash com chave do seu id.',
    unfinished:
      'Comecei a apagar, mas não consigo terminar agora. Vou continuar tentando até sumir tudo, mesmo se eu reiniciar. Você não precisa fazer mais nada.',
    kept: 'Nada foi apagado.',
  },
};
