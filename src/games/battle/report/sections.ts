// The words of a report, with no markup, for both its card and the command line.

import { hasCode } from '../../../errors.ts';
import type { Source } from '../log/read/layout.ts';
import { chanceOf } from '../log/read/odds.ts';
import { ColumnInDoubtError, NoBattlesError } from '../log/read/report.ts';
import type { Correction, Review } from '../log/read/review.ts';
import { classOf } from '../log/read/spelling.ts';
import { battlesIn, type Matchup, OTHER, type Report, rank, sum, UNNAMED } from '../log/read/tally.ts';
import { COLUMNS } from '../log/words.ts';
import type { ReportText } from './text/index.ts';

/** More would not fit in a message. */
const MOST_COLUMNS_NAMED = 8;

export type Figure = readonly [label: string, value: string, aside?: string];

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

export function reportFigures(text: ReportText, report: Report): Record<keyof ReportText['labels'], Figure> {
  const { labels } = text;
  const { number, percent, list } = text.format;
  const names = (all: string[]): string => list(all.map((name) => className(text, name)));
  return {
    mostPlayed: [labels.mostPlayed, names(report.mostPlayedHeroes)],
    mostFaced: [labels.mostFaced, names(report.mostFacedMonsters)],
    points: [labels.points, number(report.points)],
    battles: [labels.battles, number(report.battles)],
    wins: [labels.wins, number(report.wins)],
    expectedWins: [labels.expectedWins, number(report.expectedWins), knownBattles(text, report)],
    losses: [labels.losses, number(report.losses)],
    winRate: [labels.winRate, percent(report.winRate)],
    meanRounds: [labels.meanRounds, number(report.meanRounds)],
    bestStreak: [labels.bestStreak, report.bestStreak === null ? text.noOrder : number(report.bestStreak)],
  };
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

/** What a teacher and a student look for, with the lines of the first few rows of each kind. */
export function reviewFindings(
  text: ReportText,
  review: Review,
  layOutRows: (correction: Correction) => string[],
): Section[] {
  const { offFormat, impossible, correction } = review;
  const example = correction ? [text.correction(correction.line), ...layOutRows(correction)] : [];
  const sections: Section[] = [];
  if (offFormat > 0) {
    const lines = [text.lines(review.firstOffFormat, offFormat), ...example];
    sections.push({ heading: text.offFormat(offFormat), lines });
  }
  if (impossible > 0) {
    const lines = [text.lines(review.firstImpossible, impossible)];
    sections.push({ heading: text.impossible(impossible), lines });
  }
  return sections;
}

const columnName = (text: ReportText['columns'], { column, name }: Source): string =>
  text.numbered(column) + (name && ` (${name})`);

/** A section for each way in which columns were chosen, and none for a file that has only the five. */
export function reportColumns({ columns: text }: ReportText, report: Report): Section[] {
  const sections = report.columnsRead.map((choice) => ({
    heading: text.heading(choice.line),
    lines: COLUMNS.map((column) => {
      const source = choice[column];
      return `${text.labels[column]}: ${source ? columnName(text, source) : text.missing}`;
    }),
  }));
  if (report.rowsInOtherColumns > 0) sections.at(-1)?.lines.push(text.others(report.rowsInOtherColumns));
  return sections;
}

/** Why a file gives no report, or nothing for any other error. `quote` is applied to the file's own words. */
export function whyUnreadable(
  words: ReportText,
  error: unknown,
  quote = (name: string): string => name,
): string | undefined {
  // On Windows, a program can hold a file and share it with nobody.
  if (hasCode(error, 'EBUSY')) return words.inUse;
  if (error instanceof ColumnInDoubtError) {
    const columns = error.columns.slice(0, MOST_COLUMNS_NAMED);
    const names = columns.map(({ column, name }) => columnName(words.columns, { column, name: quote(name) }));
    return words.inDoubt[error.about](error.line, names);
  }
  if (!(error instanceof NoBattlesError)) return undefined;
  const { first } = error;
  if (!first) return words.empty;
  if (first.reason === 'notText') return words.notText;
  return words.unreadable(words.note(first.line, words.reasons[first.reason]));
}
