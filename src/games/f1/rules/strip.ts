import { SPRINT_TICKS, STRIP_SQUARES } from './constants.ts';
import type { RaceState } from './race.ts';

/** From best to worst. A square keeps the worst that happened in its ticks. */
const MARKS = ['fast', 'clean', 'crashed'] as const;
const TICKS_PER_SQUARE = SPRINT_TICKS / STRIP_SQUARES;

export type Mark = (typeof MARKS)[number];
export type Square = Mark | 'unreached';

/** A sprint's marks after one more move. It has one for each square that has been begun. */
export function marked(marks: readonly Mark[], before: RaceState, after: RaceState): readonly Mark[] {
  if (before.wrecked) return marks;
  const square = Math.floor(before.ticks / TICKS_PER_SQUARE);
  const pace = before.speed === 2 ? 'fast' : 'clean';
  const happened = [marks[square], after.wrecked ? 'crashed' : pace];
  return [...marks.slice(0, square), MARKS.findLast((mark) => happened.includes(mark)) ?? pace];
}

/** A sprint in ten squares. One that was left halfway shows a crash, but is not called clean. */
export function stripOf({ marks, race }: { marks: readonly Mark[]; race: RaceState }): Square[] {
  return Array.from({ length: STRIP_SQUARES }, (_, square) => {
    const mark = marks[square] ?? 'unreached';
    return mark === 'crashed' || race.ticks >= (square + 1) * TICKS_PER_SQUARE ? mark : 'unreached';
  });
}
