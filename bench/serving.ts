// The cost of serving. Name the parts to run, or none for all: flat, paced, memory, growth, real, postgres, crowd.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { contenders } from './serving/contenders.ts';
import type { Figures, Trial } from './serving/driver-process.ts';
import type { Load } from './serving/measure.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, seconds: { type: 'string', default: '8' } },
});
const seconds = Number(values.seconds);
const servers = values.only ? [values.only] : Object.keys(contenders);
const OUT = 'bench/node_modules/.built';

if (!existsSync('bench/node_modules/boardgame.io')) {
  execFileSync('npm', ['ci', '--ignore-scripts', '--loglevel=error'], { cwd: 'bench', stdio: 'inherit' });
}
// Bundled as the command is, so that no server pays for a TypeScript loader. Out there it finds the peers' packages.
await build({
  entryPoints: [
    ...['meter', 'server-process', 'driver-process', 'real-games-process', 'crowd-process'].map(
      (name) => `bench/serving/${name}.ts`,
    ),
    { in: 'src/server/storage/sqlite/worker.ts', out: 'sqlite-worker' },
  ],
  outbase: 'bench/serving',
  outdir: OUT,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
});
writeFileSync(`${OUT}/package.json`, '{"type":"module","imports":{"#sqlite-worker":"./sqlite-worker.js"}}');

function drive<Result = Figures>(script: string, trial: object): Result {
  const output = execFileSync(process.execPath, [`${OUT}/${script}-process.js`, JSON.stringify(trial)], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 600_000,
  });
  return JSON.parse(output.slice(output.lastIndexOf('\n')));
}

const row = (load: Load): Record<string, number> => ({
  'actions/s': Math.round(load.actionsPerSecond),
  'CPU µs/action': Math.round(load.cpuMicrosPerAction),
  'bytes/action': Math.round(load.bytesPerAction),
  'p50 ms': Number(load.p50.toFixed(1)),
  'p99 ms': Number(load.p99.toFixed(1)),
  'stolen %': Math.round(load.stolen * 100),
});
const kilobytes = (bytes: number): number => Number((bytes / 1024).toFixed(1));
const usual = { tables: 200, warmUp: 40, seconds };

function sideBySide(title: string, trial: Omit<Trial, 'server'>, describe: (figures: Figures) => object = row): void {
  console.log(title);
  console.table(Object.fromEntries(servers.map((server) => [server, describe(drive('driver', { ...trial, server }))])));
}

function realGames(trial: { tables: number; botTables: number; rates: number[]; shared?: boolean }): void {
  const loads = drive<(Load & Record<string, number>)[]>('real-games', { ...trial, seconds: 2 * seconds });
  console.table(
    loads.map((load) => ({
      sockets: load.sockets,
      ...row(load),
      ...(trial.shared && { 'database CPU µs/action': Math.round(load.otherMicrosPerAction) }),
      refused: load.refused,
      'peak MB': Math.round(load.peakRss / 2 ** 20),
    })),
  );
}

const parts: Record<string, () => void> = {
  flat: () => sideBySide('Flat out at 200 tables', usual),
  paced: () => sideBySide('Paced at 500 actions a second', { ...usual, rate: 500 }),
  memory: () =>
    sideBySide('Growth over 2,000 idle, connected tables', { ...usual, seconds: 3, idleTables: 2_000 }, (figures) => ({
      'RSS KB/table': kilobytes(figures.rssPerTable),
      'heap KB/table': kilobytes(figures.heapPerTable),
    })),
  growth() {
    console.log('Turnhall at 2,000 actions a second, with ten times the tables or ten times the log');
    const trials = [
      [200, 100],
      [2_000, 100],
      [200, 1_000],
    ].map(([tables, warmUp]) => [
      `${tables} tables, ${warmUp} actions each before`,
      row(drive('driver', { server: 'Turnhall', tables, warmUp, rate: 2_000, seconds })),
    ]);
    console.table(Object.fromEntries(trials));
  },
  real() {
    console.log('2,000 tables of the five games, beside 25 tables of hard bots');
    realGames({ tables: 2_000, botTables: 25, rates: [500, 750, 1_000] });
  },
  crowd() {
    console.log('Onlookers and an undo at a Catan match of 1,000 actions');
    console.table(drive('crowd', {}));
  },
  postgres() {
    console.log('500 tables of the five games, on PostgreSQL and Redis');
    realGames({ tables: 500, botTables: 0, rates: [400], shared: true });
  },
};

for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) parts[name]();
