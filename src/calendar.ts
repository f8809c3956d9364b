// Days and months in the host's time zone. A day is YYYY-MM-DD and a month YYYY-MM, so both sort as text.
import { addDays } from 'date-fns/addDays';
import { addMonths } from 'date-fns/addMonths';
import { lightFormat } from 'date-fns/lightFormat';
import { parseISO } from 'date-fns/parseISO';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const dayOf = (time: Date | number): string => lightFormat(time, 'yyyy-MM-dd');
export const today = (): string => dayOf(Date.now());
export const monthOf = (day: string): string => day.slice(0, 'YYYY-MM'.length);
export const yearOf = (dayOrMonth: string): string => dayOrMonth.slice(0, 'YYYY'.length);

export const timeZone = (): string => process.env.TZ ?? Intl.DateTimeFormat().resolvedOptions().timeZone;

export const startOf = (day: string): number => parseISO(day).getTime();
export const shiftDay = (day: string, days: number): string => dayOf(addDays(parseISO(day), days));
export const shiftMonth = (month: string, months: number): string =>
  monthOf(dayOf(addMonths(parseISO(month), months)));

/** A clock that keeps itself right may step back by this much. */
export const ORDINARY_STEP_MS = MINUTE_MS;

/**
 * Whether a wait is over. One that has more left than its whole length was timed by a clock that has since been set
 * back. Nobody can tell how much of it has passed, so it counts as over, and nothing stays stuck.
 */
export function isWaitOver(endsAt: number, lengthMs: number): boolean {
  const leftMs = endsAt - Date.now();
  return leftMs <= 0 || leftMs > lengthMs + ORDINARY_STEP_MS;
}
