// A sprint's road, tuned against bench/sprints.ts.
//
// - Between two waves, a driver who changes one lane a tick moves two lanes at speed 1, and one at speed 2.
//   So a reach of 2 asks a fast driver to brake or to press twice in a tick.
// - A reach of 3 comes only past the end of a clean sprint at speed 1, which one lane a tick always finishes.
// - Waves differ in size, so that drivers who crash in different places seldom score the same.

import { type Dice, pick } from '../../../dice.ts';
import { detour, fitting, type Pattern, type Wave } from './waves.ts';

/** Each wave draws a size, and a reach: how many lanes its gaps may lie from those of the wave before. */
const STRETCHES = [
  { afterOpponents: 12, sizes: [3, 4, 5], reaches: [1, 1, 2] },
  { afterOpponents: 40, sizes: [3, 4, 5, 6, 6], reaches: [1, 2, 2, 2] },
  { afterOpponents: 130, sizes: [3, 5, 6, 6, 6], reaches: [1, 2, 2, 2, 3] },
];
const OPENING = { size: 3, reach: 1 };

export function sprintWave(dice: Dice, lastGaps: readonly number[], opponents: number): Wave {
  const within = (size: number, reach: number): Pattern[] =>
    fitting(size, (pattern) => detour(pattern, lastGaps) <= reach);
  const stretch = STRETCHES.findLast(({ afterOpponents }) => opponents >= afterOpponents);
  if (!stretch) return pick(dice, within(OPENING.size, OPENING.reach)).wave;

  const patterns = within(pick(dice, stretch.sizes), pick(dice, stretch.reaches));
  const steering = ({ toGap }: Pattern): number => lastGaps.reduce((sum, gap) => sum + (toGap[gap] ?? 0), 0);
  const most = Math.max(...patterns.map(steering));
  const hardest = patterns.filter((pattern) => steering(pattern) === most);
  return pick(dice, hardest).wave;
}
