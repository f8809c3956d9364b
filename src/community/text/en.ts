import { labels } from '../../discord/labels.ts';
import { english } from '../../text/format.ts';
import type { Winners } from '../boards/board.ts';
import { CHAMPIONSHIP_POINTS } from '../boards/championship.ts';

const { number, count } = english;
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const en = {
  format: english,
  commands: labels({
    leaderboard: ['leaderboard', "See this server's top ten"],
    'leaderboard game': ['game', 'Which game'],
    'leaderboard period': ['period', 'Which day or month'],
    profile: ['profile', 'See what somebody has done in this server'],
    'profile user': ['user', 'Whose profile. Leave it out for your own'],
    help: ['help', 'The games, their rules, and a button to start each'],
    privacy: ['privacy', 'Take or erase what is stored about you'],
    'privacy export': ['export', 'Get a private copy of all that is stored about you'],
    'privacy delete': ['delete', 'Erase all that is stored about you'],
    arcade: ['arcade', "Set up and moderate this server's arcade"],
    'arcade ban': ['ban', "Keep somebody out of this server's games and off its boards"],
    'arcade ban user': ['user', 'Whom to ban'],
    'arcade unban': ['unban', 'Let somebody back in, with all their results'],
    'arcade unban user': ['user', 'Whom to let back in'],
    'arcade disable': ['disable', 'Turn a game off in this server. Nothing of it is lost'],
    'arcade disable game': ['game', 'Which game to turn off'],
    'arcade enable': ['enable', 'Turn a game back on in this server'],
    'arcade enable game': ['game', 'Which game to turn back on'],
  }),
  formerPlayer: 'a former player',
  more: (players: number): string => `${number(players)} more`,
  help: {
    title: 'What shall we play?',
    boards: '`/leaderboard` and `/profile` show who is best.',
    privacy: '`/privacy` shows or erases your data.',
    home: '`/arcade home` sets a channel for daily news.',
    noEmbeds: 'Only buttons? Turn on “Show embeds” in Settings.',
    allOff: 'A moderator has turned every game off in this server.',
    rules: 'Read the exact rules of…',
  },
  boards: {
    periods: {
      today: 'Today',
      yesterday: 'Yesterday',
      month: 'This month',
      'last-month': 'Last month',
      all: 'All time',
    },
    points: (score: number): string => count(score, 'point', 'points'),
    byPoints: `Each finished day gives its top ten ${CHAMPIONSHIP_POINTS.join(', ')} points`,
    open: {
      empty: 'Nobody is on this board yet. First place is there for the taking!',
      unplaced: (name: string): string => `${name} has no place here yet.`,
    },
    closed: {
      empty: 'Nobody is on this board.',
      unplaced: (name: string): string => `${name} has no place here.`,
    },
    dayInOvertime: (when: string): string => `⏳ This day is still open. Closing time: ${when}`,
    monthInOvertime: (when: string): string => `⏳ Its last day is still open. Closing time: ${when}`,
    champion: ({ names, isShared }: Winners): string =>
      `👑 Last month's ${isShared ? 'winners' : 'winner'}: ${names}`,
    unrankedToday: 'Not ranked: an account that was erased plays unranked until midnight.',
    ownBests: 'Personal bests',
    none: 'no result',
    newBest: (old: number): string => `🏆 **New best!** It was ${number(old)}`,
  },
  profile: {
    here: 'In this server',
    everywhere: 'Everywhere',
    nothing: 'No results yet. `/help` has a button for each game.',
    unplaced: 'Has played, but is not on a board yet.',
    best: 'best score',
    rating: (rating: string): string => `rating **${rating}**`,
    place: (place: number): string =>
      `${number(place)}${ORDINAL_ENDINGS[ordinals.select(place)] ?? 'th'} place`,
    championship: "This month's championship",
    monthsOf: (months: string, year: string): string => `${months} ${year}`,
    champion: (months: string): string => `👑 Champion: **${months}**`,
    trophies: (earned: number, all: number): string => `Trophies ${earned}/${all}`,
    goals: 'Trophies still to win',
    noGoals: 'None. They have all been won!',
    newTrophy: (emoji: string, name: string): string => `${emoji} Trophy: **${name}**`,
    onlyOwn: 'Outside a server you can see only your own profile. Ask again in a server that you share.',
  },
  moderation: {
    youAreBanned:
      'A moderator has banned you from the games in this server. `/help` and `/privacy` still work.',
    banned: (name: string): string =>
      `${name} is banned from the games in this server, and is off its boards. \`/arcade unban\` lets them back in, with all their results.`,
    alreadyBanned: (name: string): string => `${name} is already banned here.`,
    unbanned: (name: string): string => `${name} can play here again, and their results count again.`,
    notBanned: (name: string): string => `${name} is not banned here.`,
    notYourself: 'You could not undo a ban on yourself, so ask another moderator.',
    notABot: 'Bots do not play, so there is nothing to ban.',
    gameIsOff: 'A moderator has turned that game off in this server. `/help` shows what there is to play.',
    disabled: (game: string): string =>
      `**${game}** is off in this server. Nothing of it is lost, and \`/arcade enable\` turns it back on.`,
    enabled: (game: string): string => `**${game}** is on in this server.`,
  },
  privacy: {
    exported: 'Here is all that I have stored about you.',
    nothing: 'I have nothing stored about you.',
    onlyBans:
      "I have nothing stored about you now, except for a server's ban, which only its moderators can lift.",
    question: '**This erases, for good:**',
    savedGames: (games: number): string => `${count(games, 'saved game', 'saved games')}, open or finished`,
    results: (results: number): string => count(results, 'leaderboard result', 'leaderboard results'),
    trophies: (trophies: number): string => count(trophies, 'trophy', 'trophies'),
    names: (places: number): string => `Your name in ${count(places, 'place', 'places')} where you played`,
    remains:
      "Messages already posted remain, and so does any server's ban. You will play unranked until midnight. Until 00:15 I keep only a keyed hash of your id. `/privacy export` gets you a copy first.",
    backups: (days: number): string =>
      `My backups hold your data for about ${count(days, 'day', 'days')} more, and restoring one erases it again.`,
    changed: 'Nothing was erased yet, because this list has changed since you asked.',
    confirm: 'Erase everything',
    cancel: 'Keep it',
    erased: 'Done. I have nothing stored about you now.',
    setAside:
      'But whoever runs this bot had changed a log of your battles, so I set it aside for them instead of deleting it. It may still hold your rows, and no player can read it.',
    marked: 'You play unranked until midnight, and until 00:15 I keep only a keyed hash of your id.',
    unfinished:
      'Your erasure has begun, but I cannot finish it right now. I will keep trying until all of it is gone, even after a restart. You need do nothing more.',
    kept: 'Nothing was erased.',
  },
};
