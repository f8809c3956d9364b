import { labels } from '../../../discord/labels.ts';
import { english } from '../../../text/format.ts';
import { MOST_EMPTY_NIGHTS, MOST_FORBIDDEN_POSTS } from '../homes.ts';

const { number, count } = english;

export const en = {
  format: english,
  commands: labels({
    'arcade home': ['home', "Make this channel the arcade's home, with a post each morning"],
    'arcade home hour': ['hour', "The hour of the morning's post, from 0 to 23. It is 9 at first"],
    'arcade home language': ['language', 'The language of posts and shared cards. It is yours at first'],
    'arcade night': ['night', 'Hold a game night in the home channel every week'],
    'arcade night day': ['day', 'Which day of the week'],
    'arcade night hour': ['hour', 'The hour at which it begins, from 0 to 23'],
    'arcade night role': ['role', 'A role to ping when it begins'],
    'arcade quiet': ['quiet', 'Stop all posts, and forget the home channel, the game night and the language'],
    'arcade status': ['status', 'See these settings, and how the bot is doing'],
  }),
  weekdays: {
    monday: 'Monday',
    tuesday: 'Tuesday',
    wednesday: 'Wednesday',
    thursday: 'Thursday',
    friday: 'Friday',
    saturday: 'Saturday',
    sunday: 'Sunday',
  },
  welcome: {
    title: 'The arcade is open!',
    words:
      "There is a new road every day, and one try each. Drive today's, and tomorrow's podium will be posted here.",
    wordsWithoutPosts: '`/help` shows what there is to play.',
    sign: 'A sign that says Fliperama, framed in light bulbs, under a night sky.',
  },
  settings: {
    noHome:
      'This server has no home channel, so I never post unasked. Send `/arcade home` in a channel to set one.',
    home: (channel: string, language: string): string => `🏠 The home channel is ${channel}, in ${language}.`,
    morning: (time: string): string =>
      `📅 The next morning's post is due ${time}, if somebody scored the day before.`,
    noPosts:
      '📅 The races are turned off, so there is no morning post and no game night until `/arcade enable` turns them on.',
    noNight: '🏁 There is no game night. `/arcade night` sets one.',
    night: (time: string): string => `🏁 The next game night is ${time}.`,
    pings: (role: string): string => `It pings ${role}.`,
    stopped: `🏁 Game night has stopped, because nobody drove in the last ${MOST_EMPTY_NIGHTS}. \`/arcade night\` starts it again.`,
    zone: (zone: string): string =>
      `-# Hours are in the host's time zone, ${zone}. The host can change it with \`TZ\`.`,
    refused: (time: string): string => `⚠️ Discord refused a post ${time}.`,
    unanswered: (time: string): string =>
      `⚠️ A post was lost ${time}, because it did not get through to Discord within two minutes.`,
    channelGone: (time: string): string =>
      `⚠️ I forgot the home and its settings ${time}, because its channel had been deleted.`,
    keptRefusing: (time: string): string =>
      `⚠️ I forgot the home and its settings ${time}, because Discord refused ${MOST_FORBIDDEN_POSTS} posts in a row.`,
  },
  reason: (words: string, numbers: string): string => `Discord's reason: ${words} (${numbers}).`,
  noReason: 'none given',
  permissions:
    'Allow me **View Channel**, **Send Messages** (in a thread, **Send Messages in Threads**), **Embed Links** and **Attach Files** in that channel.',
  noEmbedLinks: 'Without **Embed Links**, Discord would drop the cards from my posts.',
  cannotPost: 'I could not post in this channel, so nothing was changed.',
  invite: (url: string): string => `If I am not in the member list, [add me to the server](<${url}>) first.`,
  unreachable: 'Discord did not take my post, so nothing was changed. Try again in a few minutes.',
  homeFirst: 'Game night needs a home channel. Send `/arcade home` in one first.',
  notEveryone: 'Game night never pings everyone. Choose a role that members can opt into, or leave it out.',
  notMentionable:
    'I could not ping that role. Turn on **Allow anyone to @mention this role** in its settings, or choose another.',
  quiet: 'I will post nothing more. The home channel, the game night and the language are forgotten.',
  status: {
    gamesOff: (games: string): string => `🚫 Turned off here: ${games}.`,
    bans: 'Banned here',
    versions: (bot: string, node: string): string => `Fliperama ${bot} on Node ${node}`,
    running: (hours: number, mebibytes: number): string =>
      `Up for ${count(hours, 'hour', 'hours')}, using ${number(mebibytes)} MiB`,
    backup: (date: string): string => `Last good backup: ${date}`,
    noBackupYet: 'Last good backup: none yet',
    backupsOff: 'Backups: turned off',
    zone: (zone: string): string => `Time zone: ${zone}`,
    clockUnknown: "Clock: not yet compared with Discord's",
    clockAhead: (seconds: number): string => `Clock: ${number(seconds)} s ahead of Discord's`,
    clockBehind: (seconds: number): string => `Clock: ${number(seconds)} s behind Discord's`,
    lastHour: '**In about the last hour**',
    noAnswers: 'Answers: none',
    answers: (answers: number, medianMs: number, slowestMs: number): string =>
      `Answers: ${number(answers)}, median ${number(medianMs)} ms, slowest ${number(slowestMs)} ms`,
    refusals: (counts: string): string => `Refused writes, by status: ${counts}`,
    limits: (counts: string): string => `Rate limits, by scope: ${counts}`,
    none: 'none',
  },
};
