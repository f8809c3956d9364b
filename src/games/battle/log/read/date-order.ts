import { Notes } from './notes.ts';
import type { BattleRow, Warning } from './rows.ts';

/** The part of a report that depends on the order of day and month, under one of the two. */
class Reading {
  readonly warnings = new Notes<Warning>();
  first: BattleRow | undefined;
  last: BattleRow | undefined;

  add(row: BattleRow, dated: boolean): void {
    const warning = dated ? row.warning : 'date';
    if (warning) this.warnings.add(row.line, warning);
    if (!dated) return;
    this.first ??= row;
    this.last = row;
  }
}

export interface DatesAndWarnings {
  readonly firstDate: string | null;
  readonly lastDate: string | null;
  readonly warnings: Notes<Warning>;
}

/**
 * Any row may be the one that shows that months come first, as 2/21/2024 does, so a log is read both ways until its
 * end. Rows in the assignment's format vote apart from the rest, since the bot appends them day first to any log.
 */
export class DateOrder {
  readonly #dayFirst = new Reading();
  readonly #monthFirst = new Reading();
  /** The dates that can only be month first, less those that can only be day first. */
  readonly #votes = { inFormat: 0, others: 0 };

  add(row: BattleRow): void {
    const byDay = row.entry.date !== null;
    const byMonth = row.monthFirstDate !== null;
    if (byDay !== byMonth) this.#votes[row.inFormat ? 'inFormat' : 'others'] += byMonth ? 1 : -1;
    this.#dayFirst.add(row, byDay);
    this.#monthFirst.add(row, byDay || byMonth);
  }

  get result(): DatesAndWarnings {
    const { inFormat, others } = this.#votes;
    const { first, last, warnings } = inFormat > 0 || others > 0 ? this.#monthFirst : this.#dayFirst;
    const dateOf = (row: BattleRow | undefined): string | null => {
      if (!row) return null;
      const monthFirst = (row.inFormat ? inFormat : others || inFormat) > 0;
      return (monthFirst ? row.monthFirstDate : null) ?? row.entry.date ?? row.monthFirstDate;
    };
    return { firstDate: dateOf(first), lastDate: dateOf(last), warnings };
  }
}
