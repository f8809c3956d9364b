import { portuguese } from '../../../text/format.ts';
import { HOURS_BETWEEN_OWN_TURNS, HOURS_BETWEEN_TURNS } from '../limits.ts';
import type { en } from './en.ts';

const { number, count } = portuguese;
const [anyone, again] = [HOURS_BETWEEN_TURNS, HOURS_BETWEEN_OWN_TURNS].map((hours) =>
  count(hours, 'hora', 'horas'),
);

export const ptBR: typeof en = {
  format: portuguese,
  commands: { mascot: ['mascote', 'Cuide do pet que é de todo o servidor'] },
  help: {
    title: 'Mascote',
    summary: 'Um pet para o servidor inteiro.',
    start: 'Mascote',
    rules: [
      'O servidor divide um pet, que vive pelas regras do bichinho virtual: `/mascote`.',
      `- Qualquer pessoa pode jogar o turno dele. O próximo libera ${anyone} depois, ou ${again} para quem jogou.`,
      '- Nada acontece com ele entre um turno e outro.',
      '- A pontuação final é comparada com o recorde do servidor, e não entra no ranking de ninguém.',
    ],
  },
  trophies: {
    'mascot-rescuer': { name: 'Pronto-socorro', goal: 'Encontre o mascote em apuros e deixe-o bem' },
    'mascot-village': { name: 'Mutirão', goal: 'Ajude a criar um mascote até a velhice' },
  },
  holdings: (mascots) => `Seus turnos com ${count(mascots, 'mascote', 'mascotes')}`,
  heading: (name) => `${name}, nosso mascote`,
  welcome: `Ele é de todo mundo, e descansa ${anyone} depois de cada turno.`,
  succeeds: ({ name, age, score }, carers) =>
    `Chega depois de **${name}**, que morreu com idade ${age} e ${count(score, 'ponto', 'pontos')}, aos cuidados de ${carers}.`,
  firstTurn: '⏰ Qualquer pessoa já pode cuidar dele.',
  nextTurn: (when, last, whenForLast) =>
    `⏰ Próximo turno liberado ${when}. Para ${last}, que jogou o último: ${whenForLast}.`,
  now: 'agora',
  dueForAll: (last) => `⏰ Qualquer pessoa já pode jogar. O último turno foi de ${last}.`,
  tooSoon: (when) => `O mascote descansa entre os turnos. Próximo turno liberado ${when}.`,
  othersFirst: (when) =>
    `O último turno foi seu, então os outros vêm primeiro. Seu próximo turno: liberado ${when}.`,
  raisedBy: (carers) => `🤝 Criado por ${carers}`,
  carersOf: (name) => `Quem cuidou de ${name}`,
  turnsOf: (carer, turns) => `${carer}: ${count(turns, 'turno', 'turnos')}`,
  firstScore: '🏆 É o primeiro recorde do servidor.',
  newBest: (old) => `🏆 **Novo recorde do servidor!** Era ${number(old)}`,
  best: (best) => `O recorde do servidor continua em ${number(best)}`,
  morning: {
    waiting: (name) => `🐾 ${name}, mascote do servidor, está esperando alguém jogar o turno: \`/mascote\`.`,
    died: ({ name, age, score }) =>
      `🪦 ${name}, mascote do servidor, morreu com idade ${age} e ${count(score, 'ponto', 'pontos')}. Conheça o próximo: \`/mascote\`.`,
  },
  again: 'Adotar outro',
  none: 'Este servidor não tem mascote. Adote um com `/mascote`.',
};
