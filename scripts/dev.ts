// Serves the pages with hot reload, in front of a server that restarts when its code or a game's rules change.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { build } from 'esbuild';
import { createServer } from 'vite';
import { buildRules, buildUi } from '../src/cli/build-game.ts';
import { builtInGames, COMMAND_BUNDLE } from './bundles.ts';

const SERVER_CODE =
  /^(engine|protocol|table|server|cli|games)[\\/](?!.*[\\/]ui[\\/])(?!.*\.(test|fixture)\.).*\.(ts|json)$/;
const SETTLE_MS = 100;

let server: ChildProcess | undefined;

async function stopServer(): Promise<void> {
  if (server?.exitCode === null && server.kill()) await once(server, 'exit');
}

async function restartServer(): Promise<void> {
  await build(COMMAND_BUNDLE);
  for (const { source, out } of await builtInGames()) await buildRules(source, out);
  await stopServer();
  server = spawn(process.execPath, ['dist/cli.js', 'serve', '--json'], {
    env: { TURNHALL_DATA: 'data', TURNHALL_HOST: '127.0.0.1', ...process.env },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

let restarting = restartServer();
await restarting;
for (const { source, out } of await builtInGames()) await buildUi(source, out);

let settling: NodeJS.Timeout | undefined;
watch('src', { recursive: true }, (_event, file) => {
  if (!file || !SERVER_CODE.test(file)) return;
  clearTimeout(settling);
  settling = setTimeout(() => {
    restarting = restarting.then(restartServer).catch(() => console.error('The server keeps its last good build.'));
  }, SETTLE_MS);
});
process.on('exit', () => server?.kill());

const pages = await createServer();
await pages.listen();
pages.printUrls();
