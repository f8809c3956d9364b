import { LogEntry } from '../entry.ts';
import { type BattleRow, isDated } from './battle-row.ts';
import { Notes } from './notes.ts';
import { isImpossible } from './odds.ts';
import { readTally } from './report.ts';
import type { Report } from './tally.ts';
import { HERO_NAMES, MONSTER_NAMES } from './values.ts';

/** One row as the file has it, and the same battle as the assignment would write it. */
export interface Correction {
  readonly line: number;
  readonly written: string;
  readonly corrected: string;
}

/** A report with what a teacher and a student look for. These keys are a public interface too. */
export interface Review extends Report {
  /** Rows that count, but are not written as the assignment's example is. */
  readonly offFormat: number;
  /** Rows that end in fewer rounds than the rules allow. */
  readonly impossible: number;
  /** The lines of the first few of each. */
  readonly firstOffFormat: number[];
  readonly firstImpossible: number[];
  /** Of the first row that is off the format, and has a date, a known hero and a known monster. */
  readonly correction: Correction | null;
}

const MOST_CHARACTERS_SHOWN = 160;

/** Spaces at either end, any other kind of space, an accent apart from its letter, and whatever could steer a terminal. */
const UNSEEN = /^ | $|(?! )[\p{Separator}\p{Other}\p{Mark}\p{Default_Ignorable_Code_Point}]/gu;

const asEscape = (unit: string): string =>
  unit === '\t' ? '\\t' : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A row must not look the same as its correction, so what cannot be seen is spelt out as a program would write it. */
function shown(text: string): string {
  const characters = Array.from(text.replace(UNSEEN, (unseen) => unseen.split('').map(asEscape).join('')));
  const ending = characters.length > MOST_CHARACTERS_SHOWN ? '…' : '';
  return characters.slice(0, MOST_CHARACTERS_SHOWN).join('') + ending;
}

const canBeCorrected = (row: BattleRow): boolean =>
  isDated(row) && HERO_NAMES.includes(row.entry.hero) && MONSTER_NAMES.includes(row.entry.monster);

function correctionOf({ line, text, entry }: BattleRow, date: string | null): Correction {
  const corrected = new LogEntry(date, entry.hero, entry.won, entry.monster, entry.rounds);
  return { line, written: shown(text), corrected: corrected.toCsv().trimEnd() };
}

export async function readReview(bytes: AsyncIterable<Uint8Array>): Promise<Review> {
  const [offFormat, impossible] = [new Notes<void>(), new Notes<void>()];
  // A row with "2/21/2024" can be corrected only if months turn out to come first, so a second one is kept in reserve.
  let first: BattleRow | undefined;
  let firstByDay: BattleRow | undefined;
  const tally = await readTally(bytes, (row) => {
    if (isImpossible(row.entry)) impossible.add(row.line);
    if (row.inFormat && row.entry.date !== null) return;
    offFormat.add(row.line);
    if (firstByDay || !canBeCorrected(row)) return;
    first ??= row;
    if (row.entry.date !== null) firstByDay = row;
  });
  const example = first && tally.dateOf(first) !== null ? first : firstByDay;
  return {
    ...tally.report,
    offFormat: offFormat.count,
    impossible: impossible.count,
    firstOffFormat: offFormat.first.map(({ line }) => line),
    firstImpossible: impossible.first.map(({ line }) => line),
    correction: example ? correctionOf(example, tally.dateOf(example)) : null,
  };
}
