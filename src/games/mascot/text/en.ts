import { labels } from '../../../discord/labels.ts';
import { english } from '../../../text/format.ts';
import { HOURS_BETWEEN_OWN_TURNS, HOURS_BETWEEN_TURNS } from '../limits.ts';

const { number, count, list } = english;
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
  whose: "This server's mascot",
  welcome: `It belongs to all of you. Its turns are at least ${anyone} apart, and nothing happens to it in between.`,
  firstTurn: '⏰ Anyone may take its first turn now.',
  lastTurnBy: (name: string): string => `🤝 ${name} took its last turn.`,
  nextTurn: (when: string): string => `⏰ The next falls due ${when}.`,
  dueNow: '⏰ The next is due now.',
  tooSoon: (when: string): string => `The mascot is resting. Its next turn falls due ${when}.`,
  othersFirst: (when: string): string =>
    `You took its last turn, so the others go first. You may take another ${when}.`,
  raisedBy: (carers: string[]): string => `🤝 Raised by ${list(carers)}`,
  firstScore: "🏆 This server's first mascot sets the mark to beat.",
  newBest: (old: number): string => `🏆 **The server's new best!** It was ${number(old)}`,
  best: (best: number): string => `The server's best stays at ${number(best)}`,
  morning: {
    waiting: (name: string): string =>
      `🐾 ${name}, the server's mascot, is waiting for its turn: \`/mascot\`.`,
    died: ({ name, age, score }: { name: string; age: number; score: number }): string =>
      `🪦 ${name}, the server's mascot, died at age ${age} with ${count(score, 'point', 'points')}. Meet the next one: \`/mascot\`.`,
  },
  again: 'Adopt the next mascot',
  none: 'This server has no mascot. Adopt one with `/mascot`.',
};
