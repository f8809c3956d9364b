const MAX_NOTES = 5;

export interface Note<Reason> {
  readonly line: number;
  readonly reason: Reason;
}

/** Counts the rows that have something wrong with them, and lists the first few. */
export class Notes<Reason> {
  count = 0;
  readonly first: Note<Reason>[] = [];

  add(line: number, reason: Reason): void {
    if (this.count++ < MAX_NOTES) this.first.push({ line, reason });
  }
}
