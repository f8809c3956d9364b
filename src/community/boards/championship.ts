// A championship's points are worked out from its days whenever they are asked for, so places and points close
// up by themselves after a ban or an erasure. Only days over a year old are folded into totals.
import { dayOf, MINUTE_MS, shiftDay, startOf } from '../../calendar.ts';
import { ALL_TIME, type Board, isDay, type Standing, withPlaces } from './board.ts';
import type { Scores } from './scores.ts';

export const CHAMPIONSHIP_POINTS = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1];
/** The span that holds the points of the days that are no longer kept. */
export const EARLIER = 'earlier';

/** A game that began before midnight has this long to end. */
const OVERTIME_MS = 15 * MINUTE_MS;
const NO_LIMIT = -1;

export const closingTimeOf = (day: string): number => startOf(shiftDay(day, 1)) + OVERTIME_MS;
export const lastClosedDay = (): string => shiftDay(dayOf(Date.now() - OVERTIME_MS), -1);

export const pointsFor = (place: number): number => CHAMPIONSHIP_POINTS[place - 1] ?? 0;

/** Everyone with points in a month or in all time. Of two equal totals, the one reached first is listed first. */
export function championship(scores: Scores, board: Board, span: string, guildId: string): Standing[] {
  const closed = lastClosedDay();
  const days = scores.spans(board, span).filter((day) => isDay(day) && day <= closed);
  const earlier = span === ALL_TIME ? scores.top(board, EARLIER, guildId, NO_LIMIT) : [];
  const totals = new Map(earlier.map(({ userId, score }) => [userId, { userId, score }]));
  for (const { userId, place } of scores.placedInEach(board, days, guildId).flat()) {
    const score = (totals.get(userId)?.score ?? 0) + pointsFor(place);
    totals.delete(userId);
    totals.set(userId, { userId, score });
  }
  return withPlaces([...totals.values()].sort((a, b) => b.score - a.score));
}
