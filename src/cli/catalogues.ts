import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { catalogueOf, type ParsedMessages, parseMessages } from '../i18n/compile.ts';
import { LANGUAGES, SOURCE_LANGUAGE } from '../i18n/languages.ts';

/** The messages in `SOURCE/locales/LANGUAGE/*.po`. */
export async function readMessages(source: string, language = SOURCE_LANGUAGE): Promise<ParsedMessages> {
  const folder = join(source, 'locales', language);
  const names = existsSync(folder) ? (await readdir(folder)).filter((name) => name.endsWith('.po')).sort() : [];
  return parseMessages(await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8'))), language);
}

/** Writes `OUT/LANGUAGE.json` for every language. For a game in one language they are empty. */
export async function buildCatalogues(source: string, out: string, game?: string): Promise<void> {
  const english = await readMessages(source);
  await mkdir(out, { recursive: true });
  for (const language of LANGUAGES) {
    const catalogue = catalogueOf(language, english, await readMessages(source, language), game);
    await writeFile(join(out, `${language}.json`), JSON.stringify(catalogue));
  }
}
