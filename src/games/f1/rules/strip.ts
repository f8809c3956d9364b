import { SPRINT_TICKS, STRIP_SQUARES } from './constants.ts';

/** From best to worst. A square keeps the worst that happened in its ticks. */
const MARKS = ['fast', 'clean', 'crashed'] as const;
const TICKS_PER_SQUARE = SPRINT_TICKS / STRIP_SQUARES;

export type Mark = (typeof MARKS)[number];
export type Square = Mark | 'unreached';

/** `tick` counts from 0. It is the same array unless a square changes, which few ticks do. */
export function marked(marks: readonly Mark[], tick: number, mark: Mark): readonly Mark[] {
  const square = Math.floor(tick / TICKS_PER_SQUARE);
  const known = marks[square];
  return known && MARKS.indexOf(known) >= MARKS.indexOf(mark) ? marks : [...marks.slice(0, square), mark];
}

/** A sprint in ten squares. One that was left halfway shows a crash, but is not called clean. */
export function stripOf({ marks = [], ticks }: { marks?: readonly Mark[]; ticks: number }): Square[] {
  return Array.from({ length: STRIP_SQUARES }, (_, square) => {
    const mark = marks[square] ?? 'unreached';
    return mark === 'crashed' || ticks >= (square + 1) * TICKS_PER_SQUARE ? mark : 'unreached';
  });
}
