import { COLOURS } from '../../../discord/card.ts';
import { detailsButton } from '../../../discord/details.ts';
import { escapeMarkdown } from '../../../discord/markdown.ts';
import type { Button, Message } from '../../../discord/message.ts';
import type { Language } from '../../../text/languages.ts';
import type { Correction, Review } from '../log/read/review.ts';
import { type Report, sum } from '../log/read/tally.ts';
import { COLUMNS, LOG_NAMES } from '../log/words.ts';
import { chartPicture } from './chart.ts';
import {
  type Figure,
  reportColumns,
  reportFigures,
  reportNotes,
  reportTable,
  reviewFindings,
} from './sections.ts';
import { type ReportText, reportText } from './text/index.ts';

/** Enough for the three known classes of each side and one more. A table of every pair could outgrow an embed. */
const TABLE_SIZE = 4;

/** A phone would break "1–1" after its dash, but not between word joiners. */
const keepScoreWhole = (line: string): string => line.replace(/–(?=[\d\\.,]+$)/, '\u2060–\u2060');

function chart(text: ReportText, { periods, matchups, firstDate, lastDate }: Report): Buffer {
  const date = (day: string | null): string => (day === null ? '' : text.format.date(day));
  const { wins, losses } = text.labels;
  return chartPicture({
    periods,
    matchup: (hero, monster) =>
      sum(matchups.filter((each) => each.hero === LOG_NAMES[hero] && each.monster === LOG_NAMES[monster])),
    labels: { wins, losses, first: date(firstDate), last: date(lastDate), classes: text.classes },
  });
}

function figureLine([label, value, aside]: Figure): string {
  const isNumber = /^[−\d.,%]+$/.test(value);
  return `${label}: **${isNumber ? value : escapeMarkdown(value)}**${aside ? ` (${aside})` : ''}`;
}

/** The card says which columns were read and how many rows were in doubt. Its details give the names and reasons. */
function cautions(text: ReportText, report: Report): string[] {
  const [first, ...later] = report.columnsRead;
  const columns = COLUMNS.flatMap((column) => first?.[column]?.column ?? []);
  const doubts = reportNotes(text, report).map(({ heading }) => heading);
  return [
    ...(first ? [`-# ${text.columns.inShort(columns, later.length > 0)}`] : []),
    ...(doubts.length > 0 ? [`-# ⚠️ ${doubts.join(', ')}`] : []),
  ];
}

/** Whose log a report is of, or the id under which an attached one is held. */
type Subject = { readonly nickname: string; readonly isOwn: boolean } | { readonly attachedId: string };

function buttons(language: Language, subject: Subject): Button[] {
  if ('attachedId' in subject) return [detailsButton('report', subject.attachedId, language)];
  const id = { command: 'report', action: 'download', detail: subject.nickname };
  const download = { id, label: reportText[language].download, emoji: '📥' };
  return [...(subject.isOwn ? [download] : []), detailsButton('report', subject.nickname, language)];
}

export function reportCard(language: Language, report: Report, subject: Subject): Message {
  const text = reportText[language];
  const { mostPlayed, mostFaced, points, battles, wins, expectedWins } = reportFigures(text, report);
  // Where the expected wins cover only some of the battles, they need the explanation that the details give.
  const [, , onlySome] = expectedWins;
  const lines = [[mostPlayed], [mostFaced], [points, battles], onlySome ? [wins] : [wins, expectedWins]];
  return {
    embeds: [
      {
        color: COLOURS.info,
        author: { name: 'nickname' in subject ? text.titleOf(subject.nickname) : text.title },
        description: [
          ...lines.map((figures) => figures.map(figureLine).join(' · ')),
          ...cautions(text, report),
        ].join('\n'),
      },
    ],
    rows: [buttons(language, subject)],
    picture: { description: text.chart, draw: () => chart(text, report) },
  };
}

/** A code block keeps the spaces of a row. A space of no width after each backtick keeps the row from closing the block. */
const inCodeBlock = ({ written, corrected }: Correction): string[] => [
  '```',
  written.replaceAll('`', '`\u200b'),
  corrected,
  '```',
];

/** A review quotes a row of its file, so it is only for the user who attached that file. */
export function reportDetails(language: Language, report: Report | Review): Message {
  const text = reportText[language];
  const findings = 'offFormat' in report ? reviewFindings(text, report, inCodeBlock) : [];
  const { wins, expectedWins, losses, winRate, meanRounds, bestStreak } = reportFigures(text, report);
  const table = reportTable(text, report, TABLE_SIZE);
  const leftOut = report.matchups.length - table.flatMap(({ lines }) => lines).length;
  const tableKey = leftOut > 0 ? `${text.tableKey}. ${text.moreMatchups(leftOut)}.` : `${text.tableKey}:`;
  return {
    embeds: [
      {
        color: COLOURS.info,
        description: [
          ...[wins, expectedWins, losses, winRate, meanRounds, bestStreak].map(figureLine),
          '',
          tableKey,
        ].join('\n'),
        fields: [
          ...table.map(({ heading, lines }) => ({
            name: escapeMarkdown(heading),
            value: lines.map(escapeMarkdown).map(keepScoreWhole).join('\n'),
            inline: true,
          })),
          ...reportColumns(text, report).map(({ heading, lines }) => ({
            name: heading,
            value: lines.map(escapeMarkdown).join('\n'),
          })),
          ...[...reportNotes(text, report), ...findings].map(({ heading, lines }) => ({
            name: `⚠️ ${heading}`,
            value: lines.join('\n'),
          })),
        ],
      },
    ],
  };
}
