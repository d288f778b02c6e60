// Makes the `generated/` folders that the type checker, the tests and the build read from the `.po` files.
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildCatalogues, readMessages } from '../src/cli/catalogues.ts';
import { paramsOf } from '../src/i18n/compile.ts';
import { LANGUAGES } from '../src/i18n/languages.ts';

export const SITE_FOLDER = 'src/i18n';

export async function catalogueFolders(): Promise<{ source: string; game?: string }[]> {
  const games = await readdir('src/games');
  return [{ source: SITE_FOLDER }, ...games.map((game) => ({ source: join('src/games', game), game }))];
}

export default async function generateCatalogues(): Promise<void> {
  for (const { source, game } of await catalogueFolders()) {
    const out = join(source, 'generated');
    await buildCatalogues(source, out, game);
    const kinds = [...(await readMessages(source))].map(([id, message]) => [id, paramsOf(message)]);
    const types = JSON.stringify(Object.fromEntries(kinds), null, 1);
    await writeFile(join(out, 'messages.ts'), `export interface Messages ${types}\n`);
  }
  const loaders = LANGUAGES.map((language) => `'${language}': () => import('./${language}.json')`).join(', ');
  const type = 'Record<string, () => Promise<{ default: unknown }>>';
  await writeFile(join(SITE_FOLDER, 'generated/loaders.ts'), `export const LOADERS: ${type} = { ${loaders} };\n`);
}
