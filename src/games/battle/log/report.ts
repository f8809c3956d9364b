import { pipeline } from 'node:stream/promises';
import { readLines } from './lines.ts';
import { readRows, type SkipReason } from './rows.ts';
import { type Note, type Report, Tally } from './tally.ts';

export class NoBattlesError extends Error {
  /** The row that tells best what the file is. Undefined when it has no rows at all. */
  readonly first: Note<SkipReason> | undefined;

  constructor({ firstSkipped }: Report) {
    super('The file holds no battle.');
    this.first = firstSkipped.find(({ reason }) => reason === 'notText') ?? firstSkipped[0];
  }
}

export function readReport(bytes: AsyncIterable<Uint8Array>): Promise<Report> {
  return pipeline(bytes, readLines, readRows, async (batches) => {
    const tally = new Tally();
    for await (const rows of batches) for (const row of rows) tally.add(row);
    const { report } = tally;
    if (report.battles === 0) throw new NoBattlesError(report);
    return report;
  });
}
