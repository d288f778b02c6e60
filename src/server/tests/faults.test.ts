import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { eventually, follow, startSite } from '../site.fixture.ts';

const march = (step) => (step % 2 ? { type: 'move', from: 5, to: 6 } : { type: 'move', from: 6, to: 5 });

async function greetedSocket(site, room) {
  const socket = new WebSocket(`${site.url.replace('http', 'ws')}/api/rooms/${room}/socket`);
  onTestFinished(() => socket.terminate());
  socket.on('error', () => {});
  await once(socket, 'open');
  socket.send('{"type":"hello"}');
  await once(socket, 'message');
  return socket;
}

test('a full disk refuses moves in words, loses nothing, and recovers by itself', async () => {
  const site = await startSite();
  const { id, players } = await site.startedTable({ game: 'chance-quest', seats: 2 });
  // SQLite answers at this cap exactly as it does when the disk is full.
  const capPages = (pages) => sql`pragma max_page_count = ${sql.lit(pages)}`.execute(site.server.context.db);
  await capPages(1);
  const send = (step) =>
    site.call('POST', `/api/tables/${id}/actions`, players[0], { id: `${step}`.repeat(50), action: march(step) });

  let confirmed = 0;
  let answer = await send(confirmed);
  while (answer.status === 200) answer = await send(++confirmed);
  expect(answer).toMatchObject({ status: 503, body: { code: 'storageFailed' } });
  expect(site.errors.join()).toMatch(/disk is full/);

  await capPages(1_000_000);
  expect((await send(confirmed)).status).toBe(200);
  await site.stop();
  await site.start();
  await players[0].command(id, { type: 'resign' });
  expect((await players[0].matchFile(id)).actions).toHaveLength(confirmed + 1);
});

test('a corrupt table is set aside with its data, and the others play on', async () => {
  const site = await startSite();
  const [corrupt, sound] = [
    await site.startedTable({ game: 'mastr', seats: 2 }),
    await site.startedTable({ game: 'chance-quest', seats: 2 }),
  ];
  await site.server.context.db
    .updateTable('log')
    .set({ body: '{"at":' })
    .where('log', '=', corrupt.id)
    .where('position', '=', 1)
    .execute();
  await site.stop();
  await site.start();
  expect(await site.call('GET', `/api/tables/${corrupt.id}`)).toMatchObject({
    status: 503,
    body: { code: 'setAside' },
  });
  await sound.players[0].act(sound.id, 'on', march(0));
  expect(
    await site.server.context.db.selectFrom('log').selectAll().where('log', '=', corrupt.id).execute(),
  ).toHaveLength(3);
});

test('a client that floods is dropped, and the table plays on', async () => {
  const site = await startSite({ rateLimits: true });
  const { room, players } = await site.startedTable({ game: 'chance-quest', seats: 2 });
  const blue = await follow(players[0], room);
  const flooder = await greetedSocket(site, room);
  for (let sent = 0; sent < 2_000; sent++) flooder.send('{"type":"ping"}');
  await Promise.all([once(flooder, 'close'), blue.act(march(0))]);
  await eventually(() => expect(site.server.context.sockets.size).toBe(1));
});

test('a client that never reads is dropped, and the table plays on', async () => {
  const site = await startSite();
  const { room, players } = await site.startedTable({ game: 'chance-quest', seats: 2 });
  const blue = await follow(players[0], room);
  for (let line = 0; line < 50; line++) await blue.send({ type: 'say', text: '🎲'.repeat(500) });
  const deaf = await greetedSocket(site, room);
  deaf.pause();
  // Each hello is answered with the whole chat, about 100 KB.
  for (let sent = 0; sent < 300; sent++) deaf.send('{"type":"hello"}');
  await eventually(() => expect(site.server.context.sockets.size).toBe(1));
  await blue.act(march(0));
});

test('after 10,000 tables are made and abandoned, heap, timers and sockets are back where they began', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const wallClock = new ManualClock();
  const site = await startSite({ wallClock });
  const { scheduler, host, sockets } = site.server.context;
  const owner = await site.guest('Ada');
  const person = { id: owner.id, name: owner.name };

  async function abandon(tables) {
    for (let made = 0; made < tables; made += 100) {
      const rooms = await Promise.all(
        Array.from({ length: 100 }, () => host.open(person, { game: 'mastr', company: [{ id: 'ben', name: 'Ben' }] })),
      );
      await Promise.all(
        rooms.map(async ({ room }) => (await host.room(room)).run(person, { command: { type: 'start' } })),
      );
      (await follow(owner, rooms[0].room)).close();
    }
    await eventually(() => expect(sockets.size).toBe(0));
    await wallClock.advance(60_000);
    // A job has no timer while it runs.
    await Promise.all(scheduler.running);
    collect();
    return { heap: process.memoryUsage().heapUsed, timers: wallClock.pending, rooms: [...host.loaded()].length };
  }
  const before = await abandon(300);
  const after = await abandon(10_000);
  expect(after).toMatchObject({ timers: before.timers, rooms: 0 });
  // A table in memory takes several kilobytes, so keeping even a tenth of them would show.
  expect(after.heap - before.heap).toBeLessThan(4 * 2 ** 20);
});

test('metrics are on a port of their own, and not on the site', async () => {
  const site = await startSite({ metrics: { port: 0, host: '127.0.0.1' } });
  await site.startedTable({ game: 'mastr', seats: 2 });
  expect((await site.call('GET', '/metrics')).status).toBe(404);
  const metrics = await (await fetch(`http://127.0.0.1:${site.server.metricsPort}/metrics`)).text();
  expect(metrics).toMatch(/^turnhall_rooms_loaded 1$/m);
  expect(metrics).toMatch(/^turnhall_commits_total 3$/m);
});

test('forwarded headers are believed only from a trusted proxy', async () => {
  for (const trustProxy of [undefined, false]) {
    const site = await startSite({ trustProxy });
    const { headers } = await site.call('POST', '/api/guests', null, { name: 'Ada' }, { 'x-forwarded-proto': 'https' });
    expect(/Secure/.test(headers.get('set-cookie'))).toBe(trustProxy !== false);
  }
});
