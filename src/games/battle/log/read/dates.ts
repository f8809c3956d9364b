import { fieldReader } from './clean-field.ts';

/** A date as YYYY-MM-DD under each order of day and month, or null where that order gives no date. */
export interface DateReadings {
  readonly dayFirst: string | null;
  readonly monthFirst: string | null;
}

/** In English or Portuguese. The number of the group that matches is the month's. */
const MONTH_NAME =
  /\b(?:(jan)|(fe[bv])|(mar)|(a[pb]r)|(ma[yi])|(jun)|(jul)|(aug|ago)|(se[pt])|(o[cu]t)|(nov)|(de[cz]))/i;
const YEAR_LAST = /^\D*(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)(?!\d)/;
const YEAR_FIRST = /^\D*(\d{4})[/.-](\d\d?)[/.-](\d\d?)(?!\d)/;
const DAY_AND_YEAR = /^\D*(\d\d?)[^\d:]+(\d{4}|\d\d)(?![\d:])/;
const UP_TO_TIME = /^\D*\d+[/.-]\d+[/.-]\d+/;
/** With its zone, as in Java's "Tue Nov 14 15:04:05 BRT 2023". */
const TIME_BEFORE_YEAR = / \d\d:\d\d:\d\d(?: \S+)?(?= \d{4})/;
/** A spreadsheet's day number from 1954 to 2091, with any time as its fraction. */
const DAY_NUMBER = /^[2-6]\d{4}(?:[.,]\d+)?$/;

function dateOfDayNumber(days: number): string {
  return new Date(Date.UTC(1899, 11, 30 + days)).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

function isoDate(year = '', month = '', day = ''): string | null {
  const date = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(date).getUTCDate() === Number(day) ? date : null;
}

/** For the forms that leave no doubt about the order: "2024-01-05", "5-Jan-24", "5 de janeiro de 2024", "45296". */
function readUnambiguous(text: string): string | null {
  if (DAY_NUMBER.test(text)) return dateOfDayNumber(Number.parseInt(text, 10));
  const [, year, month, day] = YEAR_FIRST.exec(text) ?? [];
  if (year) return isoDate(year, month, day);
  const named = MONTH_NAME.exec(text)?.findLastIndex(Boolean);
  const [, dayOfNamed, yearOfNamed] = DAY_AND_YEAR.exec(text) ?? [];
  return named ? isoDate(yearOfNamed, String(named), dayOfNamed) : null;
}

const readDay = fieldReader((text): DateReadings => {
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) return { dayFirst: isoDate(year, second, first), monthFirst: isoDate(year, first, second) };
  const date = readUnambiguous(text);
  return { dayFirst: date, monthFirst: date };
});

const withoutTime = (field: string): string =>
  UP_TO_TIME.exec(field)?.[0] ?? field.replace(TIME_BEFORE_YEAR, '');

/** A time is cut off first, so that all the rows of one day share one remembered answer. */
export const readDate = (field: string): DateReadings =>
  readDay(field.length > 'YYYY-MM-DD'.length ? withoutTime(field) : field);

export function isDate(field: string): boolean {
  const { dayFirst, monthFirst } = readDate(field);
  return dayFirst !== null || monthFirst !== null;
}
