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

export const startOf = (day: string): number => parseISO(day).getTime();
export const shiftDay = (day: string, days: number): string => dayOf(addDays(parseISO(day), days));
export const shiftMonth = (month: string, months: number): string =>
  monthOf(dayOf(addMonths(parseISO(month), months)));
