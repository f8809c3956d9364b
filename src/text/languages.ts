/** Every language, by Discord's name for it. With one more here, the compiler lists the text that it lacks. */
export const LANGUAGES = ['en', 'pt-BR'] as const;
export type Language = (typeof LANGUAGES)[number];

/** What each language calls itself. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', 'pt-BR': 'Português' };

/** One feature's text in every language. Its type is the English one's, so a missing line does not compile. */
export type Translations<Text> = Readonly<Record<Language, Text>>;

export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => language === locale) ?? 'en';
}
