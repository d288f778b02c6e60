// Drives one server through one trial, in a process of its own, and prints the figures as JSON.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Pair } from './contender.ts';
import { contenders } from './contenders.ts';
import { inParallel, type Load, measure, paced, startMetered } from './measure.ts';

export interface Trial {
  server: string;
  tables: number;
  /** Actions at each table before the measuring starts. */
  warmUp: number;
  seconds: number;
  /** Actions a second; without it, each table plays as fast as it can. */
  rate?: number;
  /** Measures the memory of these many more idle, connected tables instead. */
  idleTables?: number;
}

export type Figures = Load & { rssPerTable: number; heapPerTable: number };

const SETTLE_SECONDS = 4;

const trial: Trial = JSON.parse(process.argv[2]);
const { contender } = await contenders[trial.server]();
const server = await startMetered((port, data) => [
  new URL('server-process.js', import.meta.url).pathname,
  trial.server,
  port,
  data,
]);
const connect = (count: number): Promise<Pair[]> => inParallel(count, () => contender.connect(server.port));

const pairs = await connect(trial.tables);
await Promise.all(
  pairs.map(async (pair) => {
    for (let action = 0; action < trial.warmUp; action++) await pair.play();
  }),
);

async function idleMemory(tables: number): Promise<Partial<Figures>> {
  const settled = async () => {
    await sleep(trial.seconds * 1000);
    await server.read('collect');
    await sleep(500);
    return server.read('collect');
  };
  const before = await settled();
  await connect(tables);
  const after = await settled();
  return { rssPerTable: (after.rss - before.rss) / tables, heapPerTable: (after.heap - before.heap) / tables };
}

function load({ rate, seconds }: Trial): Promise<Load> {
  return measure(server, async (timed) => {
    const end = performance.now() + seconds * 1000;
    const resting = [...pairs];
    const playNext = async (): Promise<void> => {
      const pair = resting.shift();
      if (pair) await timed(() => pair.play()).then(() => resting.push(pair));
    };
    if (rate) return paced(rate, seconds, playNext);
    await Promise.all(
      pairs.map(async (pair) => {
        while (performance.now() < end) await timed(() => pair.play());
      }),
    );
  });
}

// Node compiles hot code on other threads for the first seconds, and that is no cost of an action.
if (!trial.idleTables) await load({ ...trial, seconds: SETTLE_SECONDS });
const figures = await (trial.idleTables ? idleMemory(trial.idleTables) : load(trial));
await server.stop();
process.stdout.write(`\n${JSON.stringify(figures)}`, () => process.exit());
