import { expect, test } from 'vitest';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { startSite } from '../site.fixture.ts';
import { get } from './lobby.fixture.ts';

const finished = (client) => get(client, '/me/finished-tables');
const mark = (client, id, state) => client.request('PUT', `/api/me/finished-tables/${id}`, { state });

test('each player is told their own deadline, and that the game is paused or a bot plays for them', async () => {
  const wallClock = new ManualClock();
  const site = await startSite({ wallClock });
  const { id, players } = await site.startedTable({ game: 'mastr', seats: 2, clock: { kind: 'live', scale: 1 } });
  const listed = () => Promise.all(players.map(async (player) => (await player.myTables())[0]));
  const [{ timeLeft }] = await listed();
  await players[0].command(id, { type: 'giveTime', seat: 1 });
  expect(await listed()).toMatchObject([{ timeLeft }, { timeLeft: 2 * timeLeft }]);

  await players[0].command(id, { type: 'pause', paused: true });
  expect(await listed()).toMatchObject(Array(2).fill({ paused: true, timeLeft: null }));
  await players[0].command(id, { type: 'pause', paused: false });
  await players[1].command(id, { type: 'standIn', seat: 1 });
  expect(await listed()).toMatchObject([
    { paused: false, standIn: false, timeLeft },
    { standIn: true, myTurn: false },
  ]);
});

test('a finished match stays listed until it is seen, and then for as long as its room is between games', async () => {
  const site = await startSite();
  const { id, room, players } = await site.startedTable({ game: 'mastr', seats: 2 });
  const [ada, ben] = players;
  await mark(ada, id, 'hidden');
  await ben.command(id, { type: 'resign' });
  await mark(ben, id, 'seen');
  expect(await finished(ada)).toMatchObject([{ id, room, won: true, seen: false, movedOn: false }]);
  expect(await finished(ben)).toMatchObject([{ id, won: false, seen: true }]);

  await ben.command(id, { type: 'nextTable' });
  expect([await finished(ada), await finished(ben)]).toMatchObject([[{ id, movedOn: true }], []]);
  const [next] = await ben.myTables();
  await ben.command(next.id, { type: 'clearSeat', seat: 0 });
  expect(await finished(ben)).toMatchObject([{ room, seen: true }]);
  await mark(ada, id, 'hidden');
  expect(await finished(ada)).toEqual([]);
});

test('an avatar is exported with its player’s data, and erased with it', async () => {
  const site = await startSite();
  const { id, room, players } = await site.startedTable({ game: 'mastr', seats: 2 });
  await players[1].command(id, { type: 'setAvatar', avatar: 'pirate' });
  expect((await get(players[1], '/account/export')).avatars).toEqual([{ room, avatar: 'pirate' }]);
  await players[1].request('POST', '/api/account/deletion', {});
  const log = await site.server.context.db.selectFrom('log').select('body').execute();
  expect(JSON.stringify(log)).not.toContain('pirate');
});
