// A host and its guests on different nodes, which share PostgreSQL and Redis.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { battles, commit, hostedDuel, hostingTab, visit } from '../../local-host/relay/hosted.fixture.ts';
import { registerAdmin } from '../auth/accounts.fixture.ts';
import { startPostgres, startRedis } from '../services.fixture.ts';
import { eventually, startSite, until } from '../site.fixture.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
let redis: Awaited<ReturnType<typeof startRedis>>;
beforeAll(async () => {
  [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
});
afterAll(() => Promise.all([postgres.remove(), redis.crash()]));

async function spreadDuel() {
  const shared = { databaseUrl: await postgres.createDatabase(), redisUrl: redis.url };
  const [here, there] = await Promise.all([startSite(shared), startSite(shared)]);
  return { here, there, ...(await hostedDuel(here, there)) };
}

const away = ({ problem }) => problem?.code === 'hostAway';

test('moves and chat cross over, a move that Redis lost is made up for, and the host can change nodes', async () => {
  const { here, there, ada, tab, host, guest } = await spreadDuel();
  await guest.send({ type: 'say', text: 'From the other node.' });
  await until(host, ({ chat }) => chat.length === 1);

  await redis.crash();
  await commit(host);
  const moved = commit(guest);
  await redis.start();
  await moved;
  await until(host, battles(1));
  await until(guest, battles(1));
  expect(guest.state.scene.play.view.committed).toEqual([false, false]);

  await hostingTab(there, ada, tab.room, tab.device.database);
  await eventually(() => expect(tab.status).toMatchObject({ problem: { code: 'hostedElsewhere' } }));
  await Promise.all([commit(host), commit(guest)]);
  await until(guest, battles(2));
  expect([...here.errors, ...there.errors]).toEqual([]);
});

test('a ban on one node shuts a guest, or a host, out of the other', async () => {
  const { here, there, ada, bram, tab, host, guest } = await spreadDuel();
  const onlooker = await visit(there, null, tab.code);
  const admin = await registerAdmin(here);
  await admin.request('PUT', `/api/admin/bans/${bram.id}`, { reason: 'Rude' });
  expect((await until(guest, ({ link }) => link === 'closed')).problem.code).toBe('banned');
  await until(host, ({ scene }) => scene.table.seats[1].away);
  expect((await visit(here, bram, tab.code)).state.problem.code).toBe('banned');

  await there.client(admin.token).request('PUT', `/api/admin/bans/${ada.id}`, { reason: 'Rude' });
  await until(onlooker, away);
  const again = await hostingTab(there, ada, tab.room, tab.device.database);
  const banned = { state: 'refused', problem: { code: 'banned' } };
  await eventually(() => expect([tab.status, again.status]).toMatchObject([banned, banned]));
});
