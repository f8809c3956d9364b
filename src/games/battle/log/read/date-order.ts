import type { BattleRow, Warning } from './battle-row.ts';
import { Notes } from './notes.ts';

/** The part of a report that depends on the order of day and month, under one choice of it. */
class DateReading {
  readonly dateOf: (row: BattleRow) => string | null;
  readonly warnings = new Notes<Warning>();
  first: string | null = null;
  last: string | null = null;
  #hasRisen = false;
  #hasFallen = false;

  constructor(dateOf: (row: BattleRow) => string | null) {
    this.dateOf = dateOf;
  }

  /** Whether the dates run forwards or backwards, as they do not in a sheet that was sorted by something else. */
  get isInOrder(): boolean {
    return !(this.#hasRisen && this.#hasFallen);
  }

  add(row: BattleRow): void {
    const date = this.dateOf(row);
    const warning = date === null && row.warning !== 'long' ? 'date' : row.warning;
    if (warning) this.warnings.add(row.line, warning);
    if (date === null || date === this.last) return;
    this.#hasRisen ||= date > (this.last ?? date);
    this.#hasFallen ||= date < (this.last ?? date);
    this.first ??= date;
    this.last = date;
  }
}

/**
 * Any row may be the one that shows that months come first, as 2/21/2024 does, so a log is read in every way until its
 * end. Rows in the assignment's format vote apart from the rest, since the bot appends them day first to any log.
 */
export class DateOrder {
  readonly #dayFirst = new DateReading(({ entry }) => entry.date);
  readonly #monthFirst = new DateReading(({ entry, monthFirstDate }) => monthFirstDate ?? entry.date);
  readonly #monthFirstOffFormat = new DateReading(({ entry, monthFirstDate, inFormat }) =>
    inFormat ? (entry.date ?? monthFirstDate) : (monthFirstDate ?? entry.date),
  );
  /** The dates that can only be month first, less those that can only be day first. */
  readonly #votes = { inFormat: 0, offFormat: 0 };

  add(row: BattleRow): void {
    const vote = Number(row.monthFirstDate !== null) - Number(row.entry.date !== null);
    if (row.inFormat) this.#votes.inFormat += vote;
    else this.#votes.offFormat += vote;
    this.#dayFirst.add(row);
    this.#monthFirst.add(row);
    this.#monthFirstOffFormat.add(row);
  }

  get reading(): DateReading {
    if (this.#votes.inFormat > 0) return this.#monthFirst;
    return this.#votes.offFormat > 0 ? this.#monthFirstOffFormat : this.#dayFirst;
  }
}
