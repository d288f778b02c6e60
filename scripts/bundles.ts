import { basename, join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { foldersIn } from '../src/server/games/library.ts';

/** The command, its worker, and the script that `turnhall dev` adds to pages. Packages stay outside, as the package's dependencies. */
export const COMMAND_BUNDLE: BuildOptions = {
  entryPoints: {
    cli: 'src/cli/main.ts',
    'sqlite-worker': 'src/server/storage/sqlite/worker.ts',
    'bot-worker': 'src/server/games/bot-worker.ts',
    'live-reload': 'src/cli/dev/live-reload.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  logLevel: 'warning',
};

/** What the package exports. It shares no chunk with the command, so a game's rules take in only what they use. */
export const EXPORTS_BUNDLE: BuildOptions = {
  ...COMMAND_BUNDLE,
  entryPoints: {
    sdk: 'src/engine/index.ts',
    kit: 'src/kit/index.ts',
    testing: 'src/testing/index.ts',
    client: 'src/client/index.ts',
  },
  outdir: 'dist/lib',
};

export async function builtInGames(): Promise<{ source: string; out: string }[]> {
  return (await foldersIn('src/games')).map((source) => ({ source, out: join('dist/games', basename(source)) }));
}
