// A sprint's road, tuned against bench/sprints.ts.
//
// - No two gaps lie side by side, so nobody changes lanes while cars are alongside.
// - A gap is a dead end if every gap of the next wave is out of reach. Only five cars can make one, and they do if they can.
// - Any other gap can reach one that is no dead end either. So a driver who looks two waves ahead is never trapped.

import { type Dice, pick } from '../../../dice.ts';
import { detour, fitting, gapsOf, type Lanes, type Pattern, type Wave } from './waves.ts';

/** How many lanes a driver can cross between two waves, by slowing down to speed 1. */
const REACH = 2;
const CARS = [4, 4, 5];

const hasGapsApart = ({ toGap }: Pattern): boolean =>
  toGap.every((way, lane) => way > 0 || toGap[lane + 1] !== 0);

export function sprintWave(dice: Dice, earlierGaps: Lanes, lastGaps: Lanes): Wave {
  const choices = earlierGaps
    .map((from) => lastGaps.filter((gap) => Math.abs(gap - from) <= REACH))
    .filter((gaps) => gaps.length > 0);
  const trapsNobody = (pattern: Pattern): boolean =>
    choices.every((gaps) => gaps.some((gap) => detour(pattern, [gap]) <= REACH));
  const fair = fitting(pick(dice, CARS), (pattern) => hasGapsApart(pattern) && trapsNobody(pattern));
  const withDeadEnd = fair.filter((pattern) => detour(pattern, lastGaps) > REACH);
  const { lanes } = pick(dice, withDeadEnd.length > 0 ? withDeadEnd : fair);
  return { lanes, coin: pick(dice, gapsOf(lanes)) };
}
