import type { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { nim } from '../../../engine/nim.fixture.ts';
import { startSite } from '../../site.fixture.ts';

async function siteWithThreads() {
  const threads: Worker[] = [];
  const keep = (worker: Worker) => threads.push(worker);
  process.on('worker', keep);
  onTestFinished(() => void process.off('worker', keep));
  const site = await startSite({ games: [nim] });
  // Terminating a thread inside a call of the SQLite binding aborts the process. The chaos run ends busy ones.
  await site.server.context.scheduler.stop();
  return { site, killThreads: () => Promise.all(threads.map((thread) => thread.terminate())) };
}

test('play goes on after the storage threads die, and nothing confirmed is lost', async () => {
  const { site, killThreads } = await siteWithThreads();
  const { id, players } = await site.startedTable({ game: 'nim', seats: 2, preset: { stones: 20 } });
  for (let move = 0; move < 4; move++) {
    await players[0].table(id);
    await killThreads();
    await players[move % 2].act(id, `move ${move}`, { take: 1 });
  }
  await site.stop();
  await site.start();
  expect((await players[0].table(id)).view.stones).toBe(16);
});

test('a transaction whose thread dies fails whole', async () => {
  const { site, killThreads } = await siteWithThreads();
  const { db } = site.server.context;
  const writing = db.transaction().execute(async (transaction) => {
    await transaction.insertInto('locks').values({ name: 'half' }).execute();
    await killThreads();
    await transaction.insertInto('locks').values({ name: 'other half' }).execute();
  });
  await expect(writing).rejects.toMatchObject({ code: 'ECONNRESET' });
  await db.insertInto('locks').values({ name: 'whole' }).execute();
  expect(await db.selectFrom('locks').select('name').where('name', 'like', '%half').execute()).toEqual([]);
});
