// Builds the command, the games and the web app into dist/. With --no-pages it leaves out all that a browser loads.
import { existsSync } from 'node:fs';
import { chmod, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { buildRules, buildUi } from '../src/cli/build-game.ts';
import { builtInGames, COMMAND_BUNDLE } from './bundles.ts';

/** The server sends these ready-made copies, and so compresses nothing while it runs. */
async function compress(folder: string): Promise<void> {
  for (const name of await readdir(folder, { recursive: true })) {
    const file = join(folder, name);
    if (/\.(js|css|svg)$/.test(name)) await writeFile(`${file}.gz`, gzipSync(await readFile(file), { level: 9 }));
  }
}

const withPages = !process.argv.includes('--no-pages');

await rm('dist', { recursive: true, force: true });
await build(COMMAND_BUNDLE);
await chmod('dist/cli.js', 0o755);
for (const { source, out } of await builtInGames()) {
  if (!existsSync(join(source, 'index.ts'))) continue;
  await buildRules(source, out);
  if (withPages && existsSync(join(source, 'ui/index.tsx'))) await buildUi(source, out);
}
if (withPages) {
  await (await import('vite')).build({ logLevel: 'warn' });
  await compress('dist/web');
  await compress('dist/games');
}
