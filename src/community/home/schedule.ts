// When a home's posts are due, in the host's time zone. Times are as `Date.now()` counts.
import { getISODay } from 'date-fns/getISODay';
import { setHours } from 'date-fns/setHours';
import { MINUTE_MS, shiftDay, startOf, today } from '../../calendar.ts';
import { closingTimeOf } from '../boards/championship.ts';
import { type Home, hasStopped, type Night, WEEKDAYS } from './homes.ts';

/** People have made other plans by then. */
const LATEST_NIGHT_MS = 30 * MINUTE_MS;

const atHour = (day: string, hour: number): number => setHours(startOf(day), hour).getTime();

/** It tells of yesterday, which is not finished until a little after midnight. */
const morningOn = (day: string, { hour }: Home): number =>
  Math.max(atHour(day, hour), closingTimeOf(shiftDay(day, -1)));

const daysUntil = (night: Night, day: string): number =>
  (WEEKDAYS.indexOf(night.day) + 1 - getISODay(startOf(day)) + WEEKDAYS.length) % WEEKDAYS.length;

/** A `since` in the future was set under a clock that has been put right, and holds nothing back. */
const hasComeSince = (dueAt: number, since: number): boolean =>
  dueAt <= Date.now() && (since < dueAt || since > Date.now() + MINUTE_MS);

export const isMorningDue = (home: Home, day: string): boolean =>
  hasComeSince(morningOn(day, home), home.since);

/** A home that was to have a post today still has it, even if its hour is moved to one that has passed. */
export const sinceAfterMove = (home: Home): number =>
  home.since < morningOn(today(), home) ? Math.min(home.since, startOf(today())) : home.since;

export function isNightDue(night: Night, day: string): boolean {
  if (hasStopped(night) || daysUntil(night, day) > 0) return false;
  const dueAt = atHour(day, night.hour);
  return hasComeSince(dueAt, night.since) && Date.now() - dueAt <= LATEST_NIGHT_MS;
}

export function nextMorning(home: Home, isOwedToday: boolean): number {
  const todays = morningOn(today(), home);
  return todays > Date.now() && isOwedToday ? todays : morningOn(shiftDay(today(), 1), home);
}

export function nextNight(night: Night): number {
  const day = shiftDay(today(), daysUntil(night, today()));
  const thisWeek = atHour(day, night.hour);
  return thisWeek > Date.now() ? thisWeek : atHour(shiftDay(day, WEEKDAYS.length), night.hour);
}

/** These name an occasion, which is posted once. A night that is moved to a later hour is a new one. */
export const morningOccasion = (day: string): string => `morning ${day}`;
export const nightOccasion = (day: string, { hour }: Night): string => `night ${day} ${hour}`;
