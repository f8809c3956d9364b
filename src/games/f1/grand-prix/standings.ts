import { withPlaces } from '../../../community/boards/board.ts';
import { pointsFor } from '../../../community/boards/championship.ts';
import { LEAST_SCORERS } from '../limits.ts';

/** An entrant's result or, while their race is open, what it would be if the race ended now. */
export interface Progress {
  readonly userId: string;
  readonly score: number;
  /** How many waves they have passed. Absent once they have finished. */
  readonly waves?: number;
}

export type GridPlace = Progress & { readonly place: number };

const isOut = ({ waves }: Progress): number => Number(waves !== undefined);

/** The best first. Of those who share a place, the first to finish is listed first. */
export const ranked = (field: readonly Progress[]): GridPlace[] =>
  withPlaces(field.toSorted((a, b) => b.score - a.score || isOut(a) - isOut(b)));

export const scorersOf = (standings: GridPlace[]): GridPlace[] => standings.filter(({ score }) => score > 0);

export function awardsAmong(standings: GridPlace[]): { userId: string; points: number }[] {
  if (scorersOf(standings).length < LEAST_SCORERS) return [];
  return standings.map(({ userId, score, place }) => ({ userId, points: score > 0 ? pointsFor(place) : 0 }));
}
