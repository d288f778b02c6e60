import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startSite } from '../site.fixture.ts';

test('a WebSocket at an ordinary route, and an ordinary request at a socket route, are both not found', async () => {
  const site = await startSite();
  const [, response] = await once(new WebSocket(`${site.url.replace('http', 'ws')}/api/site`), 'unexpected-response');
  expect([response.statusCode, await json(response)]).toMatchObject([404, { code: 'noSuchRoute' }]);
  expect(await site.call('GET', '/api/lobby/socket')).toMatchObject({ status: 404, body: { code: 'noSuchRoute' } });
});
