import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { plainText } from '../../i18n/translate.ts';
import type { Problem } from '../../protocol/commands.ts';
import { startSite } from '../site.fixture.ts';

const PSEUDO = { 'accept-language': 'en-XA' };

function expectTranslated(english: Problem, { id = '', params, message }: Problem) {
  expect(english).toMatchObject({ id, message: plainText({ id, params }, [], 'en') });
  expect(message).not.toMatch(/[a-z]{2}/i);
}

test.each([
  ['a refusal', 'GET', '/api/me/tables', undefined, 401],
  ['a missing route', 'GET', '/api/nothing', undefined, 404],
  ['a body that is too large', 'POST', '/api/guests', { name: 'x'.repeat(70_000) }, 413],
  ['a short password', 'POST', '/api/account', { name: 'Ada', password: 'short' }, 400],
  ['a long note', 'PUT', '/api/tables/1/note', { text: 'x'.repeat(4_001) }, 400],
])('the message for %s follows Accept-Language', async (_name, method, path, body, status) => {
  const site = await startSite();
  const [english, pseudo] = await Promise.all(
    [{}, PSEUDO].map((headers) => site.call(method, path, null, body, headers)),
  );
  expect([english.status, pseudo.status]).toEqual([status, status]);
  expectTranslated(english.body, pseudo.body);
});

test.each(['lobby/socket', 'rooms/BCDFGH/socket', 'relays/YBCDFGH/socket', 'relays/YBCDFGH/host'])(
  'refusals and the last message on /api/%s follow Accept-Language',
  async (path) => {
    const site = await startSite();
    async function problemsFor(headers: Record<string, string>) {
      const socket = new WebSocket(`${site.url.replace('http', 'ws')}/api/${path}`, { headers });
      onTestFinished(() => socket.terminate());
      const problems: Problem[] = [];
      socket.on('message', (bytes) => problems.push(...[JSON.parse(String(bytes)).problem].filter(Boolean)));
      await once(socket, 'open');
      socket.send('{');
      while (problems.length === 0) await once(socket, 'message');
      return problems;
    }
    const [english, pseudo] = await Promise.all([problemsFor({}), problemsFor(PSEUDO)]);
    await site.stop();
    await expect.poll(() => [english.length, pseudo.length]).toEqual([2, 2]);
    expect(pseudo.map(({ code }) => code)).toEqual(['notJson', 'shuttingDown']);
    for (const [index, problem] of pseudo.entries()) expectTranslated(english[index], problem);
  },
);
