// The words of a report, with no markup, for both its card and the command line.

import { chanceOf } from '../log/odds.ts';
import type { NoBattlesError } from '../log/report.ts';
import { classOf } from '../log/spelling.ts';
import { battlesIn, type Matchup, OTHER, type Report, rank, sum, UNNAMED } from '../log/tally.ts';
import type { ReportText } from './text/index.ts';

export interface Section {
  readonly heading: string;
  readonly lines: string[];
}

export function className(text: ReportText, name: string): string {
  if (name === OTHER) return text.other;
  if (name === UNNAMED) return text.unnamed;
  const id = classOf(name);
  return id ? text.classes[id] : name;
}

/** The expected wins leave unknown classes out, so they say what they can be compared with when that is not all. */
function knownBattles(text: ReportText, { matchups, battles }: Report): string | undefined {
  const known = sum(matchups.filter((each) => chanceOf(each) !== undefined));
  return battlesIn(known) < battles ? text.knownBattles(known.wins, battlesIn(known)) : undefined;
}

export function reportFigures(
  text: ReportText,
  report: Report,
): [label: string, value: string, aside?: string][] {
  const { labels } = text;
  const { number, percent, list } = text.format;
  const names = (all: string[]): string => list(all.map((name) => className(text, name)));
  return [
    [labels.mostPlayed, names(report.mostPlayedHeroes)],
    [labels.mostFaced, names(report.mostFacedMonsters)],
    [labels.points, number(report.points)],
    [labels.battles, number(report.battles)],
    [labels.wins, number(report.wins)],
    [labels.expectedWins, number(report.expectedWins), knownBattles(text, report)],
    [labels.losses, number(report.losses)],
    [labels.winRate, percent(report.winRate)],
    [labels.meanRounds, number(report.meanRounds)],
    [labels.bestStreak, number(report.bestStreak)],
  ];
}

/** A section for each hero and a line for each monster that it met, the busiest `limit` of each. */
export function reportTable(
  text: ReportText,
  { matchups }: Report,
  limit = Number.POSITIVE_INFINITY,
): Section[] {
  const { number } = text.format;
  const line = ({ monster, wins, losses }: Matchup): string =>
    `${className(text, monster)} ${number(wins)}–${number(losses)}`;
  return rank(matchups, 'hero')
    .slice(0, limit)
    .map(([hero]) => {
      const met = matchups.filter((each) => each.hero === hero).sort((a, b) => battlesIn(b) - battlesIn(a));
      return { heading: className(text, hero), lines: met.slice(0, limit).map(line) };
    });
}

export function reportNotes(words: ReportText, report: Report): Section[] {
  return [
    { heading: words.skipped(report.skipped), notes: report.firstSkipped },
    { heading: words.warned(report.warnings), notes: report.firstWarnings },
  ]
    .filter(({ notes }) => notes.length > 0)
    .map(({ heading, notes }) => ({
      heading,
      lines: notes.map(({ line, reason }) => words.note(line, words.reasons[reason])),
    }));
}

export function whyNoBattles(words: ReportText, { first }: NoBattlesError): string {
  if (!first) return words.empty;
  if (first.reason === 'notText') return words.notText;
  return words.unreadable(words.note(first.line, words.reasons[first.reason]));
}
