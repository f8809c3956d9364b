import { COLUMNS, type Column } from '../words.ts';
import { type Layout, type Source, sourceAt } from './layout.ts';

/** More would not fit on a card. */
const MAX_LISTED = 3;

/** Where each of the five was read, or null where none was found, and the first line that was read so. */
export type ColumnChoice = { readonly line: number } & Readonly<Record<Column, Source | null>>;

const areAlike = (a: Layout, b: Layout): boolean =>
  a === b || COLUMNS.every((column) => a[column] === b[column] && a.names[a[column]] === b.names[b[column]]);

/** Lists the ways in which a file's columns were chosen. There are several when logs have been joined or continued. */
export class ColumnsRead {
  readonly first: ColumnChoice[] = [];
  /** The rows that were read in a way that is not listed. */
  unlistedRows = 0;
  readonly #layouts: Layout[] = [];

  add(line: number, layout: Layout): void {
    if (this.#layouts.some((listed) => areAlike(listed, layout))) return;
    if (this.#layouts.length === MAX_LISTED) {
      this.unlistedRows++;
      return;
    }
    const source = (at: number): Source | null => (at < 0 ? null : sourceAt(layout.names, at));
    const sources = Object.fromEntries(COLUMNS.map((column) => [column, source(layout[column])]));
    this.#layouts.push(layout);
    this.first.push({ line, ...sources } as ColumnChoice);
  }
}
