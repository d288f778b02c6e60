import { existsSync } from 'node:fs';
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildOptions, build } from 'esbuild';
import { hashOf } from '../engine/proof.ts';
import { manifestOf } from '../protocol/manifest-of.ts';
import { checkedGame } from './game-shape.ts';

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
export async function buildRules(source: string, out: string, more: BuildOptions = {}): Promise<void> {
  const outfile = join(out, 'rules.js');
  await build({ ...COMMON, entryPoints: [join(source, 'index.ts')], outfile, minifyWhitespace: true, ...more });
  // The query keeps a rebuild from getting the module that was imported before.
  const built = await import(`${pathToFileURL(outfile)}?${hashOf(await readFile(outfile, 'utf8'))}`);
  await writeFile(join(out, 'manifest.json'), JSON.stringify(manifestOf(checkedGame(built.default))));
}

export async function buildUi(source: string, out: string, more: BuildOptions = {}): Promise<void> {
  await writeFile(join(out, 'ui.css'), '');
  const { metafile } = await build({
    ...COMMON,
    entryPoints: [join(source, 'ui', 'index.tsx')],
    outfile: join(out, 'ui.js'),
    external: FROM_THE_PAGE,
    jsx: 'automatic',
    loader: { '.svg': 'dataurl', '.png': 'dataurl' },
    minify: true,
    ...more,
    metafile: true,
  });
  if (!Object.values(metafile.outputs).some(({ entryPoint, exports }) => entryPoint && exports.includes('default')))
    throw new Error('ui/index.tsx has no default export.');
  if (existsSync(join(source, 'cover.svg'))) await copyFile(join(source, 'cover.svg'), join(out, 'cover.svg'));
}
