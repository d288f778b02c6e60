// Installs the package as a stranger would, which takes the npm registry or a cache of it.
import { execFile } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { Client } from '../client/api.ts';
import { temporaryFolder } from '../server/site.fixture.ts';
import { serving } from './command.fixture.ts';

const INSTALL_MS = 900_000;
const TSX = ['--import', pathToFileURL(resolve('node_modules/tsx/dist/loader.mjs')).href];
const TSC = resolve('node_modules/typescript/bin/tsc');

async function run(cwd: string, [command, ...args]: string[], env = {}) {
  const running = promisify(execFile)(command, args, { cwd, env: { ...process.env, ...env } });
  return (await running.catch(({ message, stdout }) => Promise.reject(new Error(message + stdout)))).stdout;
}

// Both ways install into one project, so that the dependencies, which are the same, are unpacked once.
const project = mkdtempSync(join(tmpdir(), 'turnhall-'));
afterAll(() => rmSync(project, { recursive: true, force: true }));

async function install(source: string) {
  for (const path of ['node_modules/turnhall', 'package-lock.json', 'my-game'])
    rmSync(join(project, path), { recursive: true, force: true });
  writeFileSync(join(project, 'package.json'), '{"private":true,"type":"module"}');
  await run(project, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', '--allow-git=all', source]);
}

/** The working files as a repository of their own, whatever state the checkout's is in. */
async function snapshot() {
  const repository = temporaryFolder();
  const skipped = /^(\.git|dist|data|test-results|(bench.)?node_modules)$/;
  cpSync('.', repository, { recursive: true, filter: (path) => !skipped.test(relative('.', path)) });
  const git = ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '--all'], ['commit', '--no-verify', '-m', 'Snapshot']])
    await run(repository, [...git, ...args]);
  return repository;
}

/** Serves a new game beside the others, fetches every file of the pages, and has the example bot play a built-in one. */
async function expectWorkingSite() {
  const command = join(project, 'node_modules/.bin/turnhall');
  await run(project, [command, 'new', 'my-game']);
  const flags = ['--port', '0', '--data', temporaryFolder(), '--rate-limit', 'off', '--game', join(project, 'my-game')];
  const { url, stop, logged } = await serving(flags, {}, command);

  const text = async (path: string) => {
    const answer = await fetch(url + path);
    expect(answer.status, path).toBe(200);
    return answer.text();
  };
  const listed = [...(await text('/service-worker.js')).matchAll(/"url":"(.+?)"/g)].map(([, path]) => path);
  const [, script] = (await text('/r/ABCD')).match(/<script type="module".* src="(.+?)"/);
  const files = listed.map((path) => new URL(path, url).pathname);
  expect(files).toEqual(expect.arrayContaining([script, '/games/treachery/ui.js']));
  for (const path of [...files, '/games/my-game/ui.js', '/games/my-game/cover.svg']) await text(path);

  const owner = new Client({ url });
  owner.token = (await owner.request('POST', '/api/account', { name: 'Ada', password: 'correct horse' })).token;
  const { token } = await owner.request('POST', '/api/account/bots', { name: 'Engine' });
  copyFileSync(join(project, 'node_modules/turnhall/examples/quest-bot.ts'), join(project, 'bot.ts'));
  const bot = await run(project, [process.execPath, ...TSX, 'bot.ts'], { TURNHALL_URL: url, TURNHALL_TOKEN: token });
  const { table, winners } = JSON.parse(bot);
  expect(await owner.table(table)).toMatchObject({ status: 'finished', result: { winners }, table: { ending: null } });
  expect(await stop('SIGTERM')).toBe(0);
  // A bot whose worker fails is replaced by the game's fallback, which shows only in the log.
  expect(logged).toEqual([]);
}

test('from a tarball, it serves a whole game, and its four exports have types', { timeout: INSTALL_MS }, async () => {
  const shelf = temporaryFolder();
  const packed = await run('.', ['npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', shelf]);
  await install(join(shelf, packed.trim().split('\n').at(-1)));
  await expectWorkingSite();

  writeFileSync(
    join(project, 'uses.ts'),
    `import { Client } from 'turnhall/client';
    import { Button } from 'turnhall/kit';
    import { counted } from 'turnhall/sdk';
    import { stage } from 'turnhall/testing';
    import game from './my-game/index.ts';
    export function misuse(): void {
      // @ts-expect-error
      new Client().openTable({ game: 1 });
      // @ts-expect-error
      Button({ onClick: 1 });
      // @ts-expect-error
      counted('one', 'card');
      // @ts-expect-error
      stage(game).view().deck;
    }
    const inner = 'turnhall/dist/cli.js';
    console.log(stage(game).decisions.length, await import(inner).catch((error) => error.code));`,
  );
  const strict = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2023', '--allowImportingTsExtensions'];
  await run(project, [process.execPath, TSC, ...strict, '--skipDefaultLibCheck', 'uses.ts']);
  const printed = await run(project, [process.execPath, ...TSX, 'uses.ts'], { NO_COLOR: '1', FORCE_COLOR: '0' });
  expect(printed).toBe('2 ERR_PACKAGE_PATH_NOT_EXPORTED\n');
});

test('from a git URL, it builds itself and serves a whole game', { timeout: INSTALL_MS }, async () => {
  await install(`git+${pathToFileURL(await snapshot())}`);
  expect(existsSync(join(project, 'node_modules/turnhall/dist/types/engine/index.d.ts'))).toBe(true);
  await expectWorkingSite();
});
