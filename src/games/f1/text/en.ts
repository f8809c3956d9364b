import type { Winners } from '../../../community/boards/board.ts';
import { labels } from '../../../discord/labels.ts';
import { english } from '../../../text/format.ts';
import * as LIMITS from '../limits.ts';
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
    summary: 'Dodge the traffic in real time.',
    start: 'Race',
    rules: [
      'You are the `##` car. Steer through the gaps: `/f1 start`.',
      `- The road moves ${RULES.ROWS_PER_TICK[1]} rows a tick, or ${RULES.ROWS_PER_TICK[2]} at speed 2. Go takes a tick at once.`,
      `- Each car passed scores ${RULES.POINTS_PER_OPPONENT}, and every ${number(RULES.POINTS_PER_CREDIT)} points earn a credit.`,
      `- A crash, sideways too, takes one of your ${RULES.STARTING_LIVES} lives, or else a credit. With neither, the race is over.`,
      `- In a classic race the gaps lie further apart after every ${RULES.OPPONENTS_PER_LEVEL} cars. Step by step has no clock, and is not ranked.`,
      `- A classic race can be paused ${RULES.CLASSIC_PAUSES} times.`,
    ],
  },
  boards: {
    f1: { name: 'Formula 1', rankedBy: 'By best score in a classic race', best: 'best classic race' },
    daily: { name: 'Daily race', rankedBy: 'By score. A new road opens at midnight' },
    gp: {
      name: 'Grand Prix',
      rankedBy: `By points from each Grand Prix in which ${LIMITS.LEAST_SCORERS} or more scored`,
      periodsRankedBy: `By points from each player's first ${LIMITS.GRANDS_PRIX_A_DAY} Grands Prix of a day`,
    },
  },
  trophies: {
    'f1-spotless': {
      name: 'Spotless',
      goal: 'Get the best possible score in a ranked daily race or a Grand Prix',
    },
    'f1-streak': { name: 'On fire', goal: `Score in the daily race ${LIMITS.STREAK_GOAL} days in a row` },
    'f1-endurance': { name: 'Endurance', goal: `Score ${number(LIMITS.ENDURANCE_SCORE)} in a classic race` },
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
    practice: 'Practice',
    todaysRoad: "Today's road",
    driveToday: "Drive today's road",
    share: 'Share',
  },
  stakes: {
    rankedHere: '**Ranked:** your one try today, for this server.',
    rankedElsewhere: '**Ranked** in the server where you opened it.',
    rankedAlone: '**Ranked** for your streak, but in no server.',
    dailyPractice: "**Not ranked:** today's try is spent.",
    practice: '**Not ranked:** a fresh road, to learn on.',
    grandPrix: '**Ranked:** your one try in this Grand Prix.',
  },
  // The line under the track is no wider than the track, so that a phone does not wrap it and move the buttons.
  status: {
    opening: 'You are `##`. Dodge the cars!',
    slow: '🐢 Slow link: press to drive',
    unsaved: '⚠️ Not saved yet. Retrying…',
  },
  news: {
    creditEarned: '🪙 **NEW CREDIT!** 🪙',
    lifeLost: '💥 **CRASH!** One life lost',
    creditLost: '💥 **CRASH!** One credit spent',
    noPausesLeft: '⛔ **No pauses left.** Drive on!',
  },
  pausedWith: (pauses: number): string => `⏸️ **Paused.** ${count(pauses, 'pause', 'pauses')} left`,
  ends: {
    crashed: '💥 **Game Over**',
    stopped: '🛑 **Game Over:** you stopped',
  },
  nextCredit: (score: number): string => `Next credit at ${number(score)}`,
  unranked: 'This run is not ranked',
  streak: (days: number): string => `🔥 Streak **${number(days)}**`,
  longestStreak: (days: number): string => `Longest **${number(days)}**`,
  nextRoad: (time: string): string => `Next road ${time}`,
  newRoadIsOpen: 'A new road is open',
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
    lastChampion: ({ names }: Winners, month: string): string => `🏆 ${names} won ${month}!`,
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
      `One road to puzzle out, with one try each. Join, and drive it in private. End of entry: ${deadline}.`,
    racing: (deadline: string): string =>
      `Entry is closed, and the podium comes when everybody has finished. Time limit: ${deadline}.`,
    onHold: '⏸️ Formula 1 is turned off in this server, so this Grand Prix waits until it is back on.',
    flagToCome: (minutes: number): string => `⏱️ The flag falls ${minutes} min after entry closes.`,
    flagOnHold: '⏸️ The flag waits: its server has F1 off.',
    flag: (time: string): string => `⏱️ The flag falls ${time}.`,
    winner: ({ names }: Winners): string => `🏆 **${names}** wins!`,
    sharedWin: (winners: number): string => `🏆 Photo finish: **${number(winners)} winners!**`,
    announcement: ({ names, isShared, score }: Winners): string =>
      `🏆 **${names}** ${isShared ? 'win the Grand Prix together,' : 'wins the Grand Prix'} with ${count(score, 'point', 'points')}!`,
    cupLeader: ({ names, isShared, score }: Winners): string =>
      `👑 ${names} ${isShared ? 'lead' : 'leads'} the day's cup with ${count(score, 'point', 'points')}`,
    noPoints: `A race counts for the cup when ${LIMITS.LEAST_SCORERS} or more score.`,
    noWinner: 'Nobody scored, so the trophy waits for the next race.',
    onTheGrid: 'on the grid',
    more: (drivers: number): string => `… and ${number(drivers)} more`,
    openedBy: (name: string): string => `Opened by ${name}`,
    moved: '🏁 This Grand Prix has a newer card, which keeps its standings.',
    soFar: 'So far',
    final: 'Final',
    missed: '⌛ The Grand Prix ended before you started. `/f1 gp` opens the next one.',
    seeTheCard: "The Grand Prix's card has the latest standings.",
    serversOnly:
      'A Grand Prix works only in a server that has added me. Here you can drive the daily race: `/f1 start mode:Daily race`.',
    inAnother: 'You have not joined: this is your race in another Grand Prix. Finish it first.',
    oneTry: 'You have had your one try in this Grand Prix. Its card has the standings.',
    tooLate: 'Entry to this Grand Prix is closed. After its podium, `/f1 gp` opens the next.',
    openerOnly:
      'Only whoever opened this Grand Prix, or a member with Manage Server, can close its entry early.',
    moderatorsOnly: 'Only a member with Manage Server can close entry early on game night.',
    erased:
      'An account that was erased cannot join a Grand Prix that was open on that day. Try one from the next day.',
    forgotten: 'That Grand Prix is long over. Open a new one with `/f1 gp`.',
  },
  crash: '💥 **CRASH!**',
  stillOpen: '↩️ This race is still open.',
  newDay: '📅 A new day has begun, and this is its road.',
  practiceWaits: '↩️ Finish this race before you practise.',
  stopItFirst: (asked: string): string => `**${asked}** has to wait: finish or stop this race first.`,
  moved: '↩️ This message is no longer in play. See the newer one.',
  outdated: (name: string): string =>
    `↩️ That press was for an earlier race, so it did nothing. ${name} has none of its kind open.`,
  justStarted: 'Your race has just started, in the new message.',
  sharing: {
    done: 'You have shared that result already.',
    onItsWay: 'Your result is on its way. If it does not show up, press Share again.',
    tooOld: 'Only your latest ranked daily race can be shared.',
    cannot: 'This server makes all my answers private, so sharing cannot work here.',
  },
  none: 'You are not in a race. Start one with `/f1 start`.',
};
