// Compiles the catalogues, and fails on a message that no code uses. The type checker finds the missing ones.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readMessages } from '../src/cli/catalogues.ts';
import { unusedIds } from '../src/i18n/unused.ts';
import generateCatalogues, { catalogueFolders } from './catalogues.ts';

const NOT_SOURCE = /\.(test|fixture)\.|generated/;

async function sourcesIn(folder: string): Promise<string[]> {
  const names = (await readdir(folder, { recursive: true })).filter(
    (name) => /\.tsx?$/.test(name) && !NOT_SOURCE.test(name) && !name.startsWith('games'),
  );
  return Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
}

await generateCatalogues();
for (const { source, game } of await catalogueFolders()) {
  for (const id of unusedIds([...(await readMessages(source)).keys()], await sourcesIn(game ? source : 'src'))) {
    console.error(`${source}/locales: no code uses the message "${id}".`);
    process.exitCode = 1;
  }
}
