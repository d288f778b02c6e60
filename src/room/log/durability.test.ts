import { expect, test, vi } from 'vitest';
import { nim } from '../../engine/nim.fixture.ts';
import { memoryHost, person } from '../memory-host.fixture.ts';

const TABLE = { seats: 2, preset: { stones: 20 } };
const stones = async (table) => (await table.report(null)).view.stones;

test('nobody hears of a move before it is stored', async () => {
  const { store, started, watch } = memoryHost(nim);
  const table = await started(TABLE);
  const onlooker = await watch(table.code, null);
  let open = () => {};
  store.gate = new Promise((resolve) => {
    open = resolve;
  });
  let confirmed = false;
  const sent = table.act(0, { take: 3 }).then(() => {
    confirmed = true;
  });
  await new Promise(setImmediate);
  expect([confirmed, onlooker.state.scene.play.view.stones]).toEqual([false, 20]);
  open();
  await sent;
  expect(onlooker.state.scene.play.view.stones).toBe(17);
});

test('when an append fails, the sender is told and the table is as it was', async () => {
  const { store, started } = memoryHost(nim);
  const table = await started(TABLE);
  const before = await table.report(0);
  store.failure = 'beforeWriting';
  await expect(table.act(0, { take: 3 }, 'a')).rejects.toMatchObject({ code: 'storageFailed' });
  expect(await table.report(0)).toEqual(before);
  store.failure = null;
  await table.act(0, { take: 2 }, 'a');
  expect(await stones(table)).toBe(18);
});

test('when the outcome of an append is unknown, the table reads its log before it answers', async () => {
  const { store, started } = memoryHost(nim);
  const table = await started(TABLE);
  store.failure = 'afterWriting';
  await table.act(0, { take: 3 }, 'a');
  await table.act(0, { take: 3 }, 'a');
  expect(await stones(table)).toBe(17);
});

test('of two hosts that race on one log, the loser reads what it missed and checks again', async () => {
  const one = memoryHost(nim);
  const table = await one.started(TABLE);
  const twin = await memoryHost(nim, { store: one.store }).host.room(table.code);
  const outcomes = await Promise.allSettled([
    table.act(0, { take: 1 }),
    twin.run(person(0), { command: { type: 'act', action: { take: 1 } } }),
  ]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect((await twin.report(null, table.id)).view.stones).toBe(19);
  expect(await stones(table)).toBe(19);
});

test('a rule that throws halfway through a move leaves the table as it was', async () => {
  const apply = (heap) => {
    heap.stones = -1;
    throw new Error('A bug.');
  };
  const table = await memoryHost({ ...nim, apply }).started(TABLE);
  await expect(table.act(0, { take: 1 })).rejects.toThrow('A bug.');
  expect(await stones(table)).toBe(20);
});

test.each([
  ['is not JSON', '{"at":'],
  ['holds an illegal move', '{"at":0,"entries":[{"type":"acted","seat":1,"action":{"take":1}}]}'],
  ['holds an unknown entry', '{"at":0,"entries":[{"type":"levitated"}]}'],
])('a table whose log %s is set aside intact, and the others play on', async (_what, body) => {
  const first = memoryHost(nim);
  const [damaged, sound] = [await first.started(TABLE), await first.started(TABLE)];
  first.store.logs.get(damaged.id).push(body);
  const log = [...first.store.logs.get(damaged.id)];

  const { host, errors } = memoryHost(nim, { store: first.store });
  await expect(host.room(damaged.code)).rejects.toMatchObject({ code: 'setAside' });
  expect(errors).toHaveLength(1);
  expect(first.store.logs.get(damaged.id)).toEqual(log);
  await (await host.room(sound.code)).run(person(0), { command: { type: 'act', action: { take: 1 } } });
});

test("a room's earlier table is replayed once, however often it is asked for", async () => {
  const { store, started } = memoryHost(nim);
  const table = await started(TABLE);
  await table.run(0, { type: 'resign' });
  await table.run(0, { type: 'nextTable' });
  const read = vi.spyOn(store, 'read');
  for (const seat of [0, 1, 0]) expect(await table.report(seat)).toMatchObject({ status: 'finished', seat });
  expect(read).toHaveBeenCalledOnce();
});

test("a bot's remark that cannot be stored leaves the move standing, and is reported once", async () => {
  const after = () => {
    store.failure = 'beforeWriting';
    return 'Good move.';
  };
  const { store, started, errors } = memoryHost({ ...nim, remarks: { after } });
  const table = await started({ ...TABLE, bots: ['random'] });
  await table.act(0, { take: 3 });
  expect(await stones(table)).toBe(17);
  expect(errors).toMatchObject([{ message: 'The disk is full.' }]);
});
