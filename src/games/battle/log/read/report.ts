import { pipeline } from 'node:stream/promises';
import type { Source } from './layout.ts';
import { type Note, Notes } from './notes.ts';
import { isImpossible } from './odds.ts';
import { type BattleRow, readRows, type SkipReason } from './rows.ts';
import { type Report, Tally } from './tally.ts';

export class RoundsInDoubtError extends Error {
  readonly line: number;
  readonly columns: Source[];

  constructor(line: number, columns: Source[]) {
    super('Nothing says which column holds the rounds.');
    this.line = line;
    this.columns = columns;
  }
}

export class NoBattlesError extends Error {
  /** The row that tells best what the file is. Undefined when it has no rows at all. */
  readonly first: Note<SkipReason> | undefined;

  constructor({ firstSkipped }: Report) {
    super('The file holds no battle.');
    this.first = firstSkipped.find(({ reason }) => reason === 'notText') ?? firstSkipped[0];
  }
}

export function readReport(
  bytes: AsyncIterable<Uint8Array>,
  onBattle?: (row: BattleRow) => void,
): Promise<Report> {
  return pipeline(readRows(bytes), async (batches) => {
    const tally = new Tally();
    for await (const rows of batches) {
      for (const row of rows) {
        if (row.doubt) throw new RoundsInDoubtError(row.line, row.doubt);
        tally.add(row);
        if ('entry' in row) onBattle?.(row);
      }
    }
    const { report } = tally;
    if (report.battles === 0) throw new NoBattlesError(report);
    return report;
  });
}

/** A report with what a teacher looks for. These keys are a public interface too. */
export interface Review extends Report {
  /** Rows that count, but are not written as the assignment's example is. */
  readonly offFormat: number;
  /** Rows that end in fewer rounds than the rules allow. */
  readonly impossible: number;
  /** The lines of the first few of each. */
  readonly firstOffFormat: number[];
  readonly firstImpossible: number[];
}

export async function readReview(bytes: AsyncIterable<Uint8Array>): Promise<Review> {
  const [offFormat, impossible] = [new Notes<void>(), new Notes<void>()];
  const report = await readReport(bytes, ({ line, entry, inFormat }) => {
    if (!inFormat || entry.date === null) offFormat.add(line);
    if (isImpossible(entry)) impossible.add(line);
  });
  return {
    ...report,
    offFormat: offFormat.count,
    impossible: impossible.count,
    firstOffFormat: offFormat.first.map(({ line }) => line),
    firstImpossible: impossible.first.map(({ line }) => line),
  };
}
