// The part of the database's fourth migration that needs the logs themselves.
import { readFileSync, statSync } from 'node:fs';
import iconv from 'iconv-lite';
import type { Database } from '../../../storage/database.ts';
import { encodingOf } from '../../../text/decode.ts';
import { LogEntry } from './entry.ts';
import { Logs, overwrite } from './logs.ts';
import { battleRowsIn, kindOfBytes } from './read/at-once.ts';

/** The last lines that read as these rows. A date is read month first only for a row that was not found without that. */
function findLines(bytes: Buffer, rows: string[]): Set<number> {
  const missing = new Map<string, number>();
  for (const row of rows) missing.set(row, (missing.get(row) ?? 0) + 1);
  const found = new Set<number>();
  const battles = battleRowsIn(bytes).reverse();
  for (const isMonthFirst of [false, true]) {
    for (const { line, entry, monthFirstDate } of battles) {
      if (found.size === rows.length) return found;
      const { date, hero, won, monster, rounds } = entry;
      const row = new LogEntry(isMonthFirst ? monthFirstDate : date, hero, won, monster, rounds).toCsv();
      const count = missing.get(row);
      if (!count || found.has(line)) continue;
      missing.set(row, count - 1);
      found.add(line);
    }
  }
  return found;
}

function withoutLines(bytes: Buffer, unwanted: Set<number>): Buffer {
  // Latin-1 gives each byte a letter of its own, so every other line comes back exactly as it was.
  const [encoding = 'latin1'] = /^UTF-16.*/.exec(encodingOf(bytes)) ?? [];
  const lines = iconv.decode(bytes, encoding).split(/(?<=\n|\r(?!\n))/);
  const kept = lines.filter((_, index) => !unwanted.has(index + 1));
  return iconv.encode(kept.join(''), encoding, { addBOM: encoding !== 'latin1' && kept.length > 0 });
}

/** Makes the copy of each log that was there before the bot's first row, from the lines that are not the bot's. */
export function copyInheritedLogs(database: Database, folder: string): void {
  const logs = new Logs(database, folder);
  const inherited = `SELECT key, nickname FROM nicknames
    WHERE (SELECT position FROM log_rows WHERE key = nicknames.key ORDER BY id LIMIT 1) > 0`;
  const appended = 'SELECT text FROM log_rows WHERE key = ? AND position IS NOT NULL';
  for (const { key, nickname } of database.all<{ key: string; nickname: string }>(inherited)) {
    const path = logs.pathOf(nickname);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    const bytes = readFileSync(path);
    const rows = database.all<{ text: string }>(appended, key).map(({ text }) => text);
    const original = withoutLines(bytes, findLines(bytes, rows));
    // A file that was never a log is the host's own. Its claimer's rows stay in the database, and in their export.
    if (kindOfBytes(original) === 'other') overwrite(path, original);
    else if (original.length > 0) database.run('INSERT INTO inherited_logs VALUES (?, ?)', key, original);
  }
}
