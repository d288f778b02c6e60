import { openDB } from 'idb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, until } from '../server/site.fixture.ts';
import { connectOver, named, openTab } from './device.fixture.ts';
import { battles, commit } from './relay/hosted.fixture.ts';
import released from './store/format-1.fixture.json';
import { IndexedDbStore } from './store/indexed-db-store.ts';

const [ADA, BRAM] = [named('Ada'), named('Bram')];

async function duel(settings = {}) {
  const tab = openTab();
  const { room, id } = await tab.ask('open', 'device', ADA, {
    game: 'mastr',
    company: [BRAM],
    waits: true,
    ...settings,
  });
  const [ada, bram] = [await connectOver(tab.transport(room, ADA)), await connectOver(tab.transport(room, BRAM))];
  await ada.send({ type: 'start' });
  await until(bram, ({ scene }) => scene.play);
  return { tab, room, id, ada, bram };
}

async function openDatabase(name: string, version?: number) {
  const db = await openDB(name, version);
  onTestFinished(() => db.close());
  return db;
}

test('of two tabs that answer one decision at once, one is heard, and both show the same game', async () => {
  const { tab, room, ada, bram } = await duel();
  const twin = await connectOver(openTab(tab.database).transport(room, ADA));
  const { hand } = ada.state.scene.play.choices;
  const parties = [hand.slice(0, 3), hand.slice(2)];
  const outcomes = await Promise.allSettled(
    [ada, twin].map((each, n) => each.act({ type: 'commit', party: parties[n] })),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);

  await commit(bram);
  await Promise.all([until(ada, battles(1)), until(twin, battles(1))]);
  expect([twin.state.scene.play, twin.state.events]).toEqual([ada.state.scene.play, ada.state.events]);
  const fought = ada.state.scene.play.view.battles[0].skirmishes.map(({ cards }) => cards[0]);
  expect(fought).toEqual(parties[outcomes.findIndex(({ status }) => status === 'fulfilled')]);
});

test('an append that finds one of its positions taken stores none of them', async () => {
  const { tab, room, id } = await duel();
  const store = (await IndexedDbStore.open(tab.database)).storeFor('device', room);
  const before = await store.read(room, 0);
  const commit = { at: 0, entries: [] };
  const appends = [
    { log: room, position: before.length, commit },
    { log: id, position: 0, commit },
  ];
  expect(await store.append(appends)).toBe(false);
  expect(await store.read(room, 0)).toEqual(before);
});

test('bots play each move once with the game open in two tabs', async () => {
  const first = openTab();
  const { room } = await first.ask('open', 'device', ADA, { game: 'mastr', company: ['easy'], waits: true });
  const ada = await connectOver(first.transport(room, ADA));
  const watcher = await connectOver(openTab(first.database).transport(room, null));
  await ada.send({ type: 'clearSeat', seat: 0 });
  await ada.send({ type: 'seatBot', bot: 'easy' });
  await ada.send({ type: 'start' });
  await Promise.all([ada, watcher].map((each) => until(each, ({ scene }) => scene.play?.result)));
  expect(watcher.state.events).toEqual(ada.state.events);
  const { match } = await ada.send({ type: 'matchFile' });
  expect(match.actions).toHaveLength(2 * ada.state.scene.play.view.battles.length);
});

test('no clock runs while a game is shut', async () => {
  const { tab, room, ada, bram } = await duel({ clock: { kind: 'live', scale: 1 } });
  ada.close();
  bram.close();
  tab.restart();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 86_400_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const back = await connectOver(tab.transport(room, ADA));
  expect(back.state.scene.deadlines[0].at).toBeGreaterThan(back.now());
  expect(back.state.scene.play.waiting).toHaveLength(2);
});

test('a table on a device is neither rated nor listed', async () => {
  const tab = openTab();
  const { room } = await tab.ask('open', 'device', ADA, { game: 'mastr', rated: true, listed: true });
  const ada = await connectOver(tab.transport(room, ADA));
  expect(ada.state.scene).toMatchObject({ room: { listed: false }, table: { rated: false } });
  await expect(ada.send({ type: 'configure', settings: { rated: true } })).rejects.toMatchObject({ code: 'unrated' });
  await expect(ada.send({ type: 'list', listed: true })).rejects.toMatchObject({ code: 'unlisted' });
});

test('a move that cannot be stored is refused in words, and can be made again', async () => {
  const { tab, ada } = await duel();
  const add = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  onTestFinished(() => add.mockRestore());
  await expect(commit(ada)).rejects.toMatchObject({ code: 'storageFailed' });
  expect(tab.errors.splice(0)).toMatchObject([{ name: 'QuotaExceededError' }]);
  await commit(ada);
  expect(ada.state.scene.play.view.committed).toEqual([true, false]);
});

test('deleting a game ends it in every tab and leaves nothing behind', async () => {
  const { tab, room, ada } = await duel();
  await openTab(tab.database).ask('delete', room);
  await eventually(() => expect(ada.state).toMatchObject({ link: 'closed', problem: { code: 'noSuchRoom' } }));
  const db = await openDatabase(tab.database);
  expect(await Promise.all([db.count('logs'), db.count('rooms')])).toEqual([0, 0]);
});

// The file is what the first release stored, and must never be written again.
test('a game that was stored in the first format is listed, and plays on', async () => {
  const db = await openDB('released', 1, {
    upgrade(fresh) {
      for (const [name, { keyPath, records }] of Object.entries(released.stores)) {
        const store = fresh.createObjectStore(name, { keyPath });
        for (const [key, value] of records) store.add(value, keyPath ? undefined : key);
      }
    },
  });
  db.close();
  const [{ code, people, tables }] = await (await IndexedDbStore.open('released')).rooms();
  expect(tables).toMatchObject([{ game: 'mastr', status: 'playing' }]);
  const tab = openTab('released');
  const [ada, bram] = await Promise.all(people.map((person) => connectOver(tab.transport(code, person))));
  expect(ada.state.scene.play.view).toMatchObject(released.viewOfAda);
  await commit(bram);
  await until(ada, battles(2));
});

test('a database from a newer release is refused in words', async () => {
  await openDatabase('newer', 2);
  await expect(IndexedDbStore.open('newer')).rejects.toMatchObject({ code: 'newerShelf' });
});
