/**
 * The system's locale, such as `pt-BR`. On Windows, Node itself takes no notice of `LC_ALL`, which is how a program
 * asks for the same output on every machine.
 */
export function systemLocale(): string {
  const asked = process.env.LC_ALL;
  if (!asked) return new Intl.NumberFormat().resolvedOptions().locale;
  // `C` and `POSIX` name no language.
  const [named = 'en'] = /^[a-z]{2,3}(?:[_-][A-Z]{2})?/.exec(asked) ?? [];
  return new Intl.NumberFormat([named.replace('_', '-'), 'en']).resolvedOptions().locale;
}

export const hasDecimalComma = (locale: string): boolean =>
  new Intl.NumberFormat(locale).format(0.5).includes(',');
