// Reads a battle log, whatever wrote it, and sums it up. `review.ts` adds what a teacher looks for, and
// `at-once.ts` asks what a file is without a stream.
//
// A log as the bot writes it:
//
//     14/11/2023;Guerreiro;GANHOU;Orc;12
//     15/11/2023;Bárbaro;PERDEU;Kobold;3
//
//     await readReport(createReadStream(path)); // { battles: 2, points: 185, skipped: 0, … }
//
// The same battles, after another program and a spreadsheet:
//
//     Batalhas da Ana,,,,,                        a title, which gives no row
//     Date,Hero,Result,Monster,Points,Rounds      a header, which puts the rounds in column 6
//     2023-11-14,Fighter,won,orc,88,12.0          a battle
//     ,Barbaro,Derrota,Kobold,97,3                a battle, with a warning about its date
//     Both days,Fighter,won,orc,185,15            a summary, which is skipped
//
//     await readReport(createReadStream(path)); // { battles: 2, points: 185, skipped: 1, warnings: 1, … }
//
// A file passes through four stages, a block at a time, so memory does not grow with its length:
//
// 1. `lines.ts` turns bytes into lines.
// 2. `fields.ts` splits each line at its own separator.
// 3. `rows.ts` decides what each line is: a title or a header (`headings.ts`, `header.ts`), a summary (`summaries.ts`) or
//    a battle (`battle-row.ts`), whose columns `layout.ts` finds. Single fields are read by `values.ts` and `dates.ts`,
//    and the words that are known stand in `spelling.ts`.
// 4. `tally.ts` adds the rows up, with `date-order.ts` to settle whether days or months come first.
//
// Three rules hold throughout:
//
// - The column of rounds is never guessed, since the points hang on it. A file that leaves it in doubt is refused.
// - A bad line costs no other, and is never dropped in silence: the report counts it, and gives its reason.
// - The forms that are read are those in docs/log-format.md, and that list is closed. Any other gets a message.

import { pipeline } from 'node:stream/promises';
import type { BattleRow, SkipReason } from './battle-row.ts';
import type { Doubt, Source } from './layout.ts';
import type { Note } from './notes.ts';
import { readRows } from './rows.ts';
import { type Report, Tally } from './tally.ts';

export class ColumnInDoubtError extends Error {
  /** That of the first battle that cannot be read for sure. */
  readonly line: number;
  readonly about: Doubt['about'];
  readonly columns: Source[];

  constructor(line: number, { about, columns }: Doubt) {
    super(`Nothing says which column holds the ${about}.`);
    this.line = line;
    this.about = about;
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

/** Adds up a whole file, and shows each battle to `onBattle` on the way. It throws one of the two errors above. */
export function readTally(
  bytes: AsyncIterable<Uint8Array>,
  onBattle?: (row: BattleRow) => void,
): Promise<Tally> {
  return pipeline(readRows(bytes), async (batches) => {
    const tally = new Tally();
    for await (const rows of batches) {
      for (const row of rows) {
        if (row.doubt) throw new ColumnInDoubtError(row.line, row.doubt);
        tally.add(row);
        if ('entry' in row) onBattle?.(row);
      }
    }
    const { report } = tally;
    if (report.battles === 0) throw new NoBattlesError(report);
    return tally;
  });
}

export async function readReport(bytes: AsyncIterable<Uint8Array>): Promise<Report> {
  return (await readTally(bytes)).report;
}
