import { readFileSync } from 'node:fs';
import { decodeLine, encode, sniff } from './encoding.ts';
import { LogEntry } from './entry.ts';
import { splitFields } from './fields.ts';

interface StoredLine {
  /** With its line ending. */
  readonly bytes: Buffer;
  /** Its battle, if it is one, as the bot would write it. */
  readonly row: string | undefined;
}

/** Loads a whole log, to find the bot's rows in one that another program has saved in its own way. */
export function readBack(path: string): { mark: Buffer; lines: StoredLine[] } {
  const file = readFileSync(path);
  const encoding = sniff(file);
  const bom = encode('\ufeff', encoding);
  const mark = bom.subarray(0, file.subarray(0, bom.length).equals(bom) ? bom.length : 0);
  const body = file.subarray(mark.length);
  const wide = encoding !== 'utf-8';
  const text = wide ? new TextDecoder(encoding, { ignoreBOM: true }).decode(body) : body.toString('latin1');
  const lines = text.split(/(?<=\n|\r(?!\n))/).map((line) => {
    const bytes = wide ? encode(line, encoding) : Buffer.from(line, 'latin1');
    return { bytes, text: (wide ? line : decodeLine(bytes)).trimEnd() };
  });
  const fields = splitFields(lines.map((line) => line.text));
  return {
    mark,
    lines: lines.map(({ bytes }, index) => {
      const entry = LogEntry.parse(fields[index] ?? []);
      return { bytes, row: entry instanceof LogEntry ? entry.toCsv() : undefined };
    }),
  };
}

export const countRow = (path: string, row: string): number =>
  readBack(path).lines.filter((line) => line.row === row).length;
