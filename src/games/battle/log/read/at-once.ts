// Reads a log without a stream, for the few questions that must be answered within one action.
import { readAt, withFile } from '../../../../storage/files.ts';
import { decode } from '../../../../text/decode.ts';
import { BLOCK_BYTES } from './lines.ts';
import { type BattleRow, RowReader } from './rows.ts';

export function battlesIn(bytes: Buffer): BattleRow[] {
  const rows = new RowReader().read(
    decode(bytes)
      .replaceAll('\0', '')
      .split(/\r\n?|\n/),
  );
  return rows.filter((row) => 'entry' in row);
}

/** Whether a file is a battle log at all. Its first block must show that, and one that cannot be read is none. */
export function startsWithBattles(path: string): boolean {
  try {
    return battlesIn(withFile(path, 'r', (file) => readAt(file, 0, BLOCK_BYTES))).length > 0;
  } catch {
    return false;
  }
}
