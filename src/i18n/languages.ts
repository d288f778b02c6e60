/** The language in which messages are written, and in which a missing one is shown. */
export const SOURCE_LANGUAGE = 'en';

/** English with every letter accented, which shows up text that bypasses the catalogues. */
export const PSEUDO_LANGUAGE = 'en-XA';

/** Each language, with the locale of its lists, numbers and dates. The pseudo-language's must not look English. */
const LOCALES: Record<string, string> = { [SOURCE_LANGUAGE]: 'en-GB', [PSEUDO_LANGUAGE]: 'el' };

export const LANGUAGES = Object.keys(LOCALES);

export const localeOf = (language: string): string => LOCALES[language] ?? language;

/** The first of a reader's languages that the site has: `de-AT` is served by `de`. */
export function chooseLanguage(wanted: readonly string[]): string {
  const candidates = wanted.flatMap((tag) => [tag, tag.split('-')[0]]);
  for (const tag of candidates) {
    const language = LANGUAGES.find((known) => known.toLowerCase() === tag.toLowerCase());
    if (language) return language;
  }
  return SOURCE_LANGUAGE;
}
