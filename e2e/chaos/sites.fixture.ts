// The two sites of the chaos run, each with the faults that its kind of storage can have.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import type { Random } from '../../src/engine/random.ts';
import { systemClockIn } from '../../src/server/jobs/system-clock.fixture.ts';
import { freePort, startPostgres, startRedis } from '../../src/server/services.fixture.ts';
import type { StoragePlace } from '../../src/server/storage/open.ts';
import { startSilencer } from '../../src/server/storage/proxies.fixture.ts';
import { databaseFile } from '../../src/server/storage/sqlite/open.ts';
import { Node } from './cluster.fixture.ts';

const HOUR_MS = 3_600_000;

export interface ChaosSite {
  nodes: Node[];
  place: StoragePlace;
  /** Each begins a fault, and resolves when it is over. */
  faults: Record<string, () => Promise<void>>;
  close(): Promise<unknown>;
}

async function machines(count: number, folder: string, flags: string[], fate: Random) {
  const clocks = Array.from({ length: count }, (_, index) => systemClockIn(join(folder, `clock-${count}-${index}`)));
  const nodes: Node[] = [];
  for (const { env } of clocks) nodes.push(new Node(await freePort(), flags, env));
  const clockMoves = async () => fate.pick(clocks).set(fate.pick([-24, -1, 1, 24]) * (1 + fate.int(3)) * HOUR_MS);
  return { nodes, clockMoves };
}

/** For a time when no move can be stored. */
async function expectUnhealthy(nodes: Node[]) {
  await Promise.all(
    nodes.map(async (node) => {
      const answer = await fetch(`http://127.0.0.1:${node.port}/healthz`).catch(() => null);
      if (answer?.ok) node.complaints.push('/healthz answered 200 while moves could not be stored.');
    }),
  );
}

export async function clusterSite(folder: string, fate: Random): Promise<ChaosSite> {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const databaseUrl = await postgres.createDatabase();
  const path = await startSilencer(databaseUrl);
  const { nodes, clockMoves } = await machines(3, folder, ['--database', path.url, '--redis', redis.url], fate);
  const crash = (service) => async () => {
    await service.crash();
    await sleep(200 + fate.int(800));
    await service.start();
  };
  async function postgresSilences() {
    path.silence();
    await Promise.all([sleep(1_000 + fate.int(9_000)), expectUnhealthy(nodes)]);
    fate.pick([path.resume, path.failOver])();
  }
  return {
    nodes,
    place: { dataFolder: '', databaseUrl },
    faults: { clockMoves, postgresCrashes: crash(postgres), redisCrashes: crash(redis), postgresSilences },
    close: () => Promise.all([path.close(), redis.crash(), postgres.remove()]),
  };
}

export async function singleSite(folder: string, fate: Random): Promise<ChaosSite> {
  const dataFolder = join(folder, 'data');
  const { nodes, clockMoves } = await machines(1, folder, ['--data', dataFolder], fate);
  async function sqliteLocks() {
    const other = new DatabaseSync(databaseFile(dataFolder), { timeout: 30_000 });
    other.exec('begin immediate');
    await Promise.all([sleep(4_000 + fate.int(3_000)), expectUnhealthy(nodes)]);
    other.close();
  }
  async function storageThreadDeaths() {
    const [node] = nodes;
    // Several times, so that some fall within a commit.
    for (let death = 0; death < 4; death++) {
      await node.endStorageThreads();
      await sleep(1_500 + fate.int(500));
    }
    const answer = await fetch(`http://127.0.0.1:${node.port}/healthz`).catch(() => null);
    if (!answer?.ok) node.complaints.push('A node did not recover from the end of its storage threads.');
  }
  return {
    nodes,
    place: { dataFolder },
    faults: { clockMoves, sqliteLocks, storageThreadDeaths },
    close: async () => {},
  };
}
