import { portuguese } from '../../../text/format.ts';
import { ptBR as battle } from '../../battle/text/pt-BR.ts';
import { CLAIM_MINUTES, RATED_DUELS_A_DAY } from '../limits.ts';
import { AGILITY_PER_POTION, type Choice } from '../rules/bout.ts';
import { FEINT_POTIONS } from '../rules/feats.ts';
import { BOUTS_TO_WIN, TEAMS } from '../rules/position.ts';
import { FIRST_RATING } from '../rules/rating.ts';
import type { en } from './en.ts';

const { count, number, percent, signed } = portuguese;
const potions = (amount: number): string => count(amount, 'poção', 'poções');
const choice = ({ fighter, potions: drunk }: Choice): string =>
  `${battle.classes[fighter]} ${drunk === 0 ? 'sem poção' : `+ ${potions(drunk)}`}`;

export const ptBR: typeof en = {
  format: portuguese,
  commands: {
    duel: ['duelo', 'Três batalhas, com um blefe antes de cada uma'],
    'duel start': ['iniciar', 'Desafie alguém, ou os monstros'],
    'duel start opponent': [
      'oponente',
      'Quem você desafia. Sem isso, qualquer um. Me escolha para encarar os monstros',
    ],
  },
  help: {
    title: 'Duelo',
    summary: 'Três batalhas e muito blefe.',
    start: 'Duelar',
    rules: [
      'Desafie um amigo, qualquer um ou os monstros: `/duelo iniciar`.',
      `- Cada jogador tem os três heróis e ${potions(TEAMS.player.potions)}. Os monstros têm ${TEAMS.monsters.potions}, e jogam com perfeição.`,
      `- Antes de cada luta os dois escolhem, em segredo, um lutador ainda não usado e quantas poções ele bebe. Cada uma dá +${AGILITY_PER_POTION} de agilidade naquela luta.`,
      `- Cada luta é uma Batalha Medieval, e ganha quem vencer ${BOUTS_TO_WIN}. Na terceira, os últimos lutadores bebem tudo o que sobrou.`,
      `- Quem escolheu e esperou ${CLAIM_MINUTES} minutos pode pedir W.O. ou, na primeira luta, anular.`,
      `- O rating começa em ${number(FIRST_RATING)}. Valem os ${RATED_DUELS_A_DAY} primeiros duelos do dia de cada dupla no servidor.`,
    ],
  },
  board: {
    name: 'Duelos',
    rankedBy: `Por rating Elo, que começa em ${number(FIRST_RATING)}`,
    figure: number,
  },
  trophies: {
    'duel-comeback': { name: 'De virada', goal: 'Vença um duelo depois de perder a primeira luta' },
    'duel-feint': {
      name: 'Finta',
      goal: `Vença um duelo depois de fazer o rival gastar ${FEINT_POTIONS} poções ou mais numa luta em que você não quis nenhuma`,
    },
    'duel-rout': {
      name: 'Terror dos monstros',
      goal: 'Vença um duelo contra os monstros sem perder nenhuma luta',
    },
  },
  mainRival: (rival, won, lost) =>
    `Maior rival em duelos: ${rival} · **${count(won, 'vitória', 'vitórias')}, ${count(lost, 'derrota', 'derrotas')}**`,
  holdings: {
    rivalries: (pairs) => count(pairs, 'placar de confronto direto', 'placares de confronto direto'),
    pings: (pings) => `O horário de ${count(pings, 'desafio recente', 'desafios recentes')}`,
  },
  challenge: {
    call: (mention) => `${mention}, tem um desafio para você!`,
    to: (opener, invited) => `**${opener}** desafia **${invited}**.`,
    toAnyone: (opener) => `**${opener}** desafia quem tiver coragem.`,
    rules: `Vença ${BOUTS_TO_WIN} lutas. Antes de cada uma, escolha em segredo um lutador e suas poções. O que for usado não volta.`,
    deadline: (when) => `Fim do prazo para aceitar: ${when}`,
    declined: (invited) => `${invited} recusou o desafio.`,
    withdrawn: (opener) => `${opener} retirou o desafio.`,
    endings: {
      accepted: 'Este desafio virou um duelo, que já acabou.',
      declined: 'Este desafio foi recusado.',
      withdrawn: 'Este desafio foi retirado.',
      replaced: 'Quem desafiou trocou este desafio por um mais novo.',
      playerGone: 'Este desafio acabou porque um dos jogadores teve que sair.',
      lapsed: 'O prazo para aceitar este desafio acabou.',
    },
  },
  buttons: {
    accept: 'Aceitar',
    decline: 'Recusar',
    withdraw: 'Retirar',
    monsters: 'Encarar os monstros',
    fight: 'Lutar!',
    resign: 'Desistir',
    rematch: 'Revanche',
    another: 'Novo duelo',
  },
  menu: {
    choose: (name) => `${name}, escolha em segredo`,
    chosen: (name) => `${name} já escolheu`,
    keeps: (kept, fightersLeft) =>
      `${kept === 0 ? 'Não guarda nada' : `Guarda ${potions(kept)}`} para ${fightersLeft === 1 ? 'a terceira luta' : 'depois'}`,
  },
  headlines: {
    opening: `**Escolha um lutador. Vença ${BOUTS_TO_WIN} lutas.**`,
    picked: (name) => `🔒 **${name} já escolheu.**`,
    won: (name, bout) => `**${name} venceu a luta ${bout}!**`,
    levelled: (name) => `**${name} empatou: 1–1!**`,
    monstersWon: (bout) => `**Os monstros venceram a luta ${bout}!**`,
  },
  potionHint: (worth) =>
    `Uma poção leva uma luta parelha de 50% a uns ${50 + worth}%. Lutador e poção só se usam uma vez.`,
  decider: 'Os últimos lutadores bebem tudo o que sobrou, então não há o que escolher. Aperte **Lutar!**',
  details: {
    bout: (bout, rounds) => `Luta ${bout} · ${count(rounds, 'rodada', 'rodadas')}`,
    hits: 'Dano de cada golpe:',
    odds: 'Chance de vencer a luta, em %',
    against: (fighter) => `x ${fighter}`,
    columns: 'Cada coluna diz quantas poções este lado bebe a mais que o outro.',
    winChance: 'A chance de vitória é a do duelo inteiro, se os dois jogarem da melhor forma.',
    ownPick: (chosen) => `🔒 Você escolheu **${chosen}**.`,
    noBout: 'Não houve nenhuma luta.',
  },
  pictures: {
    opening: 'Dois times de três lutadores se encaram numa arena.',
    bout: (winner, loser) => `Numa arena, o ${winner} comemora diante do ${loser} caído.`,
  },
  classes: battle.classes,
  teams: { challenger: 'Azul', rival: 'Vermelho' },
  monsters: 'Monstros',
  agility: `+${AGILITY_PER_POTION} de agilidade`,
  odds: 'chances',
  upset: 'Zebra!',
  victory: battle.victory,
  defeat: battle.defeat,
  potions,
  choice,
  wins: 'venceu!',
  beat: (winner, loser, chance) => `${winner} venceu ${loser}, com ${percent(chance)} de chance.`,
  winChance: (chance, side) => `${battle.labels.winChance} **${percent(chance)}** para ${side}`,
  notRated: 'Sem rating',
  won: (winner) => `🏆 **${winner} venceu o duelo!**`,
  monstersWon: '🏆 **Os monstros venceram o duelo.**',
  forfeits: {
    resigned: (loser) => `${loser} desistiu.`,
    absent: (loser) => `${loser} não escolheu a tempo.`,
  },
  calledOff: (challenger, rival) => `**O duelo entre ${challenger} e ${rival} terminou sem resultado.**`,
  needsBout: 'Um duelo só conta depois da primeira luta.',
  playerGone: 'Um dos dois teve que sair antes do fim.',
  endedByBan: 'O duelo que essa pessoa jogava terminou sem resultado, e isso não tem volta.',
  rating: (rating, change) => `Rating **${number(rating)}** (${signed(change)})`,
  headToHead: (challenger, rival) => `Confronto direto 🔵 **${challenger}–${rival}** 🔴`,
  unrated: {
    noServer: 'Duelos fora de um servidor não valem rating.',
    twoChannels: 'Não vale rating: o desafio foi feito em outro canal.',
    erased: 'Não vale rating: um dos dois apagou os próprios dados hoje.',
    enoughToday: `Não vale rating: só valem os ${RATED_DUELS_A_DAY} primeiros duelos do dia de cada dupla.`,
  },
  claim: {
    labels: { win: 'Pedir W.O.', callOff: 'Anular duelo' },
    prizes: { win: 'pedir a vitória', callOff: 'anular o duelo' },
    reminder: (mention, when, prize) =>
      `${mention}, é sua vez de escolher. Depois do fim do prazo (${when}), seu oponente pode ${prize}.`,
    pickFirst: (prize) => `Só pode ${prize} quem já escolheu, e a escolha que falta é a sua.`,
    notBegun: (channel) =>
      `O tempo do seu oponente não está correndo. Mande \`/duelo iniciar\` em ${channel} para mostrar que você já escolheu e começar a contar os ${CLAIM_MINUTES} minutos.`,
    duelsOff: (channel) =>
      `A moderação desativou os duelos no servidor deste duelo, então o tempo do seu oponente não está correndo. Quando eles voltarem, mande \`/duelo iniciar\` em ${channel} para começar a contar.`,
    tooEarly: (minutes, seconds, prize) =>
      `Seu oponente ainda tem ${minutes} min ${seconds} s para escolher. Depois disso você pode ${prize}.`,
  },
  pickIsFinal: '↩️ Não dá para trocar: vale a primeira.',
  stillOpen: '↩️ Seu duelo ainda está em andamento.',
  onlyMonstersHere: 'Ninguém mais vê esta conversa, então você encara os monstros.',
  refusals: {
    yourself: 'Não dá para blefar contra si. Desafie outra pessoa, ou me escolha para encarar os monstros.',
    otherBot: 'Outros bots não duelam. Me escolha para encarar os monstros.',
    unavailable: 'Não consigo desafiar essa pessoa aqui. Escolha um oponente com `/duelo iniciar`.',
    muted:
      'Neste servidor só você vê minhas respostas, então um desafio não funciona aqui. Ainda dá para encarar os monstros.',
    justPosted: 'Seu desafio acabou de sair, na mensagem nova.',
    ownChallenge: 'Este desafio é seu. Espere alguém aceitar, ou encare os monstros.',
    notYourChallenge: 'Não cabe a você responder a este desafio. Lance o seu com `/duelo iniciar`!',
    notYourMonsters:
      'Só quem desafiou pode trocar pelos monstros. Para ter o seu duelo, use `/duelo iniciar`.',
    taken: 'Este desafio já foi aceito. Lance o seu com `/duelo iniciar`!',
    youAreBusy: 'Termine seu duelo primeiro. Para vê-lo de novo, use `/duelo iniciar`.',
    openerIsBusy: 'Quem desafiou está em outro duelo agora. Tente de novo quando acabar.',
    notYourDuel: 'Você não está neste duelo. Comece o seu com `/duelo iniciar`!',
    otherMenu: 'Esse menu é do seu oponente. Use o que tem o seu nome.',
    forgotten: 'Esse duelo já acabou. `/duelo iniciar` mostra o atual, ou começa outro.',
  },
};
