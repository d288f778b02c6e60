import { describe, expect, onTestFinished, test } from 'vitest';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { registerAdmin } from '../auth/accounts.fixture.ts';
import {
  duel,
  firstMoves,
  get,
  guests,
  idsOf,
  LIVE_RATED,
  queue,
  ticketOf,
  watchLobby,
  withRanks,
} from '../lobby/lobby.fixture.ts';
import { countResults } from '../ratings/counting.ts';
import { startRedis } from '../services.fixture.ts';
import { dbOf, serverSetups } from '../setups.fixture.ts';
import { eventually, follow, startSite, until } from '../site.fixture.ts';
import { makeMatches } from './matchmaker.ts';

const { DATABASES, SETUPS } = serverSetups();
const matchAll = (nodes) => Promise.all(nodes.map((node) => makeMatches(node.server.context)));
const tablesIn = (node) => dbOf(node).selectFrom('tables').selectAll().execute();

describe.each(Object.entries(SETUPS))('%s', (_setup, start) => {
  test('a crowd that queues in one instant is seated once each, at rated tables that start by themselves', async () => {
    const nodes = await start();
    const crowd = await Promise.all(Array.from({ length: 13 }, (_, n) => nodes[n % 2].guest(`P${n}`)));
    await Promise.all([...crowd, ...crowd].map((one) => queue(one)));
    await matchAll(nodes);
    const seated = await Promise.all(crowd.map((one) => one.myTables()));
    expect(seated.map(({ length }) => length).sort()).toEqual([0, ...Array(12).fill(1)]);
    await eventually(async () =>
      expect(await tablesIn(nodes[0])).toMatchObject(Array(6).fill({ status: 'playing', rated: 1, clock: 'live' })),
    );
    expect(nodes.flatMap(({ errors }) => errors)).toEqual([]);
  });

  test('a match that was claimed just before a crash is opened afterwards, once', async () => {
    const nodes = await start({ wallClock: new ManualClock() });
    const [ada, bram] = await guests(nodes[0], 'Ada', 'Bram');
    await queue(ada);
    nodes[0].server.context.host.open = () => Promise.reject(new Error('crash'));
    expect((await queue(bram)).table).toBeNull();
    await ticketOf(ada, 'DELETE');
    await queue(bram, 'avalon');
    await nodes[0].stop();
    await nodes[0].start();

    await matchAll([...nodes, ...nodes]);
    const [table, ...more] = await tablesIn(nodes[0]);
    expect(more).toEqual([]);
    for (const player of [ada, bram]) {
      expect((await ticketOf(player, 'DELETE')).table).toEqual({ id: table.id, room: table.room });
      expect(await ticketOf(player)).toBeNull();
    }
  });

  test('a queue widens with waiting, passes over the silent, and fills up with bots when asked', async () => {
    const wallClock = new ManualClock();
    const nodes = await start({ wallClock });
    const [ada, bram, cleo] = await guests(nodes[0], 'Ada', 'Bram', 'Cleo');
    const wait = async (seconds, ...present) => {
      for (let second = 0; second < seconds; second += 4) {
        await wallClock.advance(4_000, 4_000);
        for (const { server } of nodes) await server.context.clock.beat();
        for (const one of present) await ticketOf(one);
      }
      await matchAll(nodes);
    };
    for (let match = 0; match < 3; match++) await duel(ada, bram);
    await Promise.all(nodes.map((node) => countResults(dbOf(node))));

    await queue(cleo);
    await wait(12);
    await queue(ada);
    await queue(bram);
    await wait(4, ada, bram);
    expect((await get(ada, '/lobby')).queues).toMatchObject([{ game: 'mastr', count: 2 }]);
    await wait(16, ada, bram);
    expect((await ticketOf(ada)).table).toEqual({ ...(await ticketOf(bram)).table });
    await wait(32);
    expect(await ticketOf(cleo), 'it has lapsed').toBeNull();

    const { table } = await queue(cleo, 'avalon', true);
    const { rated, seats } = (await cleo.table(table.id)).table;
    expect([rated, seats.filter(({ bot }) => bot).length]).toEqual([false, 4]);
  });
});

test('with Redis carrying messages as well, a queue, a result, a line of chat and a ban each take effect once', async () => {
  const redis = await startRedis();
  onTestFinished(redis.crash);
  const nodes = await SETUPS['two nodes']({ redisUrl: redis.url });
  const players = [await nodes[0].guest('Ada'), await nodes[1].guest('Bram')];
  const [ada, bram] = players;
  const lobbies = await Promise.all(players.map((player, n) => watchLobby(nodes[n], player)));

  await Promise.all(players.map((player) => queue(player)));
  await ada.request('POST', '/api/lobby/chat', { text: 'Good luck' });
  for (const lobby of lobbies)
    await eventually(() =>
      expect(lobby).toMatchObject({ ticket: { table: { id: expect.any(String) } }, chat: [{ text: 'Good luck' }] }),
    );
  const { id, room } = lobbies[0].ticket.table;
  expect(lobbies[1].ticket.table).toEqual({ id, room });

  const pages = await Promise.all(players.map((player) => follow(player, room)));
  await until(pages[1], ({ scene }) => scene.play);
  await firstMoves(id, ...players);
  await pages[1].send({ type: 'resign' });
  await Promise.all(nodes.map((node) => countResults(dbOf(node))));
  expect(await tablesIn(nodes[0])).toHaveLength(1);
  for (const player of players) expect((await get(player, '/games/mastr/leaderboard')).mine.matches).toBe(1);

  await (await registerAdmin(nodes[0])).request('PUT', `/api/admin/bans/${bram.id}`, { reason: 'Rude' });
  await until(pages[1], ({ link }) => link === 'closed');
  await eventually(() => expect(lobbies[1].messages.filter(({ type }) => type === 'closed')).toHaveLength(1));
  expect(withRanks(await get(ada, '/games/mastr/leaderboard'))).toEqual([[1, 'Ada', 1579]]);
  expect(nodes.flatMap(({ errors }) => errors)).toEqual([]);
});

describe.each(Object.entries(DATABASES))('on %s', (_name, place) => {
  test('the queue refuses somebody in a live rated match, and holds a ticket that they took before it', async () => {
    const site = await startSite(await place());
    const [ada, bram, cleo] = await guests(site, 'Ada', 'Bram', 'Cleo');
    await queue(ada);
    const { id } = await ada.openTable(LIVE_RATED);
    await bram.command(id, { type: 'sit' });
    await ada.command(id, { type: 'start' });
    await expect(queue(bram)).rejects.toMatchObject({ code: 'stillPlaying' });
    expect((await queue(cleo)).table).toBeNull();
    expect(await ticketOf(ada)).toMatchObject({ table: null, hold: { code: 'stillPlaying' } });

    const slow = await site.startedTable({ ...LIVE_RATED, clock: { kind: 'days', days: 1 } });
    expect((await queue(slow.players[0])).table, 'a match over days is no bar').not.toBeNull();
  });

  test('a no-show waits before queueing, longer the next time, and whoever stayed does not', async () => {
    const site = await startSite(await place());
    const [ada, bram] = await guests(site, 'Ada', 'Bram');
    const noShow = async () => {
      const { id } = await ada.openTable(LIVE_RATED);
      await bram.command(id, { type: 'sit' });
      await ada.command(id, { type: 'start' });
      await bram.command(id, { type: 'resign' });
    };
    await noShow();
    await expect(queue(bram)).rejects.toThrow('in 5 minutes');
    await noShow();
    await expect(queue(bram)).rejects.toThrow('in 10 minutes');
    expect((await queue(ada)).table).toBeNull();
    await dbOf(site)
      .updateTable('players')
      .set({ finished_at: Date.now() - 601_000 })
      .execute();
    expect((await queue(bram)).table).not.toBeNull();
  });

  test('the queue never seats me with somebody whom I muted, with bots or without', async () => {
    const site = await startSite(await place());
    const [ada, bram] = await guests(site, 'Ada', 'Bram');
    await ada.request('PUT', `/api/account/mutes/${bram.id}`);
    await queue(bram);
    expect((await queue(ada)).table).toBeNull();
    await queue(ada, 'avalon');
    await queue(bram, 'avalon', true);
    const tables = [(await queue(ada, 'avalon', true)).table, (await ticketOf(bram)).table];
    expect(new Set(idsOf(tables)).size).toBe(2);
  });
});
