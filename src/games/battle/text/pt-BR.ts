import { portuguese } from '../../../text/format.ts';
import { COUNTED_EACH_DAY } from '../limits.ts';
import { NICKNAME_MAX } from '../log/nickname.ts';
import { LOG_NAMES } from '../log/words.ts';
import { BATTLE_POINTS } from '../rules/battle.ts';
import { CONTEST_DIE } from '../rules/fighter.ts';
import type { en } from './en.ts';

const { count, list } = portuguese;

export const ptBR: typeof en = {
  format: portuguese,
  commands: {
    battle: ['batalha', 'Enfrente um monstro nos dados'],
    'battle start': ['iniciar', 'Comece uma batalha'],
    'battle start nickname': ['apelido', 'O nome do seu histórico de batalhas. Sem isso, vale o último'],
    'battle start hero': ['herói', 'Quem vai lutar. Sem isso, você vê as chances antes'],
    'battle attack': ['atacar', 'Jogue uma rodada'],
    'battle auto': ['auto', 'Jogue todas as rodadas que faltam'],
  },
  help: {
    title: 'Batalha Medieval',
    summary: 'Herói contra monstro.',
    start: 'Lutar',
    rules: [
      'Escolha um herói e encare um de três monstros: `/batalha iniciar`.',
      `- A cada rodada os dois rolam 1d${CONTEST_DIE} + agilidade, e quem tirar mais ataca. Se empatar, rolam de novo.`,
      `- O golpe acerta se 1d${CONTEST_DIE} + agilidade + força superar 1d${CONTEST_DIE} + agilidade + defesa.`,
      '- Cada acerto tira os dados de dano + força, até alguém ficar sem PV.',
      `- Ganhando ou perdendo, a batalha vai para o histórico e vale ${BATTLE_POINTS} pontos menos as rodadas. \`/relatório\` soma tudo.`,
    ],
  },
  board: {
    name: 'Batalhas',
    rankedBy: 'Por vitórias',
    periodsRankedBy: `Por vitórias entre as ${COUNTED_EACH_DAY} primeiras batalhas de cada dia`,
    figure: (wins) => count(wins, 'vitória', 'vitórias'),
  },
  trophies: {
    'battle-untouched': { name: 'Sem um arranhão', goal: 'Vença uma batalha sem perder nenhum PV' },
    'battle-underdog': { name: 'Zebra', goal: 'Vença uma batalha com o Paladino' },
  },
  whose: (owner) => `Batalha de ${owner}`,
  uncounted: `Depois das ${COUNTED_EACH_DAY} primeiras batalhas do dia, uma vitória só conta no ranking geral.`,
  holdings: {
    battles: (battles) => count(battles, 'batalha registrada', 'batalhas registradas'),
    nicknames: (owned) => `Outras pessoas vão poder usar ${list(owned)}.`,
  },
  classes: LOG_NAMES,
  labels: {
    hp: 'PV',
    strength: 'Força',
    defence: 'Defesa',
    agility: 'Agilidade',
    damage: 'Dano',
    initiative: 'Iniciativa',
    attack: 'Ataque',
    winChance: 'Chance de vitória',
  },
  choose: 'Escolha seu herói',
  oddsNote: 'O monstro é sorteado depois. Esta é a chance de vitória de cada herói:',
  chanceAgainst: (monsters) => `Chance de vitória contra ${list(monsters)}`,
  monsters: 'Os monstros',
  versus: '×',
  entrance: {
    undead: 'A terra se abre, e alguma coisa sai lá de dentro.',
    orc: 'Um orc tira os olhos do jantar. Você parece mais apetitoso.',
    kobold: 'É só um kobold. Foi o que todos os outros disseram.',
  },
  round: (round) => `Rodada ${round}`,
  diceKey: 'Os números em destaque são os dados. O resto vem dos atributos.',
  ties: (ties) => `após ${count(ties, 'empate', 'empates')}`,
  hit: (attacker, damage) => `${attacker} acerta e tira ${damage}`,
  missed: (attacker) => `${attacker} erra`,
  pictures: {
    heroes: 'O Guerreiro, o Bárbaro e o Paladino, lado a lado.',
    underWay: (hero, monster) => `O ${hero} luta contra o ${monster}.`,
    won: (hero, monster) => `O ${hero} comemora diante do ${monster} caído.`,
    lost: (hero, monster) => `O ${hero} está caído diante do ${monster}.`,
  },
  miss: 'Errou!',
  victory: 'Vitória!',
  defeat: 'Derrota',
  summary: (rounds, points) => `${count(rounds, 'rodada', 'rodadas')}, ${count(points, 'ponto', 'pontos')}`,
  attack: 'Atacar',
  auto: 'Lutar até o fim',
  again: 'Outra luta',
  report: 'Relatório',
  stillOpen: 'Você já tem uma batalha em andamento, e aqui está ela.',
  notLogged:
    '⚠️ O resultado vale, mas não deu para gravar o histórico: o arquivo pode estar aberto, ou o disco, cheio. A linha entra antes da próxima.',
  missingFromLog:
    '⚠️ Algumas batalhas ainda não estão neste relatório, porque não dá para gravar o histórico agora.',
  logOutOfReach:
    'Não consigo abrir esse histórico agora. Ele pode estar aberto em outro programa, como uma planilha. Tente mais tarde, ou avise quem cuida do bot.',
  none: 'Você não está em nenhuma batalha. Comece uma com `/batalha iniciar`.',
  nicknameTaken:
    'Esse apelido é de outra pessoa. Escolha outro, ou deixe em branco para usar um que seja seu.',
  tooManyNicknames: (owned) => `Você já tem o máximo de apelidos. Use um deles: ${list(owned)}.`,
  nicknameFaults: {
    length: `Um apelido tem de 1 a ${NICKNAME_MAX} caracteres. Tente outro.`,
    characters: 'Um apelido só tem letras, números, espaços, hífens, sublinhados e pontos. Tente outro.',
    dot: 'Um apelido não pode começar nem terminar com ponto. Tente outro.',
    device:
      'O Windows reserva esse nome para um dispositivo, então ele não serve para um histórico. Tente outro.',
  },
};
