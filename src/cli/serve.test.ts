import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Client } from '../client/api.ts';
import { eventually, follow, temporaryFolder } from '../server/site.fixture.ts';
import { openSqlite } from '../server/storage/sqlite/open.ts';
import { fileWith, serving, turnhall } from './command.fixture.ts';

async function expectOneSentence(args, sentence) {
  const { status, stderr } = await turnhall('serve', '--host', '127.0.0.1', ...args);
  expect(status).toBe(2);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(sentence)]);
}

test('a busy port, or a data folder that another server has, gives one plain sentence', async () => {
  const { port, data } = await serving([], { TURNHALL_PORT: '0', TURNHALL_DATA: temporaryFolder() });
  await expectOneSentence(['--port', port, '--data', temporaryFolder()], /^Port \d+ is already in use/);
  await expectOneSentence(['--port', '0', '--data', data], /^Another Turnhall is already serving/);
});

test('an empty variable counts as unset', async () => {
  const env = {
    TURNHALL_PORT: '0',
    TURNHALL_DATA: temporaryFolder(),
    TURNHALL_RATE_LIMIT: '',
    TURNHALL_METRICS_PORT: '',
  };
  const { url } = await serving([], env);
  expect((await fetch(new URL('/healthz', url))).status).toBe(200);
});

test('a data folder that cannot be written gives one plain sentence', async () => {
  for (const folder of [join(fileWith(''), 'data'), ...(process.platform === 'linux' ? ['/proc/turnhall'] : [])]) {
    await expectOneSentence(['--port', '0', '--data', folder], /^Turnhall cannot write to the data folder/);
  }
});

test('a database from a newer release is refused', async () => {
  const data = temporaryFolder();
  expect(await (await serving(['--port', '0', '--data', data])).stop('SIGTERM')).toBe(0);
  const db = openSqlite(data, { alone: false });
  await db.insertInto('kysely_migration').values({ name: '999-future', timestamp: '2999-01-01' }).execute();
  await db.destroy();
  await expectOneSentence(['--port', '0', '--data', data], /newer Turnhall/);
});

test('after SIGKILL in a stream of moves, every confirmed one is there, once', async () => {
  const flags = ['--data', temporaryFolder(), '--rate-limit', 'off'];
  let server = await serving(['--port', '0', ...flags]);
  const client = new Client({ url: server.url, WebSocket });
  await client.enter('Ada');
  const { id, room } = await client.openTable({ game: 'chance-quest', seats: 2 });
  await client.command(id, { type: 'seatBot', bot: 'random' });
  await client.command(id, { type: 'start' });
  const blue = await follow(client, room);

  let confirmed = 0;
  const marching = (async () => {
    for (; confirmed < 90; confirmed++)
      await blue.act(confirmed % 2 ? { type: 'move', from: 5, to: 6 } : { type: 'move', from: 6, to: 5 });
  })();
  await new Promise((resolve) => blue.subscribe(() => confirmed >= 30 && resolve()));
  await server.stop('SIGKILL');
  expect(confirmed).toBeLessThan(90);
  server = await serving(['--port', server.port, ...flags]);
  await marching;

  expect(blue.state.events).toEqual((await client.table(id)).events);
  await blue.act({ type: 'endTurn' });
  await eventually(() => expect(blue.state.scene.play.decisions).toHaveLength(1));
  await blue.send({ type: 'resign' });
  const { actions } = await client.matchFile(id);
  expect(actions.filter(({ seat }) => seat === 0)).toHaveLength(91);
});
