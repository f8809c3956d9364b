import { fieldReader } from './clean-field.ts';
import { isDate } from './dates.ts';
import { type Fields, isEmpty, type Line, splitLoosely } from './fields.ts';
import type { Layout } from './layout.ts';
import { TOTAL_WORD } from './spelling.ts';

const MENTIONS_TOTAL = new RegExp(`(?<!\\p{Letter})(?:${TOTAL_WORD})(?!\\p{Letter})`, 'iu');
const IS_TOTAL = new RegExp(`^(?:grand )?(?:${TOTAL_WORD})(?: geral)?:?$`, 'iu');

const isTotal = fieldReader((text) => IS_TOTAL.test(text));

/** Beside a date, a name that only holds such a word is a name, as "Aranha Média" is. */
function speaksOfTotal(cells: Fields, layout: Layout): boolean {
  const date = cells[layout.date] ?? '';
  if (!isDate(date)) return MENTIONS_TOTAL.test(cells.join());
  const first = cells.find((cell) => !isEmpty(cell));
  // Dates with a time never repeat, so `isTotal` is spared from remembering them.
  const labels = [first === date ? '' : first, cells[layout.hero], cells[layout.monster]];
  return MENTIONS_TOTAL.test(date) || labels.some((label = '') => isTotal(label));
}

const isLabel = fieldReader((text) => /\p{Letter}/u.test(text) && !/\d/.test(text));

/**
 * Tells a spreadsheet's sums from its battles. One kind has a word for a total. The other begins below a dated battle,
 * with a label in place of a date, and goes on until the next dated battle.
 */
export class Summaries {
  #section: 'no date yet' | 'battles' | 'summary' = 'no date yet';

  get isUnderWay(): boolean {
    return this.#section === 'summary';
  }

  /** A log may have no dates at all, so above its first dated battle this does nothing. */
  begin(): void {
    if (this.#section === 'battles') this.#section = 'summary';
  }

  passDatedBattle(): void {
    this.#section = 'battles';
  }

  /** Takes a line that is part of a summary, which may begin one, and leaves any other. */
  take({ text, fields, inFormat }: Line, layout: Layout): boolean {
    if (inFormat) return false;
    const cells = fields.length > 0 ? fields : splitLoosely(text);
    const date = cells[layout.date] ?? '';
    const isUndated = !isDate(date);
    if (isUndated && isLabel(date)) this.begin();
    return (isUndated && this.isUnderWay) || speaksOfTotal(cells, layout);
  }
}
