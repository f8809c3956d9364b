import { Foresight } from './foresight.ts';
import { carAfter, follow, type Line, type Pass, type Road, scoreOf } from './road.ts';

/** A choice that loses no more than this is close to the best. */
export const CLOSE_LOSS = 300;

export type Grade = 'best' | 'close' | 'far' | 'unreached';

/** A driver's line beside the best one. */
export interface Review {
  readonly own: readonly Pass[];
  /** Of several best lines, the one that stays with the driver's longest. */
  readonly best: readonly Pass[];
  /** By how much each choice lowered the best that was still possible. At the flag they add up to the distance behind. */
  readonly losses: readonly number[];
  /** One for each wave of the road. */
  readonly strip: readonly Grade[];
  /** The driver's share of the best score. It is rounded down, so that only the best reads 100. */
  readonly percent: number;
}

function gradeOf(loss: number | undefined): Grade {
  if (loss === undefined) return 'unreached';
  if (loss === 0) return 'best';
  return loss <= CLOSE_LOSS ? 'close' : 'far';
}

function bestLineBeside(line: Line, road: Road, foresight: Foresight): Pass[] {
  const passes: Pass[] = [];
  for (const index of road.keys()) {
    const choices = foresight.bestChoices(index, carAfter(passes));
    const choice = choices.find(({ lane }) => lane === line[index]) ?? choices[0];
    if (choice) passes.push(choice);
  }
  return passes;
}

export function review({ road, line }: { readonly road: Road; readonly line: Line }): Review {
  const foresight = new Foresight(road);
  const own = follow(road, line);
  const losses = own.map((pass, index) => foresight.lossOf(index, carAfter(own.slice(0, index)), pass));
  return {
    own,
    best: bestLineBeside(line, road, foresight),
    losses,
    strip: road.map((_, index) => gradeOf(losses[index])),
    percent: Math.floor((100 * scoreOf(own)) / foresight.bestScore),
  };
}
