import { isDate } from './dates.ts';
import { isEmpty, type Line, splitFields, splitLoosely } from './fields.ts';
import { type Header, namesInOneCell, readHeader } from './header.ts';
import { isBinary } from './lines.ts';
import { isKnownClass, isResult, readName } from './values.ts';

const MAX_TITLE_LINES = 5;

/** Even one that is cut short, or split by something other than a separator. */
function looksLikeBattle(text: string): boolean {
  const cells = splitLoosely(text).filter((cell) => cell.trim());
  if (cells.length > 1 && /^\W*\d/.test(text) && isDate(cells[0] ?? '')) return true;
  if (cells.length > 1 && cells.some((cell) => isResult(cell) || isKnownClass(readName(cell)))) return true;
  return /\d/.test(text) && text.split(/[^\p{Letter}\p{Mark}]+/u).some(isResult);
}

/** Reads the lines that stand above battles: a title at the top of the file, and headers anywhere. */
export class Headings {
  #titleLinesLeft = MAX_TITLE_LINES;
  #hasReadHeader = false;
  /** The line before, if it left a quote open, as a header does that has a line break in a cell. */
  #unclosed = '';

  /** Gives nothing for a line that is neither. */
  read(line: Line): Header | 'title' | undefined {
    const isAtTop = this.#titleLinesLeft > 0 && !isBinary(line.text) && !looksLikeBattle(line.text);
    const goesOn = isAtTop && this.#unclosed !== '';
    const text = goesOn ? `${this.#unclosed} ${line.text}` : line.text;
    this.#unclosed = text.split('"').length % 2 === 0 ? text : '';

    const fields = goesOn ? (splitFields([text])[0] ?? []) : line.fields;
    const isOneCell = fields.filter((field) => !isEmpty(field)).length <= 1;
    const names = (isOneCell && namesInOneCell(text)) || fields;
    // A line of hints under a header is no second header.
    const header = readHeader(names, isAtTop && (!this.#hasReadHeader || goesOn));
    this.#hasReadHeader ||= header !== undefined;
    if (header || !isAtTop) return header;
    this.#titleLinesLeft--;
    return 'title';
  }

  /** No title comes after a row. */
  leaveTop(): void {
    this.#titleLinesLeft = 0;
  }
}
