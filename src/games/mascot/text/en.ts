import { labels } from '../../../discord/labels.ts';
import { english } from '../../../text/format.ts';
import { HOURS_BETWEEN_OWN_TURNS, HOURS_BETWEEN_TURNS } from '../limits.ts';

interface Life {
  readonly name: string;
  readonly age: number;
  readonly score: number;
}

const { number, count } = english;
const [anyone, again] = [HOURS_BETWEEN_TURNS, HOURS_BETWEEN_OWN_TURNS].map((hours) =>
  count(hours, 'hour', 'hours'),
);

export const en = {
  format: english,
  commands: labels({ mascot: ['mascot', "Look after this server's shared pet"] }),
  help: {
    title: 'Mascot',
    summary: 'One pet for the whole server.',
    start: 'Mascot',
    rules: [
      "The server shares one pet, which lives by the virtual pet's rules: `/mascot`.",
      `- Anyone may take its turn. The next falls due ${anyone} later, or ${again} for whoever took it.`,
      '- Nothing happens to it between turns.',
      "- Its final score is set beside the server's best, and counts on nobody's own board.",
    ],
  },
  trophies: {
    'mascot-rescuer': { name: 'To the rescue', goal: 'Find the mascot in need, and leave it well' },
    'mascot-village': { name: 'It takes a village', goal: 'Help raise a mascot to old age' },
  },
  holdings: (mascots: number): string => `Your turns with ${count(mascots, 'mascot', 'mascots')}`,
  heading: (name: string): string => `${name}, our mascot`,
  welcome: `It belongs to all of you. It rests for ${anyone} after each turn.`,
  succeeds: ({ name, age, score }: Life, carers: string): string =>
    `It follows **${name}**, who died at age ${age} with ${count(score, 'point', 'points')}, raised by ${carers}.`,
  firstTurn: '⏰ Anyone may take its first turn now.',
  nextTurn: (when: string, last: string, whenForLast: string): string =>
    `⏰ Next turn due ${when}. For ${last}, who took the last one: ${whenForLast}.`,
  now: 'now',
  dueForAll: (last: string): string => `⏰ Anyone may take its turn now. The last was taken by ${last}.`,
  tooSoon: (when: string): string => `The mascot rests between turns. Next turn due ${when}.`,
  othersFirst: (when: string): string =>
    `You took its last turn, so the others go first. Your next turn is due ${when}.`,
  raisedBy: (carers: string): string => `🤝 Raised by ${carers}`,
  carersOf: (name: string): string => `Who has cared for ${name}`,
  turnsOf: (carer: string, turns: number): string => `${carer}: ${count(turns, 'turn', 'turns')}`,
  firstScore: "🏆 It sets this server's first record.",
  newBest: (old: number): string => `🏆 **The server's new best!** It was ${number(old)}`,
  best: (best: number): string => `The server's best stays at ${number(best)}`,
  morning: {
    waiting: (name: string): string =>
      `🐾 ${name}, the server's mascot, is waiting for its turn: \`/mascot\`.`,
    died: ({ name, age, score }: Life): string =>
      `🪦 ${name}, the server's mascot, died at age ${age} with ${count(score, 'point', 'points')}. Meet the next one: \`/mascot\`.`,
  },
  again: 'Adopt the next',
  none: 'This server has no mascot. Adopt one with `/mascot`.',
};
