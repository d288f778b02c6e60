// Builds the command, the package's exports, the games and the web app into dist/.
// --no-types halves the time, by leaving out the type declarations of the exports.
import { execFileSync } from 'node:child_process';
import { chmod, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { build as buildPages } from 'vite';
import { buildRules, buildUi } from '../src/cli/build-game.ts';
import { builtInGames, COMMAND_BUNDLE, EXPORTS_BUNDLE } from './bundles.ts';
import generateCatalogues from './catalogues.ts';

/** The server sends these ready-made copies, and so compresses nothing while it runs. */
async function compress(folder: string): Promise<void> {
  for (const name of await readdir(folder, { recursive: true })) {
    const file = join(folder, name);
    if (/\.(js|css|svg|json)$/.test(name)) await writeFile(`${file}.gz`, gzipSync(await readFile(file), { level: 9 }));
  }
}

const TSC = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));

await rm('dist', { recursive: true, force: true });
await generateCatalogues();
await build(COMMAND_BUNDLE);
await chmod('dist/cli.js', 0o755);
await build(EXPORTS_BUNDLE);
if (!process.argv.includes('--no-types'))
  execFileSync(process.execPath, [TSC, '--project', 'tsconfig.faces.json'], { stdio: 'inherit' });
for (const { source, out } of await builtInGames()) {
  await buildRules(source, out);
  await buildUi(source, out);
}
await buildPages({ logLevel: 'warn' });
await compress('dist/games');
await compress('dist/web');
