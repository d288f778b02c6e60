// Serves the pages with hot reload, in front of a server that restarts when its code or a game's rules change.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { createServer } from 'vite';
import { buildRules, buildUi } from '../src/cli/build-game.ts';
import { builtInGames, COMMAND_BUNDLE } from './bundles.ts';
import generateCatalogues from './catalogues.ts';

const SERVER_CODE =
  /^(?!.*generated)(i18n|engine|protocol|room|server|cli|games)[\\/](?!.*[\\/]ui[\\/])(?!.*\.(test|fixture)\.).*\.(ts|po)$/;
const SETTLE_MS = 100;

let server: ChildProcess | undefined;

async function stopServer(): Promise<void> {
  if (server?.exitCode === null && server.kill()) await once(server, 'exit');
}

/** Resolves to whether the server came up. If not, it has said why. */
async function restartServer(): Promise<boolean> {
  await generateCatalogues();
  await build(COMMAND_BUNDLE);
  for (const { source, out } of await builtInGames()) await buildRules(source, out);
  await stopServer();
  const started = spawn(process.execPath, ['dist/cli.js', 'serve', '--json'], {
    env: { TURNHALL_DATA: 'data', TURNHALL_HOST: '127.0.0.1', ...process.env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  server = started;
  return new Promise((settle) => {
    started.stdout.once('data', () => settle(true));
    started.once('exit', () => settle(false));
  });
}

process.on('exit', () => server?.kill());
// The compressed copies of a full build would be served in place of what is built here.
await rm('dist/games', { recursive: true, force: true });
await mkdir('dist/web/assets', { recursive: true });
let restarting: Promise<unknown> = restartServer();
if (!(await restarting)) process.exit(1);
for (const { source, out } of await builtInGames()) await buildUi(source, out);

let settling: NodeJS.Timeout | undefined;
watch('src', { recursive: true }, (_event, file) => {
  if (!file || !SERVER_CODE.test(file)) return;
  clearTimeout(settling);
  settling = setTimeout(() => {
    restarting = restarting.then(restartServer).catch(() => console.error('The server keeps its last good build.'));
  }, SETTLE_MS);
});

const pages = await createServer();
await pages.listen();
pages.printUrls();
