import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../services.fixture.ts';
import { follow, startSite } from '../site.fixture.ts';
import { readContact } from './push-contact.ts';
import { mayPushTo } from './push-service.ts';
import { isQuiet, sendTurnNotices } from './turn-notices.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

/** A push service and a browser in one, on loopback. It decrypts what it is sent, by RFC 8291. */
async function standIn() {
  const browser = createECDH('prime256v1');
  const [publicKey, auth] = [browser.generateKeys(), randomBytes(16)];
  const service = { notices: [], contacts: [], status: 201, headers: {} };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, sender]);
    const secret = Buffer.from(hkdfSync('sha256', browser.computeSecret(sender), auth, info, 32));
    const derive = (what, bytes) => Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${what}\0`, bytes));
    const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
    service.notices.push(JSON.parse(decipher.update(sealed.subarray(0, -17))));
    service.contacts.push(JSON.parse(Buffer.from(request.headers.authorization.split('.')[1], 'base64url')).sub);
    response.writeHead(service.status, service.headers).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const keys = { p256dh: publicKey.toString('base64url'), auth: auth.toString('base64url') };
  return Object.assign(service, { origin, subscription: { endpoint: `${origin}/send`, keys, quiet: null } });
}

async function subscribedRed(place = {}, nodeCount = 1) {
  const service = await standIn();
  const options = { ...place, pushOrigins: [service.origin] };
  const nodes = await Promise.all(Array.from({ length: nodeCount }, () => startSite(options)));
  const { id, room, players } = await nodes[0].startedTable({
    game: 'chance-quest',
    seats: 2,
    clock: { kind: 'days', days: 1 },
  });
  await players[1].request('PUT', '/api/me/push', service.subscription);
  const play = (seat, action = { type: 'endTurn' }) => players[seat].command(id, { type: 'act', action });
  const noticesNow = async () => {
    await Promise.all(nodes.map(({ server }) => sendTurnNotices(server.context, options)));
    return service.notices;
  };
  return { nodes, service, room, red: players[1], play, noticesNow };
}

test.each([
  ['SQLite', async () => ({}), 1],
  ['two nodes on PostgreSQL', async () => ({ databaseUrl: await postgres.createDatabase() }), 2],
])('with %s, a push comes once a turn, and says only the game and the link', async (_name, place, nodes) => {
  const { room, play, noticesNow } = await subscribedRed(await place(), nodes);
  expect(await noticesNow()).toEqual([]);
  await play(0);
  await noticesNow();
  await play(1, { type: 'move', from: 1, to: 2 });
  expect(await noticesNow()).toEqual([{ game: 'Chance Quest', path: `/r/${room}` }]);
  await play(1);
  await play(0);
  await noticesNow();
  expect(await noticesNow()).toHaveLength(2);
});

test('no push comes while the player is at the table, in quiet hours, or after opting out', async () => {
  const { service, room, red, play, noticesNow } = await subscribedRed();
  const connection = await follow(red, room);
  await play(0);
  expect(await noticesNow()).toEqual([]);

  const hour = new Date().getUTCHours();
  await red.request('PUT', '/api/me/push', {
    ...service.subscription,
    quiet: { from: hour, until: (hour + 2) % 24, timeZone: 'UTC' },
  });
  connection.close();
  await play(1, { type: 'move', from: 1, to: 2 });
  expect(await noticesNow()).toEqual([]);
  await red.request('DELETE', '/api/me/push');
  expect(await noticesNow()).toEqual([]);
  await red.request('PUT', '/api/me/push', service.subscription);
  expect(await noticesNow()).toHaveLength(1);
});

test('a subscription that its service has dropped is forgotten', async () => {
  const { service, red, play, noticesNow } = await subscribedRed();
  service.status = 410;
  await play(0);
  await noticesNow();
  expect((await red.request('GET', '/api/me/push')).subscription).toBeNull();
});

test("push goes only to the browsers' services and the operator's list", async () => {
  const { subscription } = await standIn();
  const ada = await (await startSite()).guest('Ada');
  await expect(ada.request('PUT', '/api/me/push', subscription)).rejects.toMatchObject({ code: 'unknownPushService' });
  const endpoints = [
    'https://fcm.googleapis.com/x',
    'http://fcm.googleapis.com/x',
    'https://fcm.googleapis.com.test/x',
    'https://fcm.googleapis.com:8/x',
  ];
  expect(endpoints.map((endpoint) => mayPushTo(endpoint, {}))).toEqual([true, false, false, false]);
});

test.each([
  ['https://jmt17.google.com/fcm/send/x', true],
  ['https://web.push.apple.com/x', true],
  ['https://www.google.com/x', false],
  ['https://jmt17.google.com.test/x', false],
])('%s is a known push service: %s', (endpoint, known) => {
  expect(mayPushTo(endpoint, {})).toBe(known);
});

test("a push names the subscribing page's https origin as its contact, and never a placeholder", async () => {
  const { nodes, service, red, play, noticesNow } = await subscribedRed();
  for (const origin of ['https://games.example.org', 'https://localhost:8443']) {
    await nodes[0].call('PUT', '/api/me/push', red, service.subscription, { origin });
    await play(0);
    await noticesNow();
    await play(1);
  }
  expect(service.contacts).toEqual(['https://games.example.org', service.origin.replace('http', 'https')]);
});

test('a bare e-mail address serves as the contact, and one that push services refuse stops the start', async () => {
  expect(readContact('ada@example.org')).toBe('mailto:ada@example.org');
  for (const pushContact of ['ada', 'http://example.org', 'mailto:ada@localhost', 'ada@turnhall.invalid'])
    await expect(startSite({ pushContact }), pushContact).rejects.toThrow('--push-contact');
});

test.each([
  ['SQLite', async () => ({}), 1],
  ['two nodes on PostgreSQL', async () => ({ databaseUrl: await postgres.createDatabase() }), 2],
])('with %s, a notice that was not taken is sent again after the wait asked for', async (_name, place, count) => {
  const { nodes, service, play, noticesNow } = await subscribedRed(await place(), count);
  const sentAfter = async (seconds) => {
    for (const { server } of nodes) {
      const now = server.context.clock.now();
      server.context.clock.now = () => now + seconds * 1000;
    }
    return (await noticesNow()).length;
  };
  Object.assign(service, { status: 429, headers: { 'retry-after': '120' } });
  await play(0);
  expect(await sentAfter(0)).toBe(1);
  await play(1, { type: 'move', from: 1, to: 2 });
  expect(await sentAfter(100)).toBe(1);
  Object.assign(service, { status: 503, headers: {} });
  expect(await sentAfter(30)).toBe(2);
  service.status = 201;
  expect(await sentAfter(60)).toBe(3);
  expect(await sentAfter(7_200)).toBe(3);
});

test("quiet hours run over midnight, in the player's own time zone", () => {
  const quiet = { from: 22, until: 8, timeZone: 'Asia/Tokyo' };
  const atUtc = (hour) => isQuiet({ quiet }, new Date(Date.UTC(2030, 0, 1, hour)));
  expect([12, 13, 22, 23].map(atUtc)).toEqual([false, true, true, false]);
});
