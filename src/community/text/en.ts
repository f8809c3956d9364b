import { labels } from '../../discord/definitions.ts';
import { english } from '../../text/format.ts';

const { number, count } = english;

export const en = {
  format: english,
  commands: labels({
    leaderboard: ['leaderboard', "See this server's top ten"],
    'leaderboard game': ['game', 'Which game'],
    help: ['help', 'The games, their rules, and a button to start each'],
    privacy: ['privacy', 'Take or erase what is stored about you'],
    'privacy export': ['export', 'Get a private copy of all that is stored about you'],
    'privacy delete': ['delete', 'Erase all that is stored about you'],
  }),
  help: {
    footer: '/leaderboard shows who is best. /privacy shows or erases what is stored about you.',
  },
  boards: {
    points: (score: number): string => count(score, 'point', 'points'),
    empty: 'Nobody is on this board yet. First place is yours for the taking!',
    unplaced: 'You are not on this board yet.',
    ownBests: 'Your bests',
    none: 'nothing yet',
    newBest: (old: number): string => `🏆 **New best!** It was ${number(old)}`,
  },
  privacy: {
    exported: 'Here is all that I have stored about you.',
    nothing: 'I have nothing stored about you.',
    question: '**This erases, for good:**',
    savedGames: (games: number): string => `${count(games, 'saved game', 'saved games')}, open or finished`,
    results: (results: number): string => count(results, 'leaderboard result', 'leaderboard results'),
    remains: 'Messages already posted remain. `/privacy export` gets you a copy first.',
    confirm: 'Erase everything',
    cancel: 'Keep it',
    erased: 'Done. I have nothing stored about you now.',
    kept: 'Nothing was erased.',
  },
};
