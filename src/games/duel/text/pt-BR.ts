import { portuguese } from '../../../text/format.ts';
import { ptBR as battle } from '../../battle/text/pt-BR.ts';
import { CHALLENGE_MINUTES, CLAIM_MINUTES, RATED_DUELS_A_DAY } from '../limits.ts';
import { AGILITY_PER_POTION } from '../rules/bout.ts';
import { FEINT_POTIONS } from '../rules/feats.ts';
import { BOUTS_TO_WIN, TEAMS } from '../rules/position.ts';
import { FIRST_RATING } from '../rules/rating.ts';
import type { en } from './en.ts';

const { count, number, percent, signed } = portuguese;
const potions = (amount: number): string => count(amount, 'poção', 'poções');
const choice = (fighter: string, drunk: number): string =>
  drunk === 0 ? `${fighter} sem poção` : `${fighter} + ${potions(drunk)}`;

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
      `- Se você escolheu e o oponente não, dá para pedir W.O. depois de ${CLAIM_MINUTES} minutos.`,
      `- O rating começa em ${number(FIRST_RATING)}. Valem os ${RATED_DUELS_A_DAY} primeiros duelos do dia de cada dupla no servidor.`,
    ],
  },
  board: {
    name: 'Duelos',
    rankedBy: `Por rating Elo, que começa em ${number(FIRST_RATING)}`,
    figure: (rating) => number(Math.round(rating)),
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
    lasts: `Vale por ${CHALLENGE_MINUTES} minutos`,
    declined: (invited) => `${invited} recusou o desafio.`,
    withdrawn: (opener) => `${opener} retirou o desafio.`,
    lapsed: 'Este desafio expirou, ou foi respondido ou retirado.',
  },
  buttons: {
    accept: 'Aceitar',
    decline: 'Recusar',
    withdraw: 'Retirar',
    monsters: 'Encarar os monstros',
    fight: 'Ir para a luta final',
    claim: 'Pedir W.O.',
    resign: 'Desistir',
    rematch: 'Revanche',
    another: 'Novo duelo',
  },
  menu: {
    choose: (name) => `${name}, escolha em segredo`,
    chosen: (name) => `${name} já escolheu`,
    option: (fighter, drunk, kept) => `${choice(fighter, drunk)} (guarda ${kept})`,
    odds: (chances) => `Vence ${chances} se não beberem`,
  },
  prompts: {
    opening: (worth) =>
      `**Escolha em segredo um lutador e quantas poções ele bebe.** Vença ${BOUTS_TO_WIN} lutas. Cada lutador só entra uma vez, e poção gasta não volta.\nUma poção dá +${AGILITY_PER_POTION} de agilidade: uns ${worth} pontos de chance numa luta parelha.`,
    second:
      '**Escolha de novo, em segredo.** Se houver terceira luta, seu último lutador bebe o que você guardar.',
    decider: '**Tudo igual!** Os últimos lutadores bebem tudo o que sobrou, então não há o que escolher.',
    claim: (name) => `Sem resposta em ${CLAIM_MINUTES} minutos, ${name} pode pedir W.O.`,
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
  isChoosing: 'escolhendo…',
  hasChosen: '✅ escolheu',
  bout: (bout) => `Luta ${bout}`,
  final: 'Placar final',
  boutHeading: (bout) => `Luta ${bout}: escolhas e chances`,
  hits: 'Golpes:',
  boutWon: (winner, rounds) => `Vitória de ${winner} em ${count(rounds, 'rodada', 'rodadas')}`,
  winChance: (chance, challenger) => `${battle.labels.winChance} **${percent(chance)}** para ${challenger}`,
  won: (winner) => `🏆 **${winner} venceu o duelo!**`,
  monstersWon: '💀 **Os monstros venceram o duelo.**',
  forfeits: {
    resigned: (loser) => `${loser} desistiu.`,
    absent: (loser) => `${loser} não escolheu a tempo.`,
  },
  calledOff: (challenger, rival) => `O duelo entre ${challenger} e ${rival} terminou sem resultado.`,
  rating: (rating, change) => `Rating **${number(rating)}** (${signed(change)})`,
  headToHead: (challenger, rival) => `Confronto direto 🔵 **${challenger}–${rival}** 🔴`,
  unrated: {
    noServer: 'Duelos fora de um servidor não valem rating.',
    enoughToday: `Não valeu rating: só valem os ${RATED_DUELS_A_DAY} primeiros duelos do dia de cada dupla.`,
  },
  sealed: (chosen) =>
    `🔒 Você escolheu **${chosen}**. Não dá para trocar, e fica em segredo até os dois escolherem.`,
  stillOpen: 'Você já tem um duelo em andamento, e aqui está ele.',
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
    pickFirst: 'Só pede W.O. quem já escolheu, e a escolha que falta é a sua.',
    tooEarly: (minutes, seconds) =>
      `Seu oponente ainda tem ${minutes} min ${seconds} s para escolher. Depois disso você pode pedir W.O.`,
  },
};
