import { expect, test, vi } from 'vitest';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { eventually, startSite } from '../site.fixture.ts';

test('a backlog of due tables is worked off with few of them in memory at a time', async () => {
  const wallClock = new ManualClock();
  const site = await startSite({ wallClock });
  for (let made = 0; made < 12; made++)
    await site.startedTable({ game: 'chance-quest', seats: 2, clock: { kind: 'days', days: 1 } });
  await site.server.context.db.updateTable('tables').set({ due_at: 1 }).execute();
  await site.stop();
  await site.start();

  const { db, host, clock } = site.server.context;
  const { read } = host.services.store;
  const inMemory: number[] = [];
  vi.spyOn(host.services.store, 'read').mockImplementation((log, from) => {
    inMemory.push([...host.loaded()].length);
    return read(log, from);
  });
  await wallClock.advance(1_000);
  await eventually(() => expect(inMemory.length).toBeGreaterThanOrEqual(24));
  expect(Math.max(...inMemory)).toBeLessThanOrEqual(1);
  await eventually(async () => {
    await wallClock.advance(1_000);
    expect(await db.selectFrom('tables').select('id').where('due_at', '<=', clock.now()).execute()).toEqual([]);
  });
});
