import { setImmediate } from 'node:timers/promises';
import { type BattleRow, isDated, readBattle, type SkipReason } from './battle-row.ts';
import { isDate } from './dates.ts';
import { type Fields, type Line, splitLines } from './fields.ts';
import type { Header } from './header.ts';
import { Headings } from './headings.ts';
import { ASSIGNMENT_LAYOUT, type Doubt, doubtByPosition, type Layout, layoutOf } from './layout.ts';
import { isBinary, isBlank, isTooLong, readLines } from './lines.ts';
import { Summaries } from './summaries.ts';
import { isKnownClass, isResult, readName } from './values.ts';

interface SkippedRow {
  readonly line: number;
  readonly skipped: SkipReason;
}

/** A row with a doubt is a battle that cannot be read for sure, so its file gives no report. */
export type Row = (BattleRow | SkippedRow) & { readonly doubt?: Doubt };

const skip = (line: Line, reason: SkipReason): SkippedRow => ({ line: line.number, skipped: reason });

const isBattleOfAnyLayout = (fields: Fields): boolean =>
  fields.some(isResult) && fields.some((field) => isDate(field) || isKnownClass(readName(field)));

/** Decides what each line of a log is, in the light of the lines above it. */
export class RowReader {
  readonly #headings = new Headings();
  readonly #summaries = new Summaries();
  #linesRead = 0;
  #header: Header | undefined;
  /** That of the last battle. With no header, it shows where a line that is no battle would have its date. */
  #lastLayout = ASSIGNMENT_LAYOUT;

  /** Reads the next lines. Only blank lines, headers and a title at the top give no row. */
  read(texts: readonly string[]): Row[] {
    const rows: Row[] = [];
    for (const line of splitLines(texts, this.#linesRead + 1)) {
      const row = this.#readLine(line);
      if (!row) continue;
      this.#headings.leaveTop();
      rows.push(row);
    }
    this.#linesRead += texts.length;
    return rows;
  }

  #readLine(line: Line): Row | undefined {
    if (isTooLong(line.text)) return skip(line, isBinary(line.text) ? 'notText' : 'tooLong');
    const header = this.#header;
    const layout = layoutOf(line, header?.layout) ?? header?.layout ?? this.#lastLayout;
    const battle = readBattle(line, layout, header);
    if (typeof battle === 'string') return this.#readOtherLine(line, layout, battle);
    if (this.#summaries.take(line, layout)) return skip(line, 'noBattle');

    this.#lastLayout = layout;
    if (isDated(battle)) this.#summaries.passDatedBattle();
    const doubt = header?.doubt ?? doubtByPosition(line.fields, layout);
    return doubt ? { ...battle, doubt } : battle;
  }

  #readOtherLine(line: Line, layout: Layout, reason: SkipReason): Row | undefined {
    if (isBlank(line.text) || this.#takeHeading(line)) return undefined;
    const isText = !isBinary(line.text);
    if (isText && this.#summaries.take(line, layout)) return skip(line, 'noBattle');
    const row = skip(line, isText ? reason : 'notText');
    // A header that leaves the rounds in doubt does no harm until a battle stands under it.
    const doubt = this.#header?.doubt;
    return doubt && isBattleOfAnyLayout(line.fields) ? { ...row, doubt } : row;
  }

  /** Takes a title or a header, which it follows from here on, and leaves any other line. */
  #takeHeading(line: Line): boolean {
    const heading = this.#headings.read(line);
    if (heading === undefined) return false;
    if (heading === 'title') return true;
    if (!heading.namesDate) this.#summaries.begin();
    // A table of sums has a header too, but the battles that are added below the table do not follow it.
    const headsSums = this.#summaries.isUnderWay && heading.layout.date < 0;
    if (!headsSums) this.#header = heading;
    return true;
  }
}

/** One record for each row of a log, a block of the file at a time. Other users are served between blocks. */
export async function* readRows(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Row[]> {
  const reader = new RowReader();
  for await (const lines of readLines(bytes)) {
    yield reader.read(lines);
    await setImmediate();
  }
}
