import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReport } from '../../../../src/games/battle/log/read/report.ts';
import { readReview } from '../../../../src/games/battle/log/read/review.ts';
import { tempFolder } from '../../../support/folder.ts';

export const WIN = '05/01/2024;Bárbaro;GANHOU;Morto Vivo;12\n';
export const LOSS = '06/01/2024;Guerreiro;PERDEU;Orc;3\n';

export const row = ({
  date = '05/01/2024',
  hero = 'Paladino',
  result = 'GANHOU',
  monster = 'Kobold',
  rounds = '4',
}) => `${date};${hero};${result};${monster};${rounds}\n`;

export const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'Windows-1252': (text) => Buffer.from(text.normalize('NFC'), 'latin1'),
  'UTF-16LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

async function* chunks(bytes, sizes) {
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    yield bytes.subarray(at, (at += sizes[turn % sizes.length]));
  }
}

/** The report of some text or bytes, which arrive in chunks of these sizes, over and over. */
export const reportOf = (log, sizes = [65_536]) => readReport(chunks(Buffer.from(log), sizes));

export const reviewOf = (log) => readReview(chunks(Buffer.from(log), [65_536]));

/** A report without its word on which columns were read. */
export async function totalsOf(log, sizes?) {
  const { columnsRead, rowsInOtherColumns, ...totals } = await reportOf(log, sizes);
  return totals;
}

/** Fails as Windows does when a file is open in a program that shares it with nobody. */
export function heldByAnotherProgram() {
  throw Object.assign(new Error('EBUSY: resource busy or locked, open'), { code: 'EBUSY', syscall: 'open' });
}

export function logFile(content) {
  const path = join(tempFolder(), 'ana.csv');
  writeFileSync(path, content);
  return path;
}
