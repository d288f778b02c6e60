import { existsSync } from 'node:fs';
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { hashOf } from '../engine/proof.ts';
import { LANGUAGES } from '../i18n/languages.ts';
import { manifestOf } from '../protocol/manifest-of.ts';
import { loadCatalogues } from '../server/games/library.ts';
import { buildCatalogues } from './catalogues.ts';
import { checkedGame } from './game-shape.ts';

/** The page hands these to every game through its import map. */
const FROM_THE_PAGE = ['react', 'react/jsx-runtime', 'turnhall/kit'];

/** Leaves the message formatter out of a game that formats nothing itself. Messages come parsed, so none needs the parser. */
const leanFormatter: Plugin = {
  name: 'lean-formatter',
  setup(build) {
    build.onResolve({ filter: /^(intl-messageformat|@formatjs\/icu-messageformat-parser)$/ }, ({ path }) => ({
      path: fileURLToPath(import.meta.resolve(path.endsWith('parser') ? `${path}/no-parser.js` : path)),
      sideEffects: false,
    }));
  },
};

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
  await build({
    ...COMMON,
    entryPoints: [join(source, 'index.ts')],
    outfile,
    minifyWhitespace: true,
    ...more,
    plugins: [leanFormatter, ...(more.plugins ?? [])],
  });
  // The query keeps a rebuild from getting the module that was imported before.
  const built = await import(`${pathToFileURL(outfile)}?${hashOf(await readFile(outfile, 'utf8'))}`);
  const game = checkedGame(built.default);
  await buildCatalogues(source, join(out, 'locales'), game.info.id);
  await loadCatalogues(out);
  const manifests = LANGUAGES.map((language) => [language, manifestOf(game, language)]);
  await writeFile(join(out, 'manifest.json'), JSON.stringify(Object.fromEntries(manifests)));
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
    plugins: [leanFormatter, ...(more.plugins ?? [])],
    metafile: true,
  });
  if (!Object.values(metafile.outputs).some(({ entryPoint, exports }) => entryPoint && exports.includes('default')))
    throw new Error('ui/index.tsx has no default export.');
  if (existsSync(join(source, 'cover.svg'))) await copyFile(join(source, 'cover.svg'), join(out, 'cover.svg'));
}
