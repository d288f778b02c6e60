import { afterAll, beforeAll, expect, test } from 'vitest';
import { startPostgres, startRedis } from '../services.fixture.ts';
import { eventually, follow, startSite, until } from '../site.fixture.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
let redis: Awaited<ReturnType<typeof startRedis>>;
beforeAll(async () => {
  [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
});
afterAll(() => Promise.all([postgres.remove(), redis.crash()]));

async function twoNodes() {
  const shared = { databaseUrl: await postgres.createDatabase(), redisUrl: redis.url };
  return Promise.all([startSite(shared), startSite(shared)]);
}

/** A started table whose players are connected to the two nodes by turns. */
async function spreadTable(table) {
  const nodes = await twoNodes();
  const { id, room, players } = await nodes[0].startedTable(table);
  const seats = await Promise.all(players.map(({ token }, seat) => follow(nodes[seat % 2].client(token), room)));
  return { nodes, id, players, seats };
}

const commit = (seat) => seat.act({ type: 'commit', party: seat.state.scene.play.choices.hand.slice(0, 3) });
const battles = (count) => (state) => state.scene.play.view.battles.length === count;

test('ten votes sent in one instant through two nodes all count, and chat and presence cross over', async () => {
  const { seats } = await spreadTable({ game: 'avalon', seats: 10, preset: { leader: 0 } });
  await seats[0].act({ type: 'propose', team: [0, 1, 2] });
  await Promise.all(seats.map((seat) => until(seat, ({ scene }) => scene.play.decisions[0]?.kind === 'vote')));
  await Promise.all(seats.map((seat) => seat.act({ type: 'vote', approve: true })));
  await Promise.all(seats.map((seat) => until(seat, ({ scene }) => scene.play.waiting[0].kind === 'quest')));

  await seats[1].send({ type: 'say', text: 'From the other node.' });
  await until(seats[0], ({ chat, scene }) => chat.length === 1 && scene.table.seats.every(({ away }) => !away));
  seats[1].close();
  await until(seats[0], ({ scene }) => scene.table.seats[1].away);
  expect(seats[0].state.scene.table.seats.filter(({ away }) => away)).toHaveLength(1);
});

test('a resend through another node has no second effect', async () => {
  const { nodes, id, players } = await spreadTable({ game: 'chance-quest', seats: 2 });
  await Promise.all(
    nodes.map((node) => node.client(players[0].token).act(id, 'once', { type: 'move', from: 6, to: 5 })),
  );
  await players[0].command(id, { type: 'resign' });
  expect((await players[0].matchFile(id)).actions).toHaveLength(1);
});

test('bots play each move once with the table on both nodes, and go on when one node is gone', async () => {
  const nodes = await twoNodes();
  const ada = await nodes[0].guest('Ada');
  const { id, room } = await ada.openTable({ game: 'avalon', seats: 5 });
  const watchers = await Promise.all(nodes.map((node) => follow(node.client(), room)));
  await ada.command(id, { type: 'clearSeat', seat: 0 });
  for (let seat = 0; seat < 5; seat++) await ada.command(id, { type: 'seatBot', bot: 'easy' });
  await ada.command(id, { type: 'start' });
  await until(watchers[1], ({ events }) => events.length > 10);
  await nodes[0].stop();
  await until(watchers[1], ({ scene }) => scene.table.status === 'finished');
  expect(watchers[1].state.events).toEqual((await nodes[1].client().table(id)).events);
  expect(nodes.flatMap(({ errors }) => errors)).toEqual([]);
});

test('a clock runs out once, though both nodes hold the table', async () => {
  const { seats } = await spreadTable({ game: 'mastr', seats: 2, clock: { kind: 'live', scale: 0.1 } });
  await Promise.all(seats.map((seat) => until(seat, (state) => battles(1)(state) && state.chat.length >= 2)));
  expect(seats[1].state.chat.map(({ text }) => text).sort()).toEqual([
    'Player 0 ran out of time.',
    'Player 1 ran out of time.',
  ]);
});

test('with Redis away, play goes on across nodes', async () => {
  const { seats } = await spreadTable({ game: 'mastr', seats: 2 });
  await redis.crash();
  await commit(seats[0]);
  await commit(seats[1]);
  await until(seats[0], battles(1));
  await redis.start();
  expect(seats[0].state.scene.play.view.scores).toEqual(seats[1].state.scene.play.view.scores);
});

test('with the database lost, moves are refused in words, and play recovers by itself', async () => {
  const { nodes, seats } = await spreadTable({ game: 'mastr', seats: 2 });
  await commit(seats[0]);
  await postgres.crash();
  await expect(commit(seats[1])).rejects.toMatchObject({
    code: 'storageFailed',
    message: expect.stringMatching(/storage/),
  });
  expect(await nodes[0].call('GET', '/healthz')).toMatchObject({ status: 503 });
  expect(await nodes[0].call('POST', '/api/guests', null, { name: 'Cleo' })).toMatchObject({
    status: 503,
    body: { code: 'storageFailed' },
  });
  await postgres.start();
  await eventually(() => commit(seats[1]));
  await until(seats[0], battles(1));
});
