import { setImmediate } from 'node:timers/promises';
import { HERO_IDS, MONSTER_IDS } from '../rules/classes.ts';
import { isDate, readDate } from './dates.ts';
import { LogEntry } from './entry.ts';
import { type Fields, splitFields } from './fields.ts';
import {
  ASSIGNMENT_LAYOUT,
  type Header,
  isEmpty,
  isWide,
  type Layout,
  layoutByPosition,
  readHeader,
} from './layout.ts';
import { isTooLong, readLines } from './lines.ts';
import { COLUMNS, LOG_NAMES, LOST, readName, readResult, readRounds, WON } from './spelling.ts';

export type SkipReason = 'tooLong' | 'notText' | 'columns' | 'result' | 'rounds' | 'header';
export type Warning = 'date' | 'name' | 'extra' | 'position';

export interface BattleRow {
  readonly line: number;
  /** With its date read day first. Only the whole file shows whether `monthFirstDate` is the right one. */
  readonly entry: LogEntry;
  readonly monthFirstDate: string | null;
  /** Whether it looks like the assignment's example, as the bot's own rows do. */
  readonly inFormat: boolean;
  readonly warning: Exclude<Warning, 'date'> | undefined;
  /** Where its values were read, if it or its header has more than five columns. */
  readonly chosen: Layout | undefined;
}

export type Row = BattleRow | { readonly line: number; readonly skipped: SkipReason };

const HEROES: (string | null)[] = HERO_IDS.map((id) => LOG_NAMES[id]);
const MONSTERS: (string | null)[] = MONSTER_IDS.map((id) => LOG_NAMES[id]);
/** The assignment's example, with or without a final `;`. */
const FORMAT = new RegExp(
  `^(\\d\\d/\\d\\d/\\d{4});(${HEROES.join('|')});(${WON}|${LOST});(${MONSTERS.join('|')});([1-9]\\d{0,3})(;?)$`,
);

const LINES_A_BATCH = 256;
const TURN_MS = 5;
const MAX_TITLE_LINES = 5;
/** An empty row of a spreadsheet is blank too, and so are Markdown's code fences and the rule in its tables. */
const BLANK = /^(?:```\w*|[\s\p{Control};,|":-]*)$/u;
/** Accents that were encoded twice leave controls of the upper range, so those are text. */
const BINARY = /[^\P{Control}\t\u0080-\u009f]/u;

const isClass = (name: string | null): boolean => HEROES.includes(name) || MONSTERS.includes(name);
const isResult = (word: string): boolean => readResult(word) !== null;

/** Even one that is cut short, or split by something other than a separator. */
function looksLikeBattle(line: string): boolean {
  const cells = line.split(/[;,|\t]/).filter((cell) => cell.trim());
  if (cells.length > 1 && /^\W*\d/.test(line) && isDate(cells[0] ?? '')) return true;
  if (cells.length > 1 && cells.some((cell) => isResult(cell) || isClass(readName(cell)))) return true;
  return /\d/.test(line) && line.split(/[^\p{Letter}\p{Mark}]+/u).some(isResult);
}

/** Split by commas, "12,0" leaves a zero over. "1,000" may be a thousand, so it keeps its warning. */
const LEFTOVER_ZERO = /^ *00?[ "]*$/;

function hasExtraFields(fields: Fields, { start, end }: Layout): boolean {
  return fields.some(
    (field, at) => (at < start || at >= end) && !isEmpty(field) && !(at === end && LEFTOVER_ZERO.test(field)),
  );
}

/** Reads a log line by line, and remembers its last header. */
class RowReader {
  #line = 0;
  #titleLinesLeft = MAX_TITLE_LINES;
  #header: Header | undefined;

  /** Only blank lines, headers and a title at the top give no row. */
  read(text: string, split: () => Fields): Row | undefined {
    const line = ++this.#line;
    const found = isTooLong(text) ? 'tooLong' : this.#battleIn(text, split);
    const row = typeof found === 'string' ? this.#excuse(text, split(), found) : found;
    if (row === undefined) return undefined;
    this.#titleLinesLeft = 0;
    return typeof row === 'string' ? { line, skipped: row } : row;
  }

  /** The bot appends in the assignment's order under any header, so a row that does not fit one is read by position. */
  #battleIn(text: string, split: () => Fields): BattleRow | SkipReason {
    const match = FORMAT.exec(text);
    if (match && !(this.#header && match[6])) return this.#battleInFormat(match);
    const inFormat = match !== null;
    const fields = split();
    if (fields.length === 0) return 'columns';
    const underHeader = this.#header && this.#battle(fields, this.#header.layout, inFormat);
    if (typeof underHeader === 'object') return underHeader;
    const byPosition = this.#battle(fields, layoutByPosition(fields), inFormat);
    if (typeof byPosition === 'string') return underHeader ?? byPosition;
    if (underHeader !== 'rounds') return byPosition;
    return byPosition.warning ? underHeader : { ...byPosition, warning: 'position' };
  }

  /** Most rows are these, and their words need no looking up. */
  #battleInFormat({
    1: date = '',
    2: hero = '',
    3: result,
    4: monster = '',
    5: rounds,
  }: string[]): BattleRow {
    const { dayFirst, monthFirst } = readDate(date);
    const entry = new LogEntry(dayFirst, hero, result === WON, monster, Number(rounds));
    const chosen = this.#header?.isWide ? ASSIGNMENT_LAYOUT : undefined;
    return {
      line: this.#line,
      entry,
      monthFirstDate: monthFirst,
      inFormat: true,
      warning: undefined,
      chosen,
    };
  }

  #battle(fields: Fields, layout: Layout, inFormat: boolean): BattleRow | SkipReason {
    const won = readResult(fields[layout.result] ?? '');
    const rounds = readRounds(fields[layout.rounds] ?? '');
    if (won === null || rounds === null) {
      const cutShort = layout === ASSIGNMENT_LAYOUT && fields.slice(COLUMNS.length - 1).every(isEmpty);
      return cutShort ? 'columns' : won === null ? 'result' : 'rounds';
    }
    const hero = readName(fields[layout.hero] ?? '');
    const monster = readName(fields[layout.monster] ?? '');
    // Any other wrong order of columns is refused above, but this one would crown a monster as the favourite hero.
    if (MONSTERS.includes(hero) && HEROES.includes(monster))
      return this.#battle(fields, { ...layout, hero: layout.monster, monster: layout.hero }, inFormat);
    const { dayFirst, monthFirst } = readDate(fields[layout.date] ?? '');
    const extra = hasExtraFields(fields, layout) ? 'extra' : undefined;
    return {
      line: this.#line,
      entry: new LogEntry(dayFirst, hero, won, monster, rounds),
      monthFirstDate: monthFirst,
      inFormat,
      warning: hero === null || monster === null ? 'name' : extra,
      chosen: this.#header?.isWide || isWide(fields) ? layout : undefined,
    };
  }

  /** The reason to report for a line that is no battle, unless it is a line that logs may well have. */
  #excuse(text: string, fields: Fields, reason: SkipReason): SkipReason | undefined {
    if (reason === 'tooLong') return BINARY.test(text) ? 'notText' : reason;
    if (BLANK.test(text)) return undefined;
    const header = readHeader(fields);
    if (header) {
      this.#header = header;
      return header.namesRounds ? undefined : 'header';
    }
    if (BINARY.test(text)) return 'notText';
    return this.#titleLinesLeft-- > 0 && !looksLikeBattle(text) ? undefined : reason;
  }
}

/** One record for each row of a log, a batch at a time. Others are served whenever its turn is up. */
export async function* readRows(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Row[]> {
  const reader = new RowReader();
  let turnBegan = performance.now();
  for await (const lines of readLines(bytes)) {
    // A block of rows in the assignment's format is never split.
    let fields: Fields[] | undefined;
    for (let from = 0; from <= lines.length; from += LINES_A_BATCH) {
      const batch = lines.slice(from, from + LINES_A_BATCH);
      yield batch
        .map((text, at) => reader.read(text, () => (fields ??= splitFields(lines))[from + at] ?? []))
        .filter((row) => row !== undefined);
      if (performance.now() - turnBegan < TURN_MS) continue;
      await setImmediate();
      turnBegan = performance.now();
    }
  }
}
