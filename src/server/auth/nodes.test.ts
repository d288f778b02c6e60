// Accounts on PostgreSQL, with two nodes that cannot tell each other anything.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { checkExpiry } from '../privacy/expiry.fixture.ts';
import { noteLoaded } from '../rooms/unstarted-tables.ts';
import { startPostgres } from '../services.fixture.ts';
import { follow, startSite, until } from '../site.fixture.ts';
import { dumpOf, PASSWORD, register, registerAdmin, signIn } from './accounts.fixture.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

async function twoNodes(options = {}) {
  const databaseUrl = await postgres.createDatabase();
  return [await startSite({ databaseUrl, ...options }), await startSite({ databaseUrl, ...options })];
}

test('signing out, a ban and a deletion on one node end sockets on the other', async () => {
  const [here, there] = await twoNodes();
  const admin = await registerAdmin(here);
  const { room } = await admin.openTable({ game: 'avalon' });
  const people = await Promise.all(['Leaver', 'Troll', 'Zebedee'].map((name) => register(here, name)));
  const [watching, ...sockets] = await Promise.all(
    [admin, ...people].map(({ token }) => follow(there.client(token), room)),
  );
  await sockets[2].send({ type: 'sit' });
  await sockets[2].send({ type: 'say', text: 'Mill Lane' });

  const [leaver, troll, zebedee] = people;
  await leaver.request('DELETE', '/api/sessions');
  await admin.request('PUT', `/api/admin/bans/${troll.id}`, { reason: 'Rude' });
  await zebedee.request('POST', '/api/account/deletion', { password: PASSWORD });
  for (const socket of sockets) await until(socket, ({ link }) => link === 'closed');
  await until(watching, (state) => !/Zebedee|Mill Lane/.test(JSON.stringify(state)));
  expect(watching.state.link).toBe('live');
  expect(await dumpOf(here)).not.toMatch(/Zebedee|Mill Lane/);
  expect([...here.errors, ...there.errors]).toEqual([]);
});

test('nodes share the names, and the count of wrong passwords', async () => {
  const nodes = await twoNodes({ wallClock: new ManualClock() });
  const registered = await Promise.allSettled(nodes.map((node) => register(node, 'Ada')));
  expect(registered.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await signIn(nodes[1], 'Ada');
  for (let guess = 0; guess < 4; guess++) await expect(signIn(nodes[0], 'Ada', 'guess')).rejects.toThrow('is wrong');
  const last = await Promise.all(
    nodes.map((node) => node.call('POST', '/api/sessions', null, { name: 'Ada', password: 'guess' })),
  );
  expect(last.map(({ status }) => status).sort()).toEqual([401, 429]);
});

test('unused sessions and guests who never played expire', async () =>
  checkExpiry(await startSite({ databaseUrl: await postgres.createDatabase() })));

test('noting which rooms are loaded waits for no locked table, and comes back to it', async () => {
  const site = await startSite({ databaseUrl: await postgres.createDatabase(), wallClock: new ManualClock() });
  const { context } = site.server;
  const ada = await site.guest('Ada');
  const [locked, free] = [await ada.openTable({ game: 'mastr' }), await ada.openTable({ game: 'mastr' })];
  for (const { room } of [locked, free]) await context.host.room(room);
  const notedAt = new WeakMap();
  async function noted() {
    await noteLoaded(context, notedAt);
    return (await context.db.selectFrom('tables').select('id').where('seen_at', '>', 0).execute()).map(({ id }) => id);
  }
  await context.db.transaction().execute(async (commit) => {
    await commit.updateTable('tables').set({ waiting: 0 }).where('id', '=', locked.id).execute();
    expect(await noted()).toEqual([free.id]);
  });
  expect(await noted()).toHaveLength(2);
});
