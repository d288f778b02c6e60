import { describe, expect, test } from 'vitest';
import { tagOf } from '../../protocol/names.ts';
import { register } from '../auth/accounts.fixture.ts';
import { setBan } from '../auth/users.ts';
import { deleteUser } from '../privacy/deletion.ts';
import { countResults } from '../ratings/counting.ts';
import { dbOf, serverSetups } from '../setups.fixture.ts';
import { eventually, startSite } from '../site.fixture.ts';
import { markDormant } from './dormant-tables.ts';
import { duel, get, guests, queue, watchLobby } from './lobby.fixture.ts';
import { LINES_KEPT } from './lobby-chat.ts';

const { DATABASES, SETUPS } = serverSetups();

describe.each(Object.entries(SETUPS))('%s', (_setup, start) => {
  test('an open lobby follows public tables, the queues and its own ticket', async () => {
    const [one, two] = await start();
    const [ada, bram] = await guests(one, 'Ada', 'Bram');
    const lobby = await watchLobby(two, bram);
    await ada.openTable({ game: 'avalon' });
    const { id } = await ada.openTable({ game: 'mastr', listed: true });
    await eventually(() => expect(lobby.open.items).toMatchObject([{ id, freeSeats: 1, sitters: [{ name: 'Ada' }] }]));
    await ada.command(id, { type: 'seatBot', bot: 'random' });
    await ada.command(id, { type: 'start' });
    await eventually(() => expect([lobby.open.items, lobby.playing.items]).toMatchObject([[], [{ id }]]));
    await ada.command(id, { type: 'resign' });
    await ada.command(id, { type: 'nextTable', game: 'avalon' });
    expect((await get(ada, '/lobby')).open.items).toMatchObject([{ game: 'avalon' }]);
    await ada.command((await get(ada, '/lobby')).open.items[0].id, { type: 'list', listed: false });
    expect((await get(ada, '/lobby')).open.items).toEqual([]);

    await queue(bram);
    await eventually(() => expect(lobby.queues).toMatchObject([{ waiting: [{ name: 'Bram', rating: 1500 }] }]));
    lobby.socket.close();
    await eventually(async () => expect((await get(ada, '/lobby')).queues).toEqual([]));
    expect((await queue(ada)).table).toBeNull();
    const again = await watchLobby(two, bram);
    await eventually(() => expect(again.ticket.table.room).toMatch(/^[A-Z]{6}$/));
  });

  test('public tables are paged without a gap or a repeat', async () => {
    const [site] = await start();
    const ada = await site.guest('Ada');
    const opened = await Promise.all(Array.from({ length: 25 }, () => ada.openTable({ game: 'mastr', listed: true })));
    const first = (await get(ada, '/lobby')).open;
    const second = await get(ada, `/lobby/tables?after=${first.next}`);
    const ids = (tables) => tables.map(({ id }) => id).sort();
    expect(ids([...first.items, ...second.items])).toEqual(ids(opened));
  });

  test('a public table that nobody touches leaves the lobby, and is back when somebody does', async () => {
    const [one, two] = await start();
    const [ada, bram] = [await one.guest('Ada'), await two.guest('Bram')];
    const open = (table = {}) => ada.openTable({ game: 'mastr', listed: true, ...table });
    const [waiting, playing, withdrawn] = [await open(), await open(), await open()];
    const slow = await open({ clock: { kind: 'days', days: 3 } });
    await bram.command(playing.id, { type: 'sit' });
    await ada.command(playing.id, { type: 'start' });
    const offered = async () => {
      const { open, playing } = await get(bram, '/lobby');
      return new Set([...open.items, ...playing.items].map(({ id }) => id));
    };
    // A restart forgets which rooms were touched a moment ago.
    for (const node of new Set([one, two])) await node.stop().then(() => node.start());
    const offeredAfter = async (hours) => {
      await markDormant(dbOf(one), one.server.context.clock.now() + hours * 3_600_000);
      return offered();
    };
    expect(await offeredAfter(2)).toEqual(new Set([waiting.id, playing.id, withdrawn.id, slow.id]));
    expect(await offeredAfter(4)).toEqual(new Set([slow.id]));
    expect(await offeredAfter(16 * 24)).toEqual(new Set());

    await ada.command(withdrawn.id, { type: 'list', listed: false });
    await ada.command(waiting.id, { type: 'say', text: 'Anybody?' });
    await eventually(async () => expect(await offered()).toEqual(new Set([waiting.id])));

    await bram.command(playing.id, { type: 'resign' });
    await countResults(dbOf(one));
    const { history } = await get(one.client(), `/players/${ada.id}`);
    expect(history.items[0].table, 'it was public all along').toBe(playing.id);
  });

  test('lobby chat shows as typed, keeps its latest lines, and forgets the banned and the deleted', async () => {
    const [one, two] = await start();
    const [ada, bram, cleo] = await guests(one, 'Ada', 'Bram', 'Cleo');
    const say = (who, text) => who.request('POST', '/api/lobby/chat', { text });
    await Promise.all(Array.from({ length: LINES_KEPT }, (_, n) => say(cleo, `${n}`)));
    const lobby = await watchLobby(two, bram);
    const typed = `<b>"x"</b> 'שלום' 🎲`;
    await say(ada, typed);
    await say(bram, 'rude');
    await eventually(() =>
      expect(lobby.chat.slice(-2)).toMatchObject([{ name: 'Ada', text: typed }, { text: 'rude' }]),
    );
    expect(lobby.chat).toHaveLength(LINES_KEPT);
    await expect(say(ada, 'x'.repeat(501))).rejects.toThrow('1 to 500');
    await ada.request('POST', '/api/reports', { room: null, line: lobby.chat.at(-1).id });

    await setBan(dbOf(one), bram.id, 'Rude.');
    await two.server.context.socketAuth.recheck(bram.id);
    await eventually(() => expect(lobby.messages.at(-1)).toMatchObject({ type: 'closed', retry: false }));
    await deleteUser(one.server.context, cleo.id);
    expect((await get(ada, '/lobby')).chat).toMatchObject([{ text: typed }]);
  });

  test('bad requests are refused in words', async () => {
    const [site] = await start();
    const ada = await site.guest('Ada');
    const { id } = await ada.openTable({ game: 'mastr' });
    for (const [method, path, caller, body, status] of [
      ['PUT', '/me/ticket', null, { game: 'mastr' }, 401],
      ['PUT', '/me/ticket', ada, { game: 'chess' }, 400],
      ['POST', '/lobby/chat', null, { text: 'Hello' }, 401],
      ['GET', '/games/chess/leaderboard', ada, undefined, 400],
      ['GET', '/games/avalon/scores', ada, undefined, 404],
      ['GET', '/games/mastr/leaderboard?after=x', ada, undefined, 400],
      ['GET', '/games/mastr/leaderboard?after=99999999999999.x', ada, undefined, 200],
      ['GET', '/players/nobody', ada, undefined, 404],
      ['GET', '/players/a%00b', ada, undefined, 400],
      ['GET', `/tables/${id}/ratings`, ada, undefined, 403],
    ])
      expect((await site.call(method, `/api${path}`, caller, body)).status, path).toBe(status);
  });
});

describe.each(Object.entries(DATABASES))('on %s', (_name, place) => {
  test('a table that waits for me is in my list, however many are newer', async () => {
    const site = await startSite(await place());
    const { id, players } = await site.startedTable({ game: 'mastr', seats: 2 });
    const owner = { id: players[0].id, name: players[0].name };
    await Promise.all(Array.from({ length: 101 }, () => site.server.context.host.open(owner, { game: 'mastr' })));
    expect((await players[0].myTables())[0]).toMatchObject({ id, myTurn: true });
  });

  test("a ban hides that person's tables, and their name at others', until it is lifted", async () => {
    const site = await startSite(await place());
    const [ada, bram] = await guests(site, 'Ada', 'Bram');
    await bram.openTable({ game: 'avalon', listed: true });
    const { id } = await ada.openTable({ game: 'avalon', listed: true });
    await bram.command(id, { type: 'sit' });
    await setBan(dbOf(site), bram.id, 'Rude.');
    expect((await get(ada, '/lobby')).open.items).toMatchObject([{ id, sitters: [{ name: 'Ada' }] }]);
    await setBan(dbOf(site), bram.id, null);
    expect((await get(ada, '/lobby')).open.items).toHaveLength(2);
  });

  test('two people with one name are told apart in every list', async () => {
    const site = await startSite(await place());
    const [guest, account] = [await site.guest('Ada'), await register(site, 'Ada')];
    const tag = tagOf(guest.id);
    const tags = (list) => list.map((one) => one.tag);
    await duel(account, guest);
    await countResults(dbOf(site));
    const { id } = await account.openTable({ game: 'avalon', listed: true });
    await guest.command(id, { type: 'sit' });
    for (const one of [account, guest]) {
      await one.request('POST', '/api/lobby/chat', { text: 'It is me' });
      await queue(one, 'avalon');
    }
    const { open, chat, queues } = await get(guest, '/lobby');
    const board = await get(guest, '/games/mastr/leaderboard');
    for (const list of [open.items[0].sitters, chat, queues[0].waiting, board.items])
      expect(tags(list).sort()).toEqual([tag, undefined]);
    expect(tags((await get(guest, `/players/${account.id}`)).history.items[0].others)).toEqual([tag]);
    expect(new Set((await guest.myTables())[0].names).size).toBe(2);
  });
});
