import type { Holdings } from '../../community/privacy/personal-data.ts';
import { english } from '../format.ts';

const { number, count, list } = english;

const STARTERS: Partial<Record<string, string>> = {
  pet: '/pet create',
  battle: '/battle start',
  report: '/report',
  f1: '/f1 start',
};

export const general = {
  sorry:
    'Something broke on my side, and that did not go through. Your games are safe: try again in a moment.',
  unknownAction: 'I do not know that one. `/help` shows what there is to play.',
  notYours: (command: string): string =>
    `That one belongs to somebody else. Get your own with \`${STARTERS[command] ?? '/help'}\`!`,
  busy: {
    user: 'I am still working on your last request. Ask again when it arrives.',
    all: 'I am reading several logs at the moment. Ask again in a few seconds.',
  },
  tooBigToSend:
    'That is too much for Discord to carry, even compressed. Ask whoever runs this bot for the files.',
  packed: 'Compressed to fit. Join any numbered parts in order, then unpack the `.gz` file.',
  newBest: (old: number): string => `🏆 **New best!** It was ${number(old)}`,
};

export const leaderboard = {
  games: { pet: 'Pets', battle: 'Battles', f1: 'Formula 1', daily: 'Daily race' },
  rankedBy: {
    pet: 'By best final score',
    battle: 'By wins',
    f1: 'By best score in a classic race',
    daily: 'By score, then by time. A new road opens at midnight UTC',
  },
  points: (score: number): string => count(score, 'point', 'points'),
  wins: (wins: number): string => count(wins, 'win', 'wins'),
  empty: 'Nobody is on this board yet. First place is yours for the taking!',
  unplaced: 'You are not on this board yet.',
  ownBests: 'Your bests',
  none: 'nothing yet',
};

export const privacy = {
  exported: 'Here is all that I have stored about you.',
  nothing: 'I have nothing stored about you.',
  question: ({ games, graves, nicknames, battles, scores }: Holdings): string =>
    [
      '**This erases, for good:**',
      `- ${count(games, 'saved game', 'saved games')}, open or finished`,
      `- ${count(graves, 'departed pet', 'departed pets')}`,
      `- ${count(battles, 'logged battle', 'logged battles')}`,
      `- ${count(scores, 'leaderboard result', 'leaderboard results')}`,
      ...(nicknames.length > 0 ? [`It frees ${list(nicknames)} for others to take.`] : []),
      'Messages already posted remain. `/privacy export` gets you a copy first.',
    ].join('\n'),
  confirm: 'Erase everything',
  cancel: 'Keep it',
  erased: 'Done. I have nothing stored about you now.',
  kept: 'Nothing was erased.',
};
