import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { follow, startSite, type TestSite } from '../site.fixture.ts';

const WRONG = 'BBBBBB';
const LIMIT = 40;

/** The type of a socket's first answer, or the code of its refusal. */
async function knock(site: TestSite, path: string, hello = {}) {
  const socket = new WebSocket(site.url.replace('http', 'ws') + path);
  onTestFinished(() => socket.close());
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', ...hello }));
  const { type, problem } = JSON.parse((await once(socket, 'message'))[0]);
  return problem?.code ?? type;
}

async function siteWithRoom() {
  const site = await startSite({ rateLimits: true });
  const [owner, stranger] = [await site.guest('Owner'), await site.guest('Stranger')];
  const { id, room } = await owner.openTable({ game: 'mastr' });
  const ask = (code: string, headers = {}) => site.call('GET', `/api/rooms/${code}`, null, undefined, headers);
  const guess = (headers = (_: number) => ({})) =>
    Promise.all(Array.from({ length: LIMIT + 5 }, async (_, at) => (await ask(WRONG, headers(at))).status));
  return { site, owner, stranger, id, room, ask, guess };
}

test('past some dozens of wrong codes, no door tells a right code from a wrong one', async () => {
  const { site, owner, stranger, room, ask, guess } = await siteWithRoom();
  await site.server.context.db
    .insertInto('relays')
    .values({ code: 'YCCCCCC', host: owner.id, seen_at: Date.now() })
    .execute();
  expect((await guess()).filter((status) => status === 404)).toHaveLength(LIMIT);

  const [hit, miss] = [await ask(room), await ask(WRONG)];
  expect([hit.status, hit.body]).toEqual([429, miss.body]);
  const { token } = stranger;
  for (const code of [room, WRONG]) {
    for (const hello of [{}, { token }, { display: true }])
      expect(await knock(site, `/api/rooms/${code}/socket`, hello)).toBe('tooFast');
    expect((await site.call('POST', '/api/reports', stranger, { room: code, line: 'x' })).status).toBe(429);
  }
  for (const code of ['YCCCCCC', `Y${WRONG}`]) {
    expect(await knock(site, `/api/relays/${code}/socket`, { display: true })).toBe('tooFast');
    expect((await site.call('DELETE', `/api/relays/${code}`, stranger)).status).toBe(429);
  }
});

test('misses on sockets count too, and right codes do not', async () => {
  const { site, room, ask } = await siteWithRoom();
  for (let tries = 0; tries < LIMIT; tries++) {
    expect((await ask(room)).status).toBe(200);
    const path = tries % 2 ? `/api/rooms/${WRONG}/socket` : `/api/relays/Y${WRONG}/socket`;
    expect(await knock(site, path)).toBe('noSuchRoom');
  }
  expect((await ask(room)).status).toBe(429);
});

test("players, onlookers and a TV behind a guesser's address can come back to their room", async () => {
  const { site, owner, stranger, id, room, guess } = await siteWithRoom();
  (await follow(stranger, room)).close();
  expect(await guess()).toContain(429);
  for (const person of [owner, stranger]) expect((await follow(person, room)).state.link).toBe('live');
  const resume = { account: `${id}.null.0`, events: 0 };
  expect(await knock(site, `/api/rooms/${room}/socket`, { display: true, resume })).toBe('scene');
  expect((await follow(owner, (await owner.openTable({ game: 'mastr' })).room)).state.link).toBe('live');
});

test('an IPv6 network counts as one address', async () => {
  const { room, ask, guess } = await siteWithRoom();
  expect(await guess((at) => ({ 'x-forwarded-for': `2001:db8:0:1:${at}::1` }))).toContain(429);
  expect((await ask(room, { 'x-forwarded-for': '2001:db8:0:2::1' })).status).toBe(200);
});
