import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { dependencies, devDependencies } from '../../package.json';
import { Refused } from '../engine/refused.ts';
import { GAME_ID } from './game-shape.ts';
import { builtInGames, PACKAGE_FOLDER } from './installation.ts';
import { EXIT, print } from './output.ts';

const GUIDE = join(PACKAGE_FOLDER, 'docs', 'build', 'writing-a-game.md');

const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
const titleOf = (id: string): string => id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
const forShell = (path: string): string => (/^[\w./\\:-]+$/.test(path) ? path : `"${path}"`);

/** These are not in the template, where npm would drop one and tools would obey the others. */
function projectFiles(id: string): Record<string, string> {
  return {
    '.gitignore': 'node_modules\n',
    'package.json': asJson({
      name: id,
      private: true,
      type: 'module',
      scripts: { start: 'turnhall serve --game .', dev: 'turnhall dev .', test: 'tsc && tsx --test game.test.ts' },
      allowScripts: { esbuild: false, turnhall: false },
      devDependencies: {
        '@types/node': devDependencies['@types/node'],
        '@types/react': dependencies['@types/react'],
        tsx: devDependencies.tsx,
        // Turnhall is not on the npm registry, where a version would fetch whatever goes by that name.
        turnhall: `file:${PACKAGE_FOLDER}`,
        typescript: devDependencies.typescript,
        zod: dependencies.zod,
      },
    }),
    'tsconfig.json': asJson({
      compilerOptions: {
        target: 'ES2023',
        module: 'ESNext',
        moduleResolution: 'bundler',
        jsx: 'react-jsx',
        types: ['node'],
        strict: true,
        allowImportingTsExtensions: true,
        noUncheckedSideEffectImports: false,
        skipLibCheck: true,
        noEmit: true,
      },
    }),
  };
}

async function templateFiles(id: string, template: string): Promise<Record<string, string>> {
  const source = join(PACKAGE_FOLDER, 'template', template);
  const files: Record<string, string> = {};
  for (const name of await readdir(source, { recursive: true })) {
    if (!basename(name).includes('.')) continue;
    const text = await readFile(join(source, name), 'utf8');
    files[name] = text.replaceAll('my-game', id).replaceAll('My Game', titleOf(id));
  }
  return files;
}

async function writeAll(folder: string, files: Record<string, string>): Promise<void> {
  const unwritable = (): Refused => new Refused('unwritable', `Cannot write to ${folder}.`);
  try {
    if (!existsSync(dirname(folder))) throw new Refused('noFolder', `There is no folder ${dirname(folder)}.`);
    await mkdir(folder);
  } catch (error) {
    if (error instanceof Refused) throw error;
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw unwritable();
    throw new Refused('folderExists', `${folder} already exists. Choose another name, or move it away.`);
  }
  try {
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text);
    }
  } catch {
    await rm(folder, { recursive: true, force: true });
    throw unwritable();
  }
}

function nextSteps(id: string, folder: string): string {
  const near = relative('.', folder);
  const path = forShell(near.startsWith('..') ? folder : `./${near}`);
  return [
    `${titleOf(id)} is ready in ${folder}.`,
    '',
    `  Work on it: turnhall dev ${path}`,
    `  Play it:    turnhall serve --game ${path}`,
    `  Test it:    cd ${path} && npm install && npm test`,
    `  Change it:  begin with rules.ts, and read ${GUIDE}`,
  ].join('\n');
}

/** The last part of `path` is the game's id. */
export async function newGame(path: string, { template, json }: { template: string; json?: boolean }): Promise<number> {
  const folder = resolve(path);
  const id = path.trim() === '' ? '' : basename(folder);
  if (!GAME_ID.pattern.test(id)) throw new Refused('badName', `"${id}" cannot name a game. ${GAME_ID.rule}`);
  if (id === 'turnhall' || (await builtInGames()).ids.includes(id))
    throw new Refused('idTaken', `The name "${id}" is taken by Turnhall itself. Choose another.`);
  await writeAll(folder, { ...(await templateFiles(id, template)), ...projectFiles(id) });
  print(json, { id, folder }, () => nextSteps(id, folder));
  return EXIT.fine;
}
