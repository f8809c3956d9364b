import { COLOURS } from '../../../discord/card.ts';
import { escapeMarkdown } from '../../../discord/markdown.ts';
import type { Button, Message } from '../../../discord/message.ts';
import { LOG_NAMES } from '../log/spelling.ts';
import { type Report, sum } from '../log/tally.ts';
import { chartPicture } from './chart.ts';
import { reportFigures, reportNotes, reportTable } from './sections.ts';
import type { ReportText } from './text/index.ts';

/** With the longest names in the widest tie, a larger table would pass an embed's 6,000 characters. */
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

/** `nickname` is left out for an attached file, which is not kept and so cannot be downloaded. */
export function reportCard(text: ReportText, report: Report, nickname?: string): Message {
  const { title, tableKey, moreMatchups, download } = text;
  const table = reportTable(text, report, TABLE_SIZE);
  const leftOut = report.matchups.length - table.flatMap(({ lines }) => lines).length;
  const downloadButton = (detail: string): Button => ({
    id: { command: 'report', action: 'download', detail },
    label: download,
    emoji: '📥',
  });
  return {
    embeds: [
      {
        color: COLOURS.info,
        author: nickname === undefined ? undefined : { name: nickname },
        title,
        description: reportFigures(text, report)
          .map(
            ([label, value, aside]) =>
              `${label}: **${/^[−\d.,%]+$/.test(value) ? value : escapeMarkdown(value)}**${aside ? ` (${aside})` : ''}`,
          )
          .join('\n'),
        fields: [
          ...table.map(({ heading, lines }) => ({
            name: escapeMarkdown(heading),
            value: lines.map(escapeMarkdown).map(keepScoreWhole).join('\n'),
            inline: true,
          })),
          ...reportNotes(text, report).map(({ heading, lines }) => ({
            name: `⚠️ ${heading}`,
            value: lines.join('\n'),
          })),
        ],
        footer: { text: leftOut > 0 ? `${tableKey}. ${moreMatchups(leftOut)}` : tableKey },
      },
    ],
    rows: nickname === undefined ? [] : [[downloadButton(nickname)]],
    picture: () => chart(text, report),
  };
}
