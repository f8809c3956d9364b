import { portuguese } from '../../../text/format.ts';
import * as LIMITS from '../limits.ts';
import * as RULES from '../rules/constants.ts';
import type { en } from './en.ts';

const { number, count } = portuguese;

export const ptBR: typeof en = {
  format: portuguese,
  commands: {
    f1: ['f1', 'Desvie dos carros numa corrida de Fórmula 1'],
    'f1 start': ['iniciar', 'Comece uma corrida'],
    'f1 start mode': ['modo', 'Como correr. Sem isso, vale a corrida clássica'],
    'f1 gp': ['gp', 'Abra um Grande Prêmio para todo mundo deste canal'],
  },
  help: {
    title: 'Fórmula 1',
    summary: 'Desvie dos carros.',
    start: 'Correr',
    rules: [
      'Você é o carro `##`. Passe pelas brechas: `/f1 iniciar`.',
      `- A pista anda ${RULES.ROWS_PER_TICK[1]} linhas por passo, ou ${RULES.ROWS_PER_TICK[2]} na velocidade 2. O botão Vai adianta um passo.`,
      `- Cada ultrapassagem vale ${RULES.POINTS_PER_OPPONENT}, e cada ${number(RULES.POINTS_PER_CREDIT)} pontos dão um crédito.`,
      `- Bater, mesmo de lado, custa uma das suas ${RULES.STARTING_LIVES} vidas ou, sem elas, um crédito. Sem nenhum dos dois, a corrida acaba.`,
      `- Na corrida clássica, as brechas ficam mais distantes a cada ${RULES.OPPONENTS_PER_LEVEL} carros. O passo a passo não tem relógio e não vale posição.`,
      `- A corrida clássica tem ${RULES.CLASSIC_PAUSES} pausas.`,
    ],
  },
  boards: {
    f1: {
      name: 'Fórmula 1',
      rankedBy: 'Pela melhor pontuação na corrida clássica',
      best: 'recorde na clássica',
    },
    daily: { name: 'Corrida do dia', rankedBy: 'Por pontos. A pista muda à meia-noite' },
    gp: {
      name: 'Grande Prêmio',
      rankedBy: `Pelos pontos de cada Grande Prêmio em que ${LIMITS.LEAST_SCORERS} ou mais pontuaram`,
      periodsRankedBy: `Pelos pontos dos ${LIMITS.GRANDS_PRIX_A_DAY} primeiros Grandes Prêmios do dia de cada um`,
    },
  },
  trophies: {
    'f1-spotless': {
      name: 'Impecável',
      goal: 'Faça o máximo possível numa corrida do dia valendo ou num GP',
    },
    'f1-streak': {
      name: 'Pegando fogo',
      goal: `Pontue na corrida do dia por ${LIMITS.STREAK_GOAL} dias seguidos`,
    },
    'f1-endurance': {
      name: 'Resistência',
      goal: `Faça ${number(LIMITS.ENDURANCE_SCORE)} pontos numa corrida clássica`,
    },
  },
  holdings: {
    daily: 'Sua sequência e sua última chegada na corrida do dia',
    grandPrixes: (races) => `Sua participação em ${count(races, 'Grande Prêmio', 'Grandes Prêmios')}`,
  },
  titles: {
    classic: 'Corrida clássica',
    step: 'Passo a passo',
    daily: 'Corrida do dia',
    dailyPractice: 'Corrida do dia · Treino',
    practice: 'Treino',
    grandPrix: 'Grande Prêmio',
  },
  labels: { score: 'Pontos', lives: 'Vidas', credits: 'Créditos', speed: 'Velocidade' },
  controls: { left: 'Esq.', go: 'Vai', right: 'Dir.', speed: 'Veloc.', pause: 'Pausar', stop: 'Parar' },
  buttons: {
    resume: 'Seguir',
    again: 'Correr de novo',
    practice: 'Treinar',
    todaysRoad: 'Pista de hoje',
    driveToday: 'Correr na pista de hoje',
    share: 'Publicar',
  },
  stakes: {
    rankedHere: '**Valendo** neste servidor: uma chance por dia.',
    rankedElsewhere: '**Valendo** no servidor em que você a abriu.',
    rankedAlone: '**Valendo** para a sequência, mas sem ranking.',
    dailyPractice: '**Não vale posição:** a tentativa de hoje já foi.',
    practice: '**Não vale posição:** é uma pista nova, de treino.',
    grandPrix: '**Valendo:** única tentativa neste Grande Prêmio.',
  },
  status: {
    opening: 'Você é o `##`. Desvie!',
    slow: '🐢 Rede lenta: aperte e ande',
    unsaved: '⚠️ Não salvou. Tentando…',
  },
  news: {
    creditEarned: '🪙 **NOVO CRÉDITO!** 🪙',
    lifeLost: '💥 **BATEU!** Uma vida a menos',
    creditLost: '💥 **BATEU!** Lá se foi 1 crédito',
    noPausesLeft: '⛔ **Sem mais pausas.** Siga!',
  },
  pausedWith: (pauses) =>
    `⏸️ **Pausado.** ${pauses === 1 ? 'Resta' : 'Restam'} ${count(pauses, 'pausa', 'pausas')}`,
  ends: {
    crashed: '💥 **Game Over**',
    stopped: '🛑 **Game Over:** você parou',
  },
  nextCredit: (score) => `Próximo crédito aos ${number(score)}`,
  unranked: 'Esta corrida não vale posição',
  streak: (days) => `🔥 Sequência **${number(days)}**`,
  longestStreak: (days) => `Recorde **${number(days)}**`,
  nextRoad: (time) => `Nova pista ${time}`,
  newRoadIsOpen: 'Já tem pista nova',
  serverStreak: (days) => `🔥 Sequência do servidor: **${count(days, 'dia', 'dias')}**`,
  nextWinner: 'Você?',
  pictures: {
    podium: 'Os primeiros colocados no pódio, em seus carros de corrida, sob bandeiras quadriculadas.',
    welcome: 'Um carro de corrida no alto do pódio, em cujo degrau se lê “Você?”',
  },
  chase: {
    place: (place, drivers) => `**${number(place)}º** lugar de ${number(drivers)}`,
    leading: 'ninguém à frente',
    behind: (gap, rival) => `${gap} atrás de ${rival}`,
    best: (score) => `Recorde pessoal ${number(score)}`,
  },
  recap: {
    title: (date) => `Pódio de ontem · ${date}`,
    too: (names) => `${names} também`,
    alsoDrove: (names) => `Na pista também: ${names}`,
    sharedTitle: (winners) => `Ontem teve ${number(winners)} vencedores!`,
    monthTitle: (month) => `Campeonato de ${month}`,
    leader: ({ names, isShared, score }) =>
      `👑 ${names} ${isShared ? 'lideram' : 'lidera'} o mês com ${count(score, 'ponto', 'pontos')}`,
    champion: ({ names, isShared, score }) =>
      `👑 ${names} ${isShared ? 'venceram' : 'venceu'} o mês com ${count(score, 'ponto', 'pontos')}!`,
    lastChampion: ({ names, isShared }, month) =>
      `🏆 ${names} ${isShared ? 'venceram' : 'venceu'} em ${month}!`,
  },
  grandPrix: {
    nightTitle: 'Noite de jogos: Grande Prêmio',
    buttons: {
      join: 'Entrar',
      drive: 'Minha corrida',
      standings: 'Posições',
      close: 'Fechar inscrições',
      gp: 'Próximo GP',
    },
    entry: (deadline) =>
      `Uma pista para decifrar, com uma tentativa para cada. Entre e corra em particular. Fim das inscrições: ${deadline}.`,
    racing: (deadline) =>
      `Inscrições fechadas. O pódio sai quando todos chegarem. Fim do prazo: ${deadline}.`,
    onHold:
      '⏸️ A Fórmula 1 está desativada neste servidor, então este Grande Prêmio fica parado até ela voltar.',
    flagToCome: (minutes) => `⏱️ Bandeirada ${minutes} min após o fim das inscrições.`,
    flagOnHold: '⏸️ Bandeirada adiada: a F1 está desativada lá.',
    flag: (time) => `⏱️ Bandeirada ${time}.`,
    winner: ({ names }) => `🏆 **${names}** venceu!`,
    sharedWin: (winners) => `🏆 Que chegada: **${number(winners)} vencedores!**`,
    announcement: ({ names, isShared, score }) =>
      `🏆 **${names}** ${isShared ? 'venceram' : 'venceu'} o Grande Prêmio com ${count(score, 'ponto', 'pontos')}!`,
    cupLeader: ({ names, isShared, score }) =>
      `👑 ${names} ${isShared ? 'lideram' : 'lidera'} a copa do dia com ${count(score, 'ponto', 'pontos')}`,
    noPoints: `A corrida vale para a copa quando ${LIMITS.LEAST_SCORERS} ou mais pontuam.`,
    noWinner: 'Ninguém pontuou, então o troféu fica para a próxima.',
    onTheGrid: 'no grid',
    more: (drivers) => `… e mais ${number(drivers)}`,
    openedBy: (name) => `Aberto por ${name}`,
    moved: '🏁 Este Grande Prêmio tem um cartão mais novo, com as posições em dia.',
    soFar: 'Por enquanto',
    final: 'Resultado final',
    missed: '⌛ O Grande Prêmio acabou antes de você largar. `/f1 gp` abre o próximo.',
    seeTheCard: 'As posições mais recentes estão no cartão do Grande Prêmio.',
    serversOnly:
      'O Grande Prêmio só funciona num servidor que me adicionou. Aqui dá para correr na pista do dia: `/f1 iniciar modo:Corrida do dia`.',
    inAnother: 'Você não entrou: esta é sua corrida em outro Grande Prêmio. Termine essa antes.',
    oneTry: 'Você já usou sua tentativa neste Grande Prêmio. As posições estão no cartão dele.',
    tooLate: 'As inscrições deste Grande Prêmio já fecharam. Depois do pódio, `/f1 gp` abre o próximo.',
    openerOnly:
      'Só quem abriu este Grande Prêmio, ou quem pode Gerenciar servidor, fecha as inscrições antes da hora.',
    moderatorsOnly: 'Na noite de jogos, só quem pode Gerenciar servidor fecha as inscrições antes da hora.',
    erased: 'Quem apaga os dados não entra num Grande Prêmio aberto nesse dia. Tente um do dia seguinte.',
    forgotten: 'Esse Grande Prêmio acabou faz tempo. Abra um novo com `/f1 gp`.',
  },
  crash: '💥 **BATEU!**',
  stillOpen: '↩️ Esta corrida segue aberta.',
  newDay: '📅 O dia virou, e esta é a pista de hoje.',
  practiceWaits: '↩️ Termine esta corrida antes de treinar.',
  stopItFirst: (asked) => `**${asked}** fica para depois: termine ou pare esta corrida primeiro.`,
  moved: '↩️ Esta mensagem saiu de jogo. Veja a mais nova.',
  outdated: (name) =>
    `↩️ Esse clique era de uma corrida anterior, então não fez nada. ${name} não tem nenhuma desse tipo em aberto.`,
  justStarted: 'Sua corrida acabou de começar, na mensagem nova.',
  sharing: {
    done: 'Você já publicou esse resultado.',
    onItsWay: 'Seu resultado está a caminho. Se não aparecer, aperte Publicar de novo.',
    tooOld: 'Só dá para publicar a sua última corrida do dia que valeu posição.',
    cannot: 'Este servidor deixa todas as minhas respostas particulares, então aqui não dá para publicar.',
  },
  none: 'Você não está em nenhuma corrida. Comece uma com `/f1 iniciar`.',
};
