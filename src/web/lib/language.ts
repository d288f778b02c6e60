import { chooseLanguage } from '../../i18n/languages.ts';
import { addCatalogue, type Catalogue, currentLanguage, setLanguage } from '../../i18n/translate.ts';

const SITE_CATALOGUES = import.meta.glob<string>('../../i18n/generated/*.json', {
  query: '?url',
  import: 'default',
  eager: true,
});

export async function fetchCatalogue(url: string): Promise<Catalogue> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const catalogue: Catalogue = await response.json();
  addCatalogue(currentLanguage(), catalogue);
  return catalogue;
}

/** Chooses the page's language and fetches the site's catalogue. Nothing can be drawn before. */
export function loadLanguage(): Promise<Catalogue> {
  const language = chooseLanguage(navigator.languages);
  setLanguage(language);
  document.documentElement.lang = language;
  return fetchCatalogue(SITE_CATALOGUES[`../../i18n/generated/${language}.json`]);
}
