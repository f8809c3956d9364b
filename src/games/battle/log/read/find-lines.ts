import { LogEntry } from '../entry.ts';
import { type Row, readRows } from './rows.ts';

/** The row as the bot would have written it, with its date read day first and then month first. */
function readingsOf(row: Row): string[] {
  if (!('entry' in row)) return [];
  const { date, hero, won, monster, rounds } = row.entry;
  const days = [date, row.monthFirstDate].filter((day) => day !== null);
  return days.map((day) => new LogEntry(day, hero, won, monster, rounds).toCsv());
}

/** Finds rows in whatever form a spreadsheet has saved them. `wanted` says how many of each row, counting from the end. */
export async function findLastLines(
  bytes: AsyncIterable<Uint8Array>,
  wanted: ReadonlyMap<string, number>,
): Promise<Set<number>> {
  const found = new Map<string, { seen: number; lines: number[] }>();
  for await (const rows of readRows(bytes)) {
    for (const row of rows) {
      const text = readingsOf(row).find((reading) => wanted.has(reading)) ?? '';
      const count = wanted.get(text);
      if (!count) continue;
      const latest = found.get(text) ?? { seen: 0, lines: [] };
      latest.lines[latest.seen++ % count] = row.line;
      found.set(text, latest);
    }
  }
  return new Set([...found.values()].flatMap(({ lines }) => lines));
}
