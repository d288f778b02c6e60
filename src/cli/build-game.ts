import { existsSync } from 'node:fs';
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildOptions, build } from 'esbuild';
import type { Game } from '../engine/game.ts';
import { hashOf } from '../engine/proof.ts';
import { manifestOf } from '../protocol/manifest-of.ts';

/** The page hands these to every game through its import map. */
const FROM_THE_PAGE = ['react', 'react/jsx-runtime', 'turnhall/kit'];

const COMMON: BuildOptions = {
  bundle: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
  legalComments: 'none',
};

/** Builds `index.ts`, which stands alone so that Node, a worker and a page can each import it. */
export async function buildRules(source: string, out: string): Promise<void> {
  const outfile = join(out, 'rules.js');
  await build({ ...COMMON, entryPoints: [join(source, 'index.ts')], outfile, minifyWhitespace: true });
  // The query keeps a rebuild from getting the module that was imported before.
  const built: { default: Game } = await import(`${pathToFileURL(outfile)}?${hashOf(await readFile(outfile, 'utf8'))}`);
  await writeFile(join(out, 'manifest.json'), JSON.stringify(manifestOf(built.default)));
}

export async function buildUi(source: string, out: string): Promise<void> {
  await writeFile(join(out, 'ui.css'), '');
  await build({
    ...COMMON,
    entryPoints: [join(source, 'ui', 'index.tsx')],
    outfile: join(out, 'ui.js'),
    external: FROM_THE_PAGE,
    jsx: 'automatic',
    loader: { '.svg': 'dataurl', '.png': 'dataurl' },
    minify: true,
  });
  if (existsSync(join(source, 'cover.svg'))) await copyFile(join(source, 'cover.svg'), join(out, 'cover.svg'));
}
