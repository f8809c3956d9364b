import { readRows } from './rows.ts';

/** Finds rows in whatever form a spreadsheet has saved them. `wanted` says how many of each row, counting from the end. */
export async function findLastLines(
  bytes: AsyncIterable<Uint8Array>,
  wanted: ReadonlyMap<string, number>,
): Promise<Set<number>> {
  const found = new Map<string, { seen: number; lines: number[] }>();
  for await (const rows of readRows(bytes)) {
    for (const row of rows) {
      const text = 'entry' in row ? row.entry.toCsv() : '';
      const count = wanted.get(text);
      if (!count) continue;
      const latest = found.get(text) ?? { seen: 0, lines: [] };
      latest.lines[latest.seen++ % count] = row.line;
      found.set(text, latest);
    }
  }
  return new Set([...found.values()].flatMap(({ lines }) => lines));
}
