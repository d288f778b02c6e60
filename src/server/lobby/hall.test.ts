// Every story is told twice: to one server on SQLite, and to two nodes on PostgreSQL with no Redis to carry hints.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { registerAdmin } from '../auth/accounts.fixture.ts';
import { setBan } from '../auth/users.ts';
import { makeMatches } from '../matchmaking/matchmaker.ts';
import { deleteUser } from '../privacy/deletion.ts';
import { countResults } from '../ratings/counting.ts';
import { startPostgres, startRedis } from '../services.fixture.ts';
import { eventually, follow, startSite, until } from '../site.fixture.ts';
import { withdrawUntouched } from './dormancy.ts';
import { duel, firstMoves, get, guests, queue, ticketOf, watchLobby } from './hall.fixture.ts';
import { LINES_KEPT } from './lobby-chat.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

const PLACES = {
  async 'one server'(options = {}) {
    const site = await startSite(options);
    return [site, site];
  },
  async 'two nodes'(options = {}) {
    const shared = { ...options, databaseUrl: await postgres.createDatabase() };
    return [await startSite(shared), await startSite(shared)];
  },
};

const dbOf = (node) => node.server.site.db;
const countAll = (nodes) => Promise.all(nodes.map((node) => countResults(dbOf(node))));
const matchAll = (nodes) => Promise.all(nodes.map((node) => makeMatches(node.server.site)));
const tablesIn = (node) => dbOf(node).selectFrom('tables').selectAll().execute();
const placings = ({ items }) => items.map(({ rank, name, value }) => [rank, name, value]);

describe.each(Object.entries(PLACES))('%s', (_place, start) => {
  test('a rated result moves both ratings, the leaderboard and the profiles', async () => {
    const [one, two] = await start();
    const [ada, bram] = [await one.guest('Ada'), await two.guest('Bram')];
    const id = await duel(ada, bram);
    expect(await get(bram, `/tables/${id}/ratings`)).toEqual([
      { person: ada.id, name: 'Ada', before: 1500, after: 1579, provisional: true },
      { person: bram.id, name: 'Bram', before: 1500, after: 1421, provisional: true },
    ]);
    const board = await get(bram, '/games/mastr/leaderboard');
    expect(placings(board)).toEqual([
      [1, 'Ada', 1579],
      [2, 'Bram', 1421],
    ]);
    expect(board.mine).toMatchObject({ rank: 2, matches: 1, provisional: true });

    const { records, history } = await get(bram, `/players/${ada.id}`);
    expect(records).toMatchObject([
      { game: 'mastr', rating: { trend: [1500, 1579] }, withPeople: { played: 1, won: 1 } },
    ]);
    expect(history.items).toMatchObject([{ table: id, verdict: 'won', others: [{ name: 'Bram' }] }]);
    const strangers = await get(one.client(), `/players/${ada.id}`);
    expect(strangers.history.items[0].table, 'an invite-only table').toBeNull();
  });

  test('results that every node counts at once count once, and history pages through them', async () => {
    const nodes = await start();
    const [ada, bram] = [await nodes[0].guest('Ada'), await nodes[1].guest('Bram')];
    await Promise.all(
      Array.from({ length: 23 }, async () => {
        await duel(ada, bram);
        await countAll(nodes);
      }),
    );
    await nodes[0].stop();
    await nodes[0].start();
    await countAll(nodes);

    const { records, history } = await get(bram, `/players/${ada.id}`);
    expect(records[0]).toMatchObject({
      rating: { matches: 23, provisional: false },
      withPeople: { played: 23, won: 23 },
    });
    const rest = await get(bram, `/players/${ada.id}/matches?after=${history.next}`);
    expect(rest.next).toBeNull();
    const moves = [...history.items, ...rest.items].map(({ rating }) => rating).reverse();
    expect(moves).toHaveLength(23);
    const ratings = [1500, ...moves.map(({ after }) => after)];
    expect(moves.map(({ before }) => before)).toEqual(ratings.slice(0, -1));
    expect(nodes.flatMap(({ errors }) => errors)).toEqual([]);
  });

  test('a count that fails halfway leaves nothing behind, and is made up for', async () => {
    const nodes = await start({ wallClock: new ManualClock() });
    const [ada, bram] = await guests(nodes[0], 'Ada', 'Bram');
    await duel(ada, bram);
    const { schema } = dbOf(nodes[0]);
    await schema.alterTable('tallies').renameTo('mislaid').execute();
    await expect(countResults(dbOf(nodes[0]))).rejects.toThrow('tallies');
    await schema.alterTable('mislaid').renameTo('tallies').execute();
    expect((await get(ada, '/games/mastr/leaderboard')).items).toEqual([]);
    await countAll(nodes);
    expect((await get(ada, '/games/mastr/leaderboard')).mine).toMatchObject({ value: 1579, matches: 1 });
  });

  test('unrated and staged tables, and those with bots, move no rating', async () => {
    const nodes = await start();
    const [ada, bram] = await guests(nodes[0], 'Ada', 'Bram');
    await duel(ada, bram, { rated: false });
    await duel(ada, bram, { seed: 'fixed' });
    const { id } = await ada.openTable({ game: 'mastr', rated: true });
    await ada.command(id, { type: 'seatBot', bot: 'random' });
    await ada.command(id, { type: 'start' });
    expect(await ada.myTables()).toMatchObject([{ names: ['Ada'], bots: ['Heron'] }]);
    await ada.command(id, { type: 'resign' });
    expect(await get(ada, `/tables/${id}/ratings`)).toEqual([]);

    const { records, history } = await get(ada, `/players/${ada.id}`);
    expect(records).toMatchObject([
      { rating: null, withPeople: { played: 1, won: 1 }, withBots: { played: 1, won: 0 } },
    ]);
    expect(history.items).toHaveLength(3);
    expect(history.items[0].others).toEqual([{ person: null, name: 'Heron' }]);
  });

  test('whoever left a match that ends by vote loses, and neither their substitute nor the rest move', async () => {
    const [site] = await start();
    const { id, players } = await site.startedTable({ game: 'avalon', seats: 5, rated: true });
    const [leaver, ...stayers] = players;
    const substitute = await site.guest('Sub');
    const leader = players[(await leaver.table(id)).waiting[0].seat];
    await leader.act(id, 'team', { type: 'propose', team: [0, 1] });
    for (const player of players) await player.act(id, 'vote', { type: 'vote', approve: false });
    await leaver.command(id, { type: 'giveUpSeat' });
    await substitute.command(id, { type: 'sit' });
    for (const player of [...stayers, substitute]) await player.command(id, { type: 'voteToEnd', agree: true });

    const changes = await get(leaver, `/tables/${id}/ratings`);
    expect(changes).toMatchObject([{ person: leaver.id, before: 1500 }]);
    expect(changes[0].after).toBeLessThan(1500);
    expect((await get(leaver, `/players/${leaver.id}`)).records[0].withPeople).toMatchObject({
      played: 1,
      won: 0,
      left: 1,
    });
    expect(await get(leaver, `/players/${stayers[0].id}`)).toMatchObject({
      records: [],
      history: { items: [{ verdict: 'void', rating: null }] },
    });
  });

  test('equal totals share a rank across pages, and bots, programs and the banned are kept apart', async () => {
    const [site] = await start();
    const ada = await site.guest('Ada');
    const totals = [...Array(48).keys()].map((n) => 100 - n).concat(9, 9, 9, 9, 5, 5, 2);
    const users = totals.map((_, n) => ({ id: `u${n}`, name: `U${n}`, created_at: 0 }));
    const apart = [
      { id: 'cheat', name: 'Cheat', created_at: 0, banned_at: 1 },
      { id: 'robot', name: 'Robot', created_at: 0, keeper: ada.id },
    ];
    const score = (user_id, points, with_bots = 0) => ({ game: 'mastr', user_id, points, with_bots });
    for (const rows of [users, ...apart]) await dbOf(site).insertInto('users').values(rows).execute();
    await dbOf(site)
      .insertInto('scores')
      .values([
        ...totals.map((points, n) => score(`u${n}`, points)),
        ...[score('cheat', 999), score('robot', 500), score(ada.id, 5), score(ada.id, 700, 1)],
      ])
      .execute();

    const first = await get(ada, '/games/mastr/scores');
    const second = await get(ada, `/games/mastr/scores?after=${first.next}`);
    expect([...first.items, ...second.items].map(({ rank }) => rank)).toEqual([
      ...Array.from({ length: 48 }, (_, n) => n + 1),
      ...[49, 49, 49, 49, 53, 53, 53, 56],
    ]);
    expect(first.mine).toMatchObject({ rank: 53, value: 5 });
    expect(placings(await get(ada, '/games/mastr/scores?bots=true'))).toEqual([[1, 'Ada', 700]]);
    expect(placings(await get(ada, '/games/mastr/scores?programs=true'))).toEqual([[1, 'Robot', 500]]);
  });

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
    nodes[0].server.site.host.open = () => Promise.reject(new Error('crash'));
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
        for (const { server } of nodes) await server.site.clock.beat();
        for (const one of present) await ticketOf(one);
      }
      await matchAll(nodes);
    };
    for (let match = 0; match < 3; match++) await duel(ada, bram);
    await countAll(nodes);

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

  test('an open lobby follows public tables, the queues and its own ticket', async () => {
    const [one, two] = await start();
    const [ada, bram] = await guests(one, 'Ada', 'Bram');
    const lobby = await watchLobby(two, bram);
    await ada.openTable({ game: 'avalon' });
    const { id } = await ada.openTable({ game: 'mastr', listed: true });
    await eventually(() => expect(lobby.open.items).toMatchObject([{ id, freeSeats: 1, sitters: [{ name: 'Ada' }] }]));
    await ada.command(id, { type: 'seatBot', bot: 'random' });
    await ada.command(id, { type: 'start' });
    await eventually(() => expect([lobby.open.items, lobby.playing.items]).toMatchObject([[], [{ id }]]));
    await ada.command(id, { type: 'resign' });
    await ada.command(id, { type: 'nextTable', game: 'avalon' });
    expect((await get(ada, '/lobby')).open.items).toMatchObject([{ game: 'avalon' }]);
    await ada.command((await get(ada, '/lobby')).open.items[0].id, { type: 'list', listed: false });
    expect((await get(ada, '/lobby')).open.items).toEqual([]);

    await queue(bram);
    await eventually(() => expect(lobby.queues).toMatchObject([{ waiting: [{ name: 'Bram', rating: 1500 }] }]));
    lobby.socket.close();
    await eventually(async () => expect((await get(ada, '/lobby')).queues).toEqual([]));
    expect((await queue(ada)).table).toBeNull();
    const again = await watchLobby(two, bram);
    await eventually(() => expect(again.ticket.table.room).toMatch(/^[A-Z]{6}$/));
  });

  test('public tables are paged without a gap or a repeat', async () => {
    const [site] = await start();
    const ada = await site.guest('Ada');
    const opened = await Promise.all(Array.from({ length: 25 }, () => ada.openTable({ game: 'mastr', listed: true })));
    const first = (await get(ada, '/lobby')).open;
    const second = await get(ada, `/lobby/tables?after=${first.next}`);
    const ids = (tables) => tables.map(({ id }) => id).sort();
    expect(ids([...first.items, ...second.items])).toEqual(ids(opened));
  });

  test('a public table that nobody touches leaves the lobby, and is back when somebody does', async () => {
    const [one, two] = await start();
    const [ada, bram] = [await one.guest('Ada'), await two.guest('Bram')];
    const open = (table = {}) => ada.openTable({ game: 'mastr', listed: true, ...table });
    const [waiting, playing, withdrawn] = [await open(), await open(), await open()];
    const slow = await open({ clock: { kind: 'days', days: 3 } });
    await bram.command(playing.id, { type: 'sit' });
    await ada.command(playing.id, { type: 'start' });
    const offered = async () => {
      const { open, playing } = await get(bram, '/lobby');
      return new Set([...open.items, ...playing.items].map(({ id }) => id));
    };
    // A restart forgets which rooms were touched a moment ago.
    for (const node of new Set([one, two])) await node.stop().then(() => node.start());
    const offeredAfter = async (hours) => {
      await withdrawUntouched(dbOf(one), one.server.site.clock.now() + hours * 3_600_000);
      return offered();
    };
    expect(await offeredAfter(2)).toEqual(new Set([waiting.id, playing.id, withdrawn.id, slow.id]));
    expect(await offeredAfter(4)).toEqual(new Set([slow.id]));
    expect(await offeredAfter(16 * 24)).toEqual(new Set());

    await ada.command(withdrawn.id, { type: 'list', listed: false });
    await ada.command(waiting.id, { type: 'say', text: 'Anybody?' });
    await eventually(async () => expect(await offered()).toEqual(new Set([waiting.id])));

    await bram.command(playing.id, { type: 'resign' });
    await countAll([one]);
    const { history } = await get(one.client(), `/players/${ada.id}`);
    expect(history.items[0].table, 'it was public all along').toBe(playing.id);
  });

  test('lobby chat shows as typed, keeps its latest lines, and forgets the banned and the deleted', async () => {
    const [one, two] = await start();
    const [ada, bram, cleo] = await guests(one, 'Ada', 'Bram', 'Cleo');
    const say = (who, text) => who.request('POST', '/api/lobby/chat', { text });
    await Promise.all(Array.from({ length: LINES_KEPT }, (_, n) => say(cleo, `${n}`)));
    const lobby = await watchLobby(two, bram);
    const typed = `<b>"x"</b> 'שלום' 🎲`;
    await say(ada, typed);
    await say(bram, 'rude');
    await eventually(() =>
      expect(lobby.chat.slice(-2)).toMatchObject([{ name: 'Ada', text: typed }, { text: 'rude' }]),
    );
    expect(lobby.chat).toHaveLength(LINES_KEPT);
    await expect(say(ada, 'x'.repeat(501))).rejects.toThrow('1 to 500');
    await ada.request('POST', '/api/reports', { room: null, line: lobby.chat.at(-1).id });

    await setBan(dbOf(one), bram.id, 'Rude.');
    await two.server.site.socketAuth.review(bram.id);
    await eventually(() => expect(lobby.messages.at(-1)).toMatchObject({ type: 'closed', retry: false }));
    await deleteUser(one.server.site, cleo.id);
    expect((await get(ada, '/lobby')).chat).toMatchObject([{ text: typed }]);
  });

  test('bad requests are refused in words', async () => {
    const [site] = await start();
    const ada = await site.guest('Ada');
    const { id } = await ada.openTable({ game: 'mastr' });
    for (const [method, path, caller, body, status] of [
      ['PUT', '/me/ticket', null, { game: 'mastr' }, 401],
      ['PUT', '/me/ticket', ada, { game: 'chess' }, 400],
      ['POST', '/lobby/chat', null, { text: 'Hello' }, 401],
      ['GET', '/games/chess/leaderboard', ada, undefined, 400],
      ['GET', '/games/avalon/scores', ada, undefined, 404],
      ['GET', '/games/mastr/leaderboard?after=x', ada, undefined, 400],
      ['GET', '/games/mastr/leaderboard?after=99999999999999.x', ada, undefined, 200],
      ['GET', '/players/nobody', ada, undefined, 404],
      ['GET', '/players/a%00b', ada, undefined, 400],
      ['GET', `/tables/${id}/ratings`, ada, undefined, 403],
    ])
      expect((await site.call(method, `/api${path}`, caller, body)).status, path).toBe(status);
  });
});

test('with Redis carrying hints as well, a queue, a result, a line of chat and a ban each take effect once', async () => {
  const redis = await startRedis();
  onTestFinished(redis.crash);
  const nodes = await PLACES['two nodes']({ redisUrl: redis.url });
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
  await countAll(nodes);
  expect(await tablesIn(nodes[0])).toHaveLength(1);
  for (const player of players) expect((await get(player, '/games/mastr/leaderboard')).mine.matches).toBe(1);

  await (await registerAdmin(nodes[0])).request('PUT', `/api/admin/bans/${bram.id}`, { reason: 'Rude' });
  await until(pages[1], ({ link }) => link === 'closed');
  await eventually(() => expect(lobbies[1].messages.filter(({ type }) => type === 'closed')).toHaveLength(1));
  expect(placings(await get(ada, '/games/mastr/leaderboard'))).toEqual([[1, 'Ada', 1579]]);
  expect(nodes.flatMap(({ errors }) => errors)).toEqual([]);
});
