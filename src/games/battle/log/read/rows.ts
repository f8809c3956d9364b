import { setImmediate } from 'node:timers/promises';
import { HERO_IDS, MONSTER_IDS } from '../../rules/classes.ts';
import { LogEntry } from '../entry.ts';
import { COLUMNS, LOG_NAMES, LOST, WON } from '../words.ts';
import { isDate, readDate } from './dates.ts';
import { type Fields, splitFields } from './fields.ts';
import {
  ASSIGNMENT_LAYOUT,
  type Header,
  isEmpty,
  isWide,
  type Layout,
  layoutByPosition,
  readHeader,
  type Source,
  sourceAt,
} from './layout.ts';
import { isTooLong, readLines } from './lines.ts';
import { readName, readResult, readRounds } from './values.ts';

export type SkipReason = 'tooLong' | 'notText' | 'columns' | 'result' | 'rounds' | 'noBattle';
export type Warning = 'date' | 'name' | 'extra';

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

export type Row = (BattleRow | { readonly line: number; readonly skipped: SkipReason }) & {
  /** The columns that may hold this battle's rounds, if nothing says which one does. */
  readonly doubt?: Source[];
};

const HEROES: (string | null)[] = HERO_IDS.map((id) => LOG_NAMES[id]);
const MONSTERS: (string | null)[] = MONSTER_IDS.map((id) => LOG_NAMES[id]);
/** The assignment's example, with or without a final `;`. Such rows skip csv-parse, which halves a report's time. */
const ASSIGNMENT_FORMAT = new RegExp(
  `^(\\d\\d/\\d\\d/\\d{4});(${HEROES.join('|')});(${WON}|${LOST});(${MONSTERS.join('|')});([1-9]\\d{0,3});?$`,
);

const MAX_TITLE_LINES = 5;
/** An empty row of a spreadsheet is blank too, and so are Markdown's code fences and the rule in its tables. */
const BLANK = /^(?:```\w*|[\s\p{Control};,|":-]*)$/u;
/** Accents that were encoded twice leave controls of the upper range, so those are text. */
const BINARY = /[^\P{Control}\t\u0080-\u009f]/u;
/** What a spreadsheet's sums have in place of a date or a class, or beside one. */
const TOTALS = /\b(?:(?:sub)?tota(?:l|is)|soma|sum|m\S{1,2}dia|average)\b/i;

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

/** With no header, a number beside the rounds may be the points, and so may they. */
function rivalsOfRounds(fields: Fields, { rounds }: Layout): Source[] | undefined {
  const rivals = [sourceAt([], rounds)];
  for (let at = rounds + 1; at < fields.length; at++) {
    const [before = '', field = ''] = fields.slice(at - 1);
    if (readRounds(field) !== null) rivals.push(sourceAt([], at));
    // A label after a gap begins a note beside the log, such as its total.
    else if (isEmpty(before) && !isEmpty(field)) break;
  }
  return rivals.length > 1 ? rivals : undefined;
}

const isBattleOfAnyLayout = (fields: Fields): boolean =>
  fields.some(isResult) && fields.some((field) => isDate(field) || isClass(readName(field)));

/** Reads a log line by line, and remembers its last header. */
export class RowReader {
  #line = 0;
  #titleLinesLeft = MAX_TITLE_LINES;
  #header: Header | undefined;
  /** The line before, if it was no row and left a quote open, as a header does that has a line break in a cell. */
  #unclosed = '';

  get hasHeaderOfALog(): boolean {
    return this.#header !== undefined && !this.#header.doubt;
  }

  /** Only blank lines, headers and a title at the top give no row. */
  read(lines: readonly string[]): Row[] {
    const matches = lines.map((text) => ASSIGNMENT_FORMAT.exec(text));
    const parsed = splitFields(lines.map((text, at) => (matches[at] ? '' : text)));
    const rows: Row[] = [];
    for (const [at, text] of lines.entries()) {
      const line = ++this.#line;
      const fields = matches[at]?.slice(1) ?? parsed[at] ?? [];
      // Under a header, a final separator may stand before an empty column, so the header is tried first.
      const header = matches[at] && !text.endsWith(';') ? undefined : this.#header;
      const found = isTooLong(text) ? 'tooLong' : this.#battleIn(fields, header, matches[at] !== null);
      const row = typeof found === 'string' ? this.#reasonToSkip(text, fields, found) : found;
      if (row === undefined) continue;
      this.#titleLinesLeft = 0;
      this.#unclosed = '';
      const read = typeof row === 'string' ? { line, skipped: row } : row;
      const doubt = this.#header?.doubt;
      rows.push(doubt && isBattleOfAnyLayout(fields) ? { ...read, doubt } : read);
    }
    return rows;
  }

  /** The bot appends in the assignment's order under any header, so a row that does not fit one is read by position. */
  #battleIn(fields: Fields, header: Header | undefined, inFormat: boolean): Row | SkipReason {
    if (fields.length === 0) return 'columns';
    const underHeader = header && this.#battle(fields, header.layout, inFormat);
    // If only its rounds are not where the header puts them, its fifth column could be anything.
    if (typeof underHeader === 'object' || underHeader === 'rounds') return underHeader;
    const layout = layoutByPosition(fields);
    const byPosition = this.#battle(fields, layout, inFormat);
    if (typeof byPosition === 'string') return underHeader ?? byPosition;
    const doubt = fields.length > COLUMNS.length && rivalsOfRounds(fields, layout);
    return doubt ? { ...byPosition, doubt } : byPosition;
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
    const isUndated = dayFirst === null && monthFirst === null;
    const labels = isUndated ? fields : [fields[layout.date], hero, monster];
    if (!inFormat && TOTALS.test(labels.join())) return 'noBattle';
    if (isUndated && !isClass(hero) && !isClass(monster)) return 'noBattle';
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

  /** Why a line that is no battle is skipped. A blank line, a header or a title needs no reason. */
  #reasonToSkip(text: string, fields: Fields, reason: SkipReason): SkipReason | undefined {
    if (reason === 'tooLong') return BINARY.test(text) ? 'notText' : reason;
    if (BLANK.test(text)) return undefined;
    const mayBeTitle = this.#titleLinesLeft > 0 && !BINARY.test(text) && !looksLikeBattle(text);
    const whole = this.#unclosed && mayBeTitle ? `${this.#unclosed} ${text}` : text;
    const [cells = []] = whole === text ? [fields] : splitFields([whole]);
    this.#unclosed = whole.split('"').length % 2 === 0 ? whole : '';
    const header = readHeader(cells, mayBeTitle && (!this.#header || whole !== text));
    if (header) this.#header = header;
    else if (mayBeTitle) this.#titleLinesLeft--;
    else return BINARY.test(text) ? 'notText' : reason;
    return undefined;
  }
}

/** One record for each row of a log, a block of the file at a time. Other users are served between blocks. */
export async function* readRows(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Row[]> {
  const reader = new RowReader();
  for await (const lines of readLines(bytes)) {
    yield reader.read(lines);
    await setImmediate();
  }
}
