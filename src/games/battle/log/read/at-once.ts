// Reads a log without a stream, for the few questions that must be answered within one action.
import { hasCode } from '../../../../errors.ts';
import { readAt, withFile } from '../../../../storage/files.ts';
import { decode } from '../../../../text/decode.ts';
import type { BattleRow } from './battle-row.ts';
import { RowReader } from './rows.ts';

/** So much of a file's start must show what it is. */
const HEAD_BYTES = 8 * 1024;

/**
 * A `doubtful` log has battles whose rounds cannot be told. A `blank` file has no text, so it is nobody's work, and the bot
 * itself leaves one when a log's first append fails.
 */
export type FileKind = 'log' | 'doubtful' | 'blank' | 'other';

const linesIn = (bytes: Buffer): string[] =>
  decode(bytes)
    .replaceAll('\0', '')
    .split(/\r\n?|\n/);

export const battleRowsIn = (bytes: Buffer): BattleRow[] =>
  new RowReader().read(linesIn(bytes)).filter((row) => 'entry' in row);

function kindOfBytes(bytes: Buffer): FileKind {
  const lines = linesIn(bytes);
  const rows = new RowReader().read(lines);
  if (rows.some((row) => row.doubt)) return 'doubtful';
  if (rows.some((row) => 'entry' in row)) return 'log';
  return lines.join('').trim() === '' ? 'blank' : 'other';
}

/** A missing file is blank. One that cannot be read throws, since nothing says what it is. */
export function kindOfFile(path: string): FileKind {
  try {
    return kindOfBytes(withFile(path, 'r', (file) => readAt(file, 0, HEAD_BYTES)));
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return 'blank';
    throw error;
  }
}
