import { english, type Format, portuguese } from './format.ts';

/** Every language, by Discord's name for it. With one more here, the compiler lists the text that it lacks. */
export const FORMATS = { en: english, 'pt-BR': portuguese } satisfies Record<string, Format>;

export type Language = keyof typeof FORMATS;
export const LANGUAGES = Object.keys(FORMATS) as Language[];

/** One feature's text in every language. Its type is the English one's, so a missing line does not compile. */
export type Translations<Text> = Readonly<Record<Language, Text>>;

export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => language === locale) ?? 'en';
}
