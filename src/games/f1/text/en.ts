import type { Winners } from '../../../community/boards/board.ts';
import { CHAMPIONSHIP_POINTS } from '../../../community/boards/championship.ts';
import { labels } from '../../../discord/labels.ts';
import { english } from '../../../text/format.ts';
import * as RULES from '../rules/constants.ts';

const { number, count } = english;

export const en = {
  format: english,
  commands: labels({
    f1: ['f1', 'Dodge the traffic in a Formula 1 race'],
    'f1 start': ['start', 'Start a race'],
    'f1 start mode': ['mode', 'How to race. Leave it out for a classic race'],
    'f1 gp': ['gp', 'Open a Grand Prix for everyone in this channel'],
  }),
  help: {
    title: 'Formula 1',
    summary: 'Dodge the traffic, alone or together.',
    start: 'Race',
    rules: [
      'You are the `##` car. Steer through the gaps: `/f1 start`.',
      `- The road moves ${RULES.ROWS_PER_TICK[1]} rows a tick, or ${RULES.ROWS_PER_TICK[2]} at speed 2. Go takes a tick at once.`,
      `- Each car passed scores ${RULES.POINTS_PER_OPPONENT}, and every ${number(RULES.POINTS_PER_CREDIT)} points earn a credit.`,
      `- A crash, sideways too, takes one of your ${RULES.STARTING_LIVES} lives, or else a credit. With neither, the race is over.`,
      `- In a classic race the gaps lie further apart after every ${RULES.OPPONENTS_PER_LEVEL} cars. Step by step has no clock, and is not ranked.`,
      `- A classic race can be paused ${RULES.CLASSIC_PAUSES} times.`,
    ],
    sprints: {
      title: 'Daily race and Grand Prix',
      rules: [
        `Everybody drives the same road in private, with one try of ${RULES.SPRINT_TICKS} moves. There is no clock.`,
        `- A coin, \`$\`, scores ${RULES.POINTS_PER_COIN}. Speed 2 passes twice the cars, but leaves only one lane change between two waves.`,
        '- The higher score wins, and equal scores share a place.',
        `- The daily race has a new road each day. Its winner gets ${CHAMPIONSHIP_POINTS[0]} points towards the month's championship, and the next nine get fewer.`,
        '- `/f1 gp` opens a Grand Prix. If three or more drivers score, it gives the same points on a board of its own.',
      ],
    },
  },
  boards: {
    f1: { name: 'Formula 1', rankedBy: 'By best score in a classic race', best: 'best classic race' },
    daily: { name: 'Daily race', rankedBy: 'By score. A new road opens at midnight' },
    gp: {
      name: 'Grand Prix',
      rankedBy: `By points from each Grand Prix in which ${RULES.LEAST_SCORERS} or more scored`,
      periodsRankedBy: `By points from each player's first ${RULES.GRANDS_PRIX_A_DAY} Grands Prix of a day`,
    },
  },
  trophies: {
    'f1-spotless': {
      name: 'Spotless',
      goal: `Finish a daily race or a Grand Prix with no crash, and ${RULES.SPOTLESS_PERCENT}% of the best possible`,
    },
    'f1-streak': { name: 'On fire', goal: `Score in the daily race ${RULES.STREAK_GOAL} days in a row` },
    'f1-endurance': { name: 'Endurance', goal: `Score ${number(RULES.ENDURANCE_SCORE)} in a classic race` },
  },
  holdings: {
    daily: 'Your streak and your latest finish in the daily race',
    grandPrixes: (races: number): string => `Your part in ${count(races, 'Grand Prix', 'Grands Prix')}`,
  },
  titles: {
    classic: 'Classic race',
    step: 'Step by step',
    daily: 'Daily race',
    dailyPractice: 'Daily race · Practice',
    practice: 'Practice',
    grandPrix: 'Grand Prix',
  },
  labels: { score: 'Score', lives: 'Lives', credits: 'Credits', speed: 'Speed' },
  controls: { left: 'Left', go: 'Go', right: 'Right', speed: 'Speed', pause: 'Pause', stop: 'Stop' },
  buttons: {
    resume: 'Resume',
    again: 'Race again',
    practice: 'Practice road',
    todaysRoad: "Today's road",
    driveToday: "Drive today's road",
    share: 'Share',
  },
  stakes: {
    rankedHere: '**Ranked:** your one try today, for this server.',
    rankedElsewhere: '**Ranked:** your one try today. It counts in the server where you opened it.',
    rankedAlone: "**Ranked:** your one try today. It counts for your streak, but on no server's board.",
    dailyPractice: "**Not ranked:** today's try is spent. This is the same road.",
    practice: '**Not ranked:** a fresh road, which spends no try.',
    grandPrix: '**Ranked:** your one try in this Grand Prix.',
  },
  sprint: {
    howToDrive: [
      `You are \`##\`, with ${RULES.SPRINT_TICKS} moves and no clock. Steer or **Go** straight, and the cars come down.`,
      `A car scores ${RULES.POINTS_PER_OPPONENT} and a \`$\` ${RULES.POINTS_PER_COIN}. **Speed** 2 passes twice the cars, and costs no move.`,
    ].join('\n'),
    movesBeforeCars: (moves: number): string => `↔️ **${count(moves, 'move', 'moves')}** before the cars`,
    alongside: '⛔ Cars alongside: press **Go**',
    wrecked: '🔧 Press **Go** to drive on',
    movesToFlag: (moves: number): string => `🏁 ${count(moves, 'move', 'moves')} to the flag`,
    bestPossible: (best: number, percent: number): string =>
      `${percent === 100 ? '💎' : '🎯'} Best possible ${number(best)} · you got **${percent}%**`,
    noTrySpent: '🛑 You stopped before your first move, so you keep your try.',
    stripKey: '🟪\u00a0clean at speed 2 · 🟩\u00a0clean · 🟥\u00a0crashed · ⬛\u00a0not reached',
  },
  // The line under the track is no wider than the track, so that a phone does not wrap it and move the buttons.
  status: {
    opening: 'You are `##`. Dodge the cars!',
    slow: '🐢 Slow link: press to drive',
    unsaved: '⚠️ Not saved yet. Retrying…',
  },
  news: {
    coinTaken: `💰 **Coin!** +${RULES.POINTS_PER_COIN}`,
    creditEarned: '🪙 **NEW CREDIT!** 🪙',
    lifeLost: '💥 **CRASH!** One life lost',
    creditLost: '💥 **CRASH!** One credit spent',
    noPausesLeft: '⛔ **No pauses left.** Drive on!',
  },
  pausedWith: (pauses: number): string => `⏸️ **Paused.** ${count(pauses, 'pause', 'pauses')} left`,
  ends: {
    crashed: '💥 **Game Over**',
    stopped: '🛑 **Game Over:** you stopped',
    timedOut: '⌛ **Time ran out**',
    finished: '🏁 **You reached the flag!**',
  },
  nextCredit: (score: number): string => `Next credit at ${number(score)}`,
  unranked: 'This run is not ranked',
  streak: (days: number): string => `🔥 Streak **${number(days)}**`,
  serverStreak: (days: number): string => `🔥 Server streak: **${count(days, 'day', 'days')}**`,
  nextWinner: 'You?',
  pictures: {
    podium: 'The first drivers on a podium, in their racing cars, under chequered flags.',
    welcome: 'A racing car on top of a podium, whose step reads “You?”',
  },
  chase: {
    place: (place: number, drivers: number): string => `Place **${number(place)}** of ${number(drivers)}`,
    leading: 'nobody is ahead',
    behind: (gap: string, rival: string): string => `${gap} behind ${rival}`,
    best: (score: number): string => `Personal best ${number(score)}`,
  },
  recap: {
    title: (date: string): string => `Yesterday's podium · ${date}`,
    too: (names: string): string => `${names} too`,
    alsoDrove: (names: string): string => `Also drove: ${names}`,
    sharedTitle: (winners: number): string => `${number(winners)} winners yesterday!`,
    monthTitle: (month: string): string => `The championship of ${month}`,
    leader: ({ names, isShared, score }: Winners): string =>
      `👑 ${names} ${isShared ? 'lead' : 'leads'} the month with ${count(score, 'point', 'points')}`,
    champion: ({ names, score }: Winners): string =>
      `👑 ${names} won the month with ${count(score, 'point', 'points')}!`,
  },
  grandPrix: {
    nightTitle: 'Game night: Grand Prix',
    buttons: {
      join: 'Join',
      drive: 'My race',
      standings: 'Standings',
      close: 'Close entry',
      gp: 'Next Grand Prix',
    },
    entry: (deadline: string): string =>
      `One road, one try each, ${RULES.SPRINT_TICKS} moves. Join, and drive in private at your own pace. End of entry: ${deadline}.`,
    racing: (deadline: string): string =>
      `Entry is closed, and the podium comes when everybody has finished. Time limit: ${deadline}.`,
    winner: ({ names }: Winners): string => `🏆 **${names}** wins!`,
    sharedWin: (winners: number): string => `🏆 Photo finish: **${number(winners)} winners!**`,
    announcement: ({ names, isShared, score }: Winners): string =>
      `🏆 **${names}** ${isShared ? 'win the Grand Prix together,' : 'wins the Grand Prix'} with ${count(score, 'point', 'points')}!`,
    cupLeader: ({ names, isShared, score }: Winners): string =>
      `👑 ${names} ${isShared ? 'lead' : 'leads'} the day's cup with ${count(score, 'point', 'points')}`,
    noPoints: `A race counts for the cup when ${RULES.LEAST_SCORERS} or more score.`,
    noWinner: 'Nobody scored, so the trophy waits for the next race.',
    onTheGrid: 'on the grid',
    more: (drivers: number): string => `… and ${number(drivers)} more`,
    openedBy: (name: string): string => `Opened by ${name}`,
    moved: '🏁 This Grand Prix has a newer card, which keeps its standings.',
    soFar: 'So far',
    final: 'Final',
    withdrew: '🛑 You have left this Grand Prix, and its entry is closed.',
    missed: '⌛ The Grand Prix ended before you started. `/f1 gp` opens the next one.',
    seeTheCard: "The Grand Prix's card has the latest standings.",
    serversOnly:
      'A Grand Prix works only in a server that has added me. Here you can drive the daily race: `/f1 start`.',
    inAnother: 'You have not joined: this is your race in another Grand Prix. Finish or stop it first.',
    oneTry: 'You have had your one try in this Grand Prix. Its card has the standings.',
    tooLate: 'Entry to this Grand Prix is closed. After its podium, `/f1 gp` opens the next.',
    openerOnly:
      'Only whoever opened this Grand Prix, or a member with Manage Server, can close its entry early.',
    moderatorsOnly: 'Only a member with Manage Server can close entry early on game night.',
    erasedToday:
      'An account that was erased plays unranked until midnight, so it cannot join a Grand Prix today.',
    forgotten: 'That Grand Prix is long over. Open a new one with `/f1 gp`.',
  },
  crash: '💥 **CRASH!**',
  stillOpen: '↩️ This race is still open.',
  newDay: '📅 A new day has begun, and this is its road.',
  stopItFirst: (asked: string): string => `**${asked}** has to wait: finish or stop this race first.`,
  moved: '↩️ This message is no longer in play. See the newer one.',
  outdated: (name: string): string =>
    `↩️ That press was for an earlier race, so it did nothing. ${name} has none of its kind open.`,
  justStarted: 'Your race has just started, in the new message.',
  alreadyShared: 'You have shared that result already.',
  tooOldToShare: 'Only your latest ranked daily race can be shared.',
  cannotShare: 'This server makes all my answers private, so sharing cannot work here.',
  none: 'You are not in a race. Start one with `/f1 start`.',
};
