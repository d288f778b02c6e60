import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { battles, commit, hostedDuel, hostingTab, visit } from '../../local-host/relay/hosted.fixture.ts';
import { RELAY_LIMITS } from '../../protocol/relay.ts';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { dumpOf, registerAdmin } from '../auth/accounts.fixture.ts';
import { RATES } from '../http/rates.ts';
import { eventually, type Guest, startSite, type TestSite, until } from '../site.fixture.ts';
import { freeIdleCodes } from './claims.ts';
import { BEAT_MS, SILENT_BEATS } from './events.ts';

const CODE = 'YBCDFGH';

/** A bare socket to the relay that has said hello. `next` waits for the first unread message of a type. */
async function bareEnd(site: TestSite, caller: Guest | null, end: 'host' | 'socket') {
  const socket = new WebSocket(`${site.url.replace('http', 'ws')}/api/relays/${CODE}/${end}`);
  onTestFinished(() => socket.terminate());
  const unread = [];
  socket.on('message', (bytes) => unread.push(JSON.parse(String(bytes))));
  await new Promise((resolve) => socket.once('open', resolve));
  const send = (message: object) => socket.send(JSON.stringify(message));
  send({ type: 'hello', token: caller?.token });
  const next = (type: string) =>
    eventually(() => {
      const place = unread.findIndex((message) => message.type === type);
      expect(place, `a message of the type ${type}`).not.toBe(-1);
      return unread.splice(place, 1)[0];
    });
  return { send, next };
}

async function bareHost(options = {}) {
  const site = await startSite(options);
  const ada = await site.guest('Ada');
  const host = await bareEnd(site, ada, 'host');
  await host.next('hosting');
  return { site, ada, host };
}

const away = ({ link, problem }) => link === 'reconnecting' && problem?.code === 'hostAway';

test('the relay names each sender itself, and keeps their token from the host', async () => {
  const { site, ada, host } = await bareHost();
  const bram = await site.guest('Bram');
  const guest = await bareEnd(site, bram, 'socket');
  const { line, person } = await host.next('joined');
  expect(person).toEqual({ id: bram.id, name: 'Bram' });
  expect(await guest.next('hostHere')).toMatchObject({ host: { id: ada.id }, you: person });

  guest.send({ type: 'hello', token: bram.token });
  guest.send({ type: 'command', id: 'a', line: 'other', person: { id: ada.id }, command: { type: 'start' } });
  expect(await host.next('said')).toEqual({ type: 'said', line, message: { type: 'hello' } });
  expect(await host.next('said')).toEqual({
    type: 'said',
    line,
    message: { type: 'command', id: 'a', command: { type: 'start' } },
  });
  guest.send({ type: 'joined', line, person: { id: ada.id } });
  expect((await guest.next('refused')).problem.code).toBe('badMessage');
});

test('a code belongs to its first host, and nobody hosts without a name', async () => {
  const { site } = await bareHost();
  const refusalOf = async (caller) => (await (await bareEnd(site, caller, 'host')).next('closed')).problem.code;
  expect([await refusalOf(await site.guest('Eve')), await refusalOf(null)]).toEqual(['notHost', 'unknownCaller']);
  expect((await visit(site, null, 'YZZZZZZ')).state.problem.code).toBe('noSuchRoom');
});

test('the server stores neither the moves nor the chat of a hosted game', async () => {
  const site = await startSite();
  const { tab, host, guest } = await hostedDuel(site);
  await guest.send({ type: 'say', text: 'Mill Lane' });
  await Promise.all([commit(host), commit(guest)]);
  const dump = await dumpOf(site);
  expect(JSON.parse(dump)).toMatchObject({ log: [], tables: [], relays: [{ code: tab.code }] });
  expect(dump).not.toContain('Mill Lane');
});

test('a move made while the host is away is played once, when another tab brings the room back', async () => {
  const site = await startSite();
  const { ada, tab, host, guest } = await hostedDuel(site);
  await commit(host);
  tab.stop();
  host.close();
  expect((await until(guest, away)).problem.message).toMatch(/Ada.*is away/);
  const moved = commit(guest);
  await hostingTab(site, ada, tab.room, tab.device.database);
  await moved;
  expect(guest.state.scene.play.view).toMatchObject({ battles: [{}], committed: [false, false] });
});

test('a second tab takes the hosting over, and the first is told', async () => {
  const site = await startSite();
  const { ada, tab, host, guest } = await hostedDuel(site);
  await hostingTab(site, ada, tab.room, tab.device.database);
  await eventually(() => expect(tab.status).toMatchObject({ state: 'refused', problem: { code: 'hostedElsewhere' } }));
  await Promise.all([commit(host), commit(guest)]);
  await until(guest, battles(1));
});

test('a hosting page that has frozen is reported as away', async () => {
  const wallClock = new ManualClock();
  const { site, host } = await bareHost({ wallClock });
  const guest = await bareEnd(site, null, 'socket');
  await guest.next('hostHere');
  for (let beat = 0; beat <= SILENT_BEATS; beat++) await wallClock.advance(BEAT_MS);
  expect(await host.next('closed')).toMatchObject({ problem: { code: 'silent' }, retry: true });
  await guest.next('hostAway');
});

test('closing a room, a ban and a deleted host each end what they should', async () => {
  const site = await startSite();
  const { ada, bram, tab, guest } = await hostedDuel(site);
  const onlooker = await visit(site, null, tab.code);
  await (await registerAdmin(site)).request('PUT', `/api/admin/bans/${bram.id}`, { reason: 'Rude' });
  expect((await until(guest, ({ link }) => link === 'closed')).problem.code).toBe('banned');
  await ada.request('DELETE', `/api/relays/${tab.code}`);
  expect((await until(onlooker, ({ link }) => link === 'closed')).problem.code).toBe('noSuchRoom');

  await hostingTab(site, ada, { game: 'mastr' });
  await ada.request('POST', '/api/account/deletion', {});
  expect(JSON.parse(await dumpOf(site)).relays).toEqual([]);
});

test('a code is freed only when its host has stayed away long enough', async () => {
  const { db } = (await bareHost()).site.server.context;
  const codesAfter = async (days: number) => {
    await db
      .updateTable('relays')
      .set({ seen_at: Date.now() - days * 86_400_000 })
      .execute();
    await freeIdleCodes(db);
    return (await db.selectFrom('relays').selectAll().execute()).length;
  };
  expect([await codesAfter(RELAY_LIMITS.idleDays - 1), await codesAfter(RELAY_LIMITS.idleDays + 1)]).toEqual([1, 0]);
});

test('a guest too many is asked to wait, and a flood of chat stops at the relay', async () => {
  const { site } = await bareHost({ rateLimits: true });
  const guests = await Promise.all(Array.from({ length: RELAY_LIMITS.guests }, () => bareEnd(site, null, 'socket')));
  await Promise.all(guests.map((guest) => guest.next('hostHere')));
  expect(await (await bareEnd(site, null, 'socket')).next('closed')).toMatchObject({
    problem: { code: 'roomFull' },
    retry: true,
  });
  for (let said = 0; said <= 2 * RATES.chatOfPerson.count; said++)
    guests[0].send({ type: 'command', id: `${said}`, command: { type: 'say', text: 'Hello' } });
  expect((await guests[0].next('refused')).problem.code).toBe('tooFast');
});

test('a host that floods loses first the guest, and then its socket', async () => {
  const { site, host } = await bareHost({ rateLimits: true });
  const guest = await bareEnd(site, null, 'socket');
  const { line } = await host.next('joined');
  const pieces = Array(RELAY_LIMITS.piecesInFrame).fill({ line, text: '{}', next: 'nothing' });
  for (let sent = 0; sent <= 2 * RATES.relayedOfHost.count; sent += pieces.length)
    host.send({ type: 'deliver', pieces });
  expect(await guest.next('closed')).toMatchObject({ problem: { code: 'badHost' }, retry: false });
  expect((await host.next('closed')).problem.code).toBe('tooFast');
});

test("nonsense from a host closes a guest's connection with a reason", async () => {
  const { site, host } = await bareHost();
  const visiting = visit(site, null, CODE);
  const { line } = await host.next('said');
  host.send({ type: 'deliver', pieces: [{ line, text: '<script>', next: 'nothing' }] });
  expect((await visiting).state).toMatchObject({ link: 'closed', problem: { code: 'badHost' }, scene: null });
});

test('a hosted room is among the games of those who sit in it, until its match is over', async () => {
  const site = await startSite();
  const { bram, tab, host, guest } = await hostedDuel(site);
  const onlooker = await site.guest('Cleo');
  await visit(site, onlooker, tab.code);
  const listed = { room: tab.code, game: 'mastr', status: 'playing', names: ['Ada', 'Bram'] };
  await eventually(async () => expect(await bram.myTables()).toMatchObject([{ ...listed, myTurn: true }]));
  await commit(guest);
  await eventually(async () => expect(await bram.myTables()).toMatchObject([{ ...listed, myTurn: false }]));
  expect(await onlooker.myTables()).toEqual([]);
  await host.send({ type: 'resign' });
  await eventually(async () => expect(await bram.myTables()).toEqual([]));
});

test('a host cannot put its room into the list of somebody who never opened it', async () => {
  const { site, host } = await bareHost();
  const [bram, cleo] = [await site.guest('Bram'), await site.guest('Cleo')];
  await (await bareEnd(site, bram, 'socket')).next('hostHere');
  const summary = { table: 'a', game: 'mastr', status: 'open', players: [bram.id, cleo.id], waiting: [], bots: [] };
  host.send({ type: 'summary', summary });
  await eventually(async () => expect(await bram.myTables()).toMatchObject([{ names: ['Bram'] }]));
  expect(await cleo.myTables()).toEqual([]);
});

test('onlookers without a name do not keep a guest out', async () => {
  const { site } = await bareHost();
  const onlookers = await Promise.all(Array.from({ length: RELAY_LIMITS.guests }, () => bareEnd(site, null, 'socket')));
  await Promise.all(onlookers.map(({ next }) => next('hostHere')));
  const guest = await bareEnd(site, await site.guest('Bram'), 'socket');
  expect(await guest.next('hostHere')).toMatchObject({ you: { name: 'Bram' } });
});
