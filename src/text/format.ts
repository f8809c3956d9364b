export interface Format {
  /** With at most one decimal. */
  readonly number: (value: number) => string;
  readonly signed: (value: number) => string;
  /** Of a share from 0 to 1. What is not certain is never rounded to 0% or 100%. */
  readonly percent: (share: number) => string;
  /** The number and the right form of its noun. */
  readonly count: (value: number, one: string, other: string) => string;
  readonly list: (items: readonly string[]) => string;
  /** Of a YYYY-MM-DD. */
  readonly date: (day: string) => string;
  /** The name of a YYYY-MM, without its year. */
  readonly month: (month: string) => string;
  readonly shortMonth: (month: string) => string;
}

const SMALLEST_SHARE = 0.0001;

function formatFor(locale: string, dateStyle: 'short' | 'medium'): Format {
  const decimal = new Intl.NumberFormat(locale, { maximumFractionDigits: 1, signDisplay: 'negative' });
  const percent = new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 2 });
  const list = new Intl.ListFormat(locale);
  const date = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' });
  const month = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' });
  const shortMonth = new Intl.DateTimeFormat(locale, { month: 'short', timeZone: 'UTC' });
  const number = (value: number): string => decimal.format(value).replace('-', '−');
  return {
    number,
    signed: (value) => (value < 0 ? number(value) : `+${number(value)}`),
    percent: (share) => {
      if (share > 0 && share < SMALLEST_SHARE) return `<${percent.format(SMALLEST_SHARE)}`;
      if (share < 1 && share > 1 - SMALLEST_SHARE) return `>${percent.format(1 - SMALLEST_SHARE)}`;
      return percent.format(share);
    },
    // Intl.PluralRules would give "0 vitória", which Brazilians do not say.
    count: (value, one, other) => `${number(value)} ${Math.abs(value) === 1 ? one : other}`,
    list: (items) => list.format(items),
    date: (day) => date.format(new Date(day)),
    month: (which) => month.format(new Date(which)),
    shortMonth: (which) => shortMonth.format(new Date(which)),
  };
}

export const english = formatFor('en-US', 'medium');
export const portuguese = formatFor('pt-BR', 'short');
