import { expect, test } from 'vitest';
import { tagOf } from '../../protocol/names.ts';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { makeBot, PASSWORD, register, registerAdmin, signIn } from '../auth/accounts.fixture.ts';
import { ROUND_MS } from '../auth/socket-auth.ts';
import { setBan } from '../auth/users.ts';
import { follow, startSite, until } from '../site.fixture.ts';

async function rudeRoom(options = {}) {
  const site = await startSite(options);
  const [admin, troll] = [await registerAdmin(site), await register(site, 'Troll')];
  const ada = await site.guest('Ada');
  const table = await ada.openTable({ game: 'mastr' });
  const socket = await follow(troll, table.room);
  await socket.send({ type: 'say', text: '<b>rude</b>' });
  const report = { room: table.room, line: socket.state.chat[0].id };
  const list = async (name: string) => (await site.call('GET', `/api/admin/${name}`, admin)).body;
  return { site, admin, troll, ada, table, socket, report, list };
}

test('a mute is remembered for whoever set it, until it is lifted', async () => {
  const { site, ada, troll } = await rudeRoom();
  const muted = async () => (await site.call('GET', '/api/account', ada)).body.muted;
  await ada.request('PUT', `/api/account/mutes/${troll.id}`);
  await ada.request('PUT', `/api/account/mutes/${troll.id}`);
  expect(await muted()).toEqual([{ id: troll.id, name: 'Troll' }]);
  await ada.request('DELETE', `/api/account/mutes/${troll.id}`);
  expect(await muted()).toEqual([]);
});

test('a report reaches the admins once, with the stored words, and can be dismissed', async () => {
  const { admin, ada, report, list } = await rudeRoom();
  await ada.request('POST', '/api/reports', { ...report, note: 'Unkind' });
  await ada.request('POST', '/api/reports', report);
  const { items } = await list('reports');
  expect(items).toMatchObject([
    { author: { name: 'Troll' }, reporter: { name: `Ada ${tagOf(ada.id)}` }, text: '<b>rude</b>', note: 'Unkind' },
  ]);
  await admin.request('DELETE', `/api/admin/reports/${items[0].id}`);
  expect((await list('reports')).items).toEqual([]);
});

test('a line that the reporter may not read cannot be reported', async () => {
  const site = await startSite();
  const { room, players } = await site.startedTable({ game: 'mastr', seats: 2 });
  const onlooker = await follow(await site.guest('Onlooker'), room);
  await onlooker.send({ type: 'say', text: 'For onlookers only' });
  const line = onlooker.state.chat[0].id;
  await expect(players[0].request('POST', '/api/reports', { room, line })).rejects.toMatchObject({
    code: 'noSuchLine',
  });
});

test("a ban ends the user's sockets and their bots', tells them why, and can be lifted", async () => {
  const { site, admin, troll, ada, table, socket, report, list } = await rudeRoom();
  const botSocket = await follow(await makeBot(site, troll, 'Trollbot'), table.room);
  await ada.request('POST', '/api/reports', report);
  await admin.request('PUT', `/api/admin/bans/${troll.id}`, { reason: 'Rudeness' });
  for (const ended of [socket, botSocket]) {
    const { problem } = await until(ended, ({ link }) => link === 'closed');
    expect(problem?.message).toContain('Rudeness');
  }
  await expect(signIn(site, 'Troll')).rejects.toThrow('Rudeness');
  const cookie = `turnhall=${troll.token}`;
  expect((await site.call('POST', '/api/guests', null, { name: 'New' }, { cookie })).status).toBe(403);
  expect((await list('reports')).items).toEqual([]);
  expect((await list('bans')).items).toHaveLength(2);

  await admin.request('DELETE', `/api/admin/bans/${troll.id}`);
  expect((await follow(troll, table.room)).state.link).toBe('live');
});

test('a ban of which no message tells still ends the sockets, on the next round', async () => {
  const wallClock = new ManualClock();
  const { site, troll, socket } = await rudeRoom({ wallClock });
  await setBan(site.server.context.db, troll.id, 'Rudeness');
  await wallClock.advance(ROUND_MS);
  const { problem } = await until(socket, ({ link }) => link === 'closed');
  expect(problem?.code).toBe('banned');
});

test('an admin cannot be banned', async () => {
  const { admin } = await rudeRoom();
  await expect(admin.request('PUT', `/api/admin/bans/${admin.id}`, { reason: 'Oops' })).rejects.toMatchObject({
    code: 'isAdmin',
  });
});

test('running tables are listed in pages, with who sits at them', async () => {
  const { ada, list } = await rudeRoom();
  for (let more = 0; more < 25; more++) await ada.openTable({ game: 'mastr' });
  const first = await list('tables');
  const second = await list(`tables?after=${first.next}`);
  expect([first.items.length, first.next]).toEqual([25, expect.any(String)]);
  expect(second).toMatchObject({
    next: null,
    items: [{ game: 'mastr', players: [{ name: expect.stringMatching(/^Ada #\w{4}$/) }] }],
  });
});

test("a ban hides that person's lines, on open pages too, until it is lifted", async () => {
  const { site, admin, troll, ada, table } = await rudeRoom();
  const open = await follow(ada, table.room);
  expect(open.state.chat).toHaveLength(1);
  await admin.request('PUT', `/api/admin/bans/${troll.id}`, { reason: 'Rudeness' });
  expect((await follow(admin, table.room)).state.chat).toEqual([]);
  await until(open, ({ chat }) => chat.length === 0);
  expect((await site.call('GET', `/api/bans?among=${ada.id},${troll.id}`)).body).toEqual([troll.id]);
  await admin.request('DELETE', `/api/admin/bans/${troll.id}`);
  await until(open, ({ chat }) => chat.length === 1);
});

test('a banned user can delete their data, signed in or not', async () => {
  const { site, admin, troll, ada, list } = await rudeRoom();
  for (const { id } of [troll, ada]) await admin.request('PUT', `/api/admin/bans/${id}`, { reason: 'Rudeness' });
  const erase = async (caller, body) => (await site.call('POST', '/api/account/deletion', caller, body)).status;
  expect(await erase(ada, {})).toBe(200);
  expect(await erase(null, { name: 'Troll', password: 'a guess' })).toBe(401);
  expect(await erase(null, { name: 'Troll', password: PASSWORD })).toBe(200);
  expect((await list('bans')).items).toEqual([]);
  await register(site, 'Troll');
});

test("nobody can take a name that looks like an account's, a bot's or a deleted player's", async () => {
  const { site } = await rudeRoom();
  for (const name of ['Tr\u043ell', 'TroII', 'Deleted player', 'Heron (bot)', '\u2800']) {
    await expect(site.guest(name)).rejects.toThrow(/name/);
    await expect(register(site, name)).rejects.toThrow(/name/);
  }
});
