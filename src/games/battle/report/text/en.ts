import { labels } from '../../../../discord/labels.ts';
import { english } from '../../../../text/format.ts';
import { MOST_LIKELY_ROUNDS } from '../../log/read/battle-row.ts';
import { MAX_LINE_BYTES } from '../../log/read/lines.ts';
import { MAX_ROUNDS } from '../../log/read/values.ts';
import { battleText } from '../../text/index.ts';

const { number, count, list } = english;

export const en = {
  format: english,
  commands: labels({
    report: ['report', 'Sum up a battle log'],
    'report nickname': ['nickname', 'Whose log. Leave it out for your own'],
    'report file': ['file', 'A CSV log of your own, which is read privately and not kept'],
  }),
  classes: battleText.en.classes,
  title: 'Battle report',
  titleOf: (nickname: string): string => `Battles of ${nickname}`,
  labels: {
    mostPlayed: 'Most played hero',
    mostFaced: 'Most faced monster',
    points: 'Total points',
    battles: 'Battles',
    wins: 'Wins',
    expectedWins: 'Expected wins',
    losses: 'Losses',
    winRate: 'Win rate',
    meanRounds: 'Mean rounds',
    bestStreak: 'Best winning streak',
  },
  knownBattles: (wins: number, battles: number): string =>
    `beside ${count(wins, 'win', 'wins')} in ${count(battles, 'battle', 'battles')} between known classes`,
  noOrder: 'unknown, as the dates are out of order',
  other: 'other',
  unnamed: 'no name',
  chart: "A chart of wins and losses over time, above each hero's win rate against each monster.",
  tableKey: 'Wins–losses of each hero against each monster',
  moreMatchups: (more: number): string => `${count(more, 'rarer matchup is', 'rarer matchups are')} left out`,
  columns: {
    inShort: (columns: number[], changeLater: boolean): string =>
      `Columns read: ${columns.join(', ')}${changeLater ? ', and others further on' : ''}`,
    heading: (line: number): string => `Columns read, from line ${number(line)}`,
    labels: { date: 'Date', hero: 'Hero', result: 'Result', monster: 'Monster', rounds: 'Rounds' },
    numbered: (column: number): string => `column ${number(column)}`,
    missing: 'not found',
    others: (rows: number): string =>
      `${count(rows, 'later row was', 'later rows were')} read from yet other columns`,
  },
  skipped: (rows: number): string => `${count(rows, 'row', 'rows')} skipped`,
  warned: (rows: number): string => `${count(rows, 'row', 'rows')} counted with a warning`,
  note: (line: number, reason: string): string => `Line ${number(line)}: ${reason}`,
  reasons: {
    tooLong: `it is over ${MAX_LINE_BYTES / 1024} KiB long`,
    notText: 'it is not text',
    columns: 'it lacks five columns (date, hero, result, monster, rounds) split by ";", ",", "|" or tabs',
    result: 'its result column holds no result, such as GANHOU or PERDEU',
    rounds: `its rounds column holds no whole number from 1 to ${number(MAX_ROUNDS)}`,
    noBattle: 'it looks like a summary, as it has no date or has a word such as Total',
    long: `over ${MOST_LIKELY_ROUNDS} rounds is unlikely, so the column that was read may be the points`,
    date: 'its date cannot be read',
    name: 'its hero or monster has no name',
    extra: 'its extra columns were ignored',
  },
  inDoubt: {
    rounds: (line: number, columns: string[]): string =>
      `Line ${number(line)} is a battle, but I cannot tell which column holds its rounds.${columns.length > 0 ? ` I am in doubt about ${list(columns)}.` : ''} In a header above the battles, call the right one Rodadas, and give the others names that do not mean rounds.`,
    result: (line: number, columns: string[]): string =>
      `Line ${number(line)} is a battle, but it has more than one result: ${list(columns)}. Name the columns in a header above the battles: Data, Herói, Resultado, Monstro and Rodadas.`,
  },
  offFormat: (rows: number): string =>
    `${count(rows, 'row is', 'rows are')} not written as the assignment's example is`,
  impossible: (rows: number): string =>
    `${count(rows, 'row ends', 'rows end')} in fewer rounds than the rules allow`,
  lines: (first: number[], all: number): string =>
    `${all === 1 ? 'Line' : 'Lines'} ${list([...first.map(number), ...(all > first.length ? ['others'] : [])])}`,
  correction: (line: number): string => `Line ${number(line)} as it is, and then as it should be:`,
  empty: 'That file has no battles: it is empty, or no line has a date, hero, result, monster and rounds.',
  notText: 'That file is not text. If it is a spreadsheet, save it as CSV and try again.',
  unreadable: (note: string): string => `No row of that file is a battle. ${note}.`,
  inUse: 'Another program has that log open, and will not let me read it. Try again once it is closed there.',
  download: 'Download CSV',
  terminal: {
    ask: 'Nickname: ',
    noTarget: 'Give a nickname, or the path of a log.',
    noLogs: (folders: string): string => `There is no .csv file anywhere in ${folders}.`,
    leftOut: (path: string): string => `Left out, because it gives no .csv file: ${path}`,
    wildcard: (target: string): string =>
      `No file is called "${target}". Give the folder that holds the logs, in place of a wildcard.`,
    headings: {
      file: 'File',
      battles: 'Battles',
      wins: 'Wins',
      expectedWins: 'Expected',
      points: 'Points',
      mostPlayedHeroes: 'Hero',
      mostFacedMonsters: 'Monster',
      skipped: 'Skipped',
      warnings: 'Warnings',
      offFormat: 'Off format',
      impossible: 'Impossible',
    },
    notFound: (target: string, folder: string): string =>
      `"${target}" is neither a file nor a nickname with a log in ${folder} or its playground folder.`,
    unreadable: (target: string, cause: string): string => `${target} cannot be read: ${cause}`,
  },
  noLog: (nickname: string): string =>
    `I have no log for ${nickname} that I can show here. Check the spelling, or finish a battle.`,
  onlyOwnRows: 'You can download only the battles that you have fought yourself. `/report` has yours.',
  attachAgain: 'I do not keep attached files. Attach it again to see its details.',
  noNickname:
    'You have not finished a battle yet. Fight one with `/battle start`, or give a nickname or a file.',
  both: 'Give a nickname or a file, not both.',
  tooBig: (mebibytes: number): string =>
    `That file is over ${mebibytes} MiB. Split it, and send one part at a time.`,
  notFetched: 'I could not fetch that file from Discord. Attach it again.',
};
