import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { serving } from '../../cli/command.fixture.ts';
import { startPostgres } from '../services.fixture.ts';
import { eventually, startSite, temporaryFolder } from '../site.fixture.ts';
import { connect } from './open.ts';
import { startPgBouncer, startSilencer } from './proxies.fixture.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

const MOVE = { type: 'move', from: 6, to: 5 };
const REFUSED = { status: 503, body: { code: 'storageFailed' } };

async function siteInPlay(options) {
  const site = await startSite(options);
  const { id, players } = await site.startedTable({ game: 'chance-quest', seats: 2 });
  const move = () => site.call('POST', `/api/tables/${id}/actions`, players[0], { id: 'move', action: MOVE });
  const health = async () => (await site.call('GET', '/healthz')).status;
  return { site, id, players, move, health };
}

async function closedAfterTest<Proxy extends { close(): void }>(starting: Promise<Proxy>) {
  const proxy = await starting;
  onTestFinished(() => proxy.close());
  return proxy;
}

test("while another program holds SQLite's lock, writes are refused and reads go on, and afterwards all is stored", async () => {
  const dataFolder = temporaryFolder();
  const { site, id, players, move, health } = await siteInPlay({ dataFolder });
  const other = new DatabaseSync(join(dataFolder, 'turnhall.db'));
  onTestFinished(() => other.close());
  await eventually(() => other.exec('begin immediate'));

  let answered = false;
  const note = site.call('PUT', `/api/tables/${id}/note`, players[0], { text: 'Left flank.' }).finally(() => {
    answered = true;
  });
  const refusals = Promise.all([note, site.call('POST', '/api/guests', null, { name: 'Ben' }), health()]);
  await sleep(50);
  await players[1].myTables();
  expect(answered).toBe(false);
  expect(await refusals).toMatchObject([REFUSED, REFUSED, 503]);

  const waiting = move();
  await sleep(50);
  other.exec('rollback');
  expect((await waiting).status).toBe(200);
  const cleo = await site.guest('Cleo');
  expect(other.prepare('select name from users where id = ?').all(cleo.id)).toEqual([{ name: 'Cleo' }]);
  expect(await health()).toBe(200);
});

test.each([
  ['full', 'max_page_count = 1', 'max_page_count = 1000000'],
  ['read-only', 'query_only = on', 'query_only = off'],
])('/healthz fails while SQLite is %s, though it can be read', async (_name, spoil, mend) => {
  const { site, health } = await siteInPlay({});
  const run = (text: string) => sql.raw(text).execute(site.server.context.db);
  await run('vacuum');
  await run(`pragma ${spoil}`);
  expect(await health()).toBe(503);
  await run(`pragma ${mend}`);
  expect(await health()).toBe(200);
  expect((await run("select * from log where log like 'health%'")).rows).toEqual([]);
});

test('/healthz fails while PostgreSQL is read-only, and moves are stored again when it is not', async () => {
  const databaseUrl = await postgres.createDatabase();
  const { move, health } = await siteInPlay({ databaseUrl });
  const admin = await connect({ dataFolder: '', databaseUrl: new URL('postgres', databaseUrl).href }, { alone: false });
  onTestFinished(() => admin.destroy());
  const name = new URL(databaseUrl).pathname.slice(1);
  const readOnly = (value) =>
    sql.raw(`alter database ${name} set default_transaction_read_only = ${value}`).execute(admin);
  await readOnly(true);
  await sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = ${name}`.execute(admin);
  expect([await health(), await health(), await move()]).toMatchObject([503, 503, REFUSED]);
  await readOnly(false);
  await eventually(async () => expect([await health(), (await move()).status]).toEqual([200, 200]));
});

test('when PostgreSQL goes silent, /healthz fails, SIGTERM ends a node, and another recovers after the failover', async () => {
  const path = await closedAfterTest(startSilencer(await postgres.createDatabase()));
  const { move, health } = await siteInPlay({ databaseUrl: path.url });
  const leaving = await serving(['--port', '0', '--database', path.url, '--log-level', 'silent']);
  path.silence();
  const unanswered = move();
  expect([await health(), (await fetch(`${leaving.url}/healthz`)).status]).toEqual([503, 503]);
  expect(await leaving.stop('SIGTERM')).toBe(0);
  expect(await unanswered).toMatchObject(REFUSED);
  path.failOver();
  await eventually(async () => expect([await health(), (await move()).status]).toEqual([200, 200]));
});

test('two nodes start together and play through PgBouncer, and leave no lock in its sessions', async () => {
  const { url } = await closedAfterTest(startPgBouncer(await postgres.createDatabase()));
  const [{ site, move, health }, second] = await Promise.all([
    siteInPlay({ databaseUrl: url }),
    startSite({ databaseUrl: url }),
  ]);
  expect([(await move()).status, await health()]).toEqual([200, 200]);
  const { rows } = await sql`select 1 from pg_locks where locktype = 'advisory'`.execute(second.server.context.db);
  expect([...rows, ...site.errors, ...second.errors]).toEqual([]);
});
