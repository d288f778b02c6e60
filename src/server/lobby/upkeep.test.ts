// What the lists and the queues leave out, and how they name people.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { tagOf } from '../../protocol/names.ts';
import { register, registerAdmin } from '../auth/accounts.fixture.ts';
import { setBan } from '../auth/users.ts';
import { countResults } from '../ratings/counting.ts';
import { startPostgres } from '../services.fixture.ts';
import { eventually, follow, startSite } from '../site.fixture.ts';
import { expireUnstarted } from './expiry.ts';
import { duel, get, guests, queue, ticketOf } from './hall.fixture.ts';

const DAY_MS = 86_400_000;
const LIVE_RATED = { game: 'mastr', seats: 2, rated: true, clock: { kind: 'live', scale: 1 } };

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

const dbOf = (site) => site.server.site.db;
const logOf = (site, id) =>
  dbOf(site).selectFrom('log').selectAll().where('log', '=', id).orderBy('position').execute();
const restart = (site) => site.stop().then(() => site.start());
const idsOf = (tables) => tables.map(({ id }) => id);
const rewrite = (site, id, body) =>
  dbOf(site).updateTable('log').set({ body }).where('log', '=', id).where('position', '=', 1).execute();

describe.each([
  ['SQLite', async () => ({})],
  ['PostgreSQL', async () => ({ databaseUrl: await postgres.createDatabase() })],
])('%s', (_name, place) => {
  async function damagedMatch() {
    const site = await startSite(await place());
    const { id, players } = await site.startedTable({ ...LIVE_RATED, listed: true });
    const sound = (await logOf(site, id))[1].body;
    await rewrite(site, id, '{"at":');
    await restart(site);
    await expect(players[0].table(id)).rejects.toMatchObject({ code: 'setAside' });
    const close = async (who) => (await site.call('POST', `/api/tables/${id}/close`, who)).status;
    return { site, id, players, close, mend: () => rewrite(site, id, sound) };
  }

  test('a damaged table leaves the lobby, comes last, and a player closes it with its log kept and no rating', async () => {
    const { site, id, players, close } = await damagedMatch();
    const [ada, bram] = players;
    const other = await ada.openTable({ game: 'mastr' });
    expect((await get(ada, '/lobby')).playing.items).toEqual([]);
    expect(await ada.myTables()).toMatchObject([{ id: other.id }, { id, damaged: true, myTurn: false }]);
    expect((await queue(ada)).game, 'it does not keep her out of the queue').toBe('mastr');

    const [eve, log] = [await site.guest('Eve'), await logOf(site, id)];
    expect([await get(eve, '/damaged-tables'), await close(eve)]).toEqual([[], 403]);
    expect(idsOf(await get(bram, '/damaged-tables'))).toEqual([id]);
    expect([await close(bram), await close(ada)]).toEqual([200, 200]);
    await countResults(dbOf(site));
    expect([await bram.myTables(), await get(ada, `/tables/${id}/ratings`)]).toEqual([[], []]);
    expect(await logOf(site, id)).toEqual(log);
  });

  test('an admin closes a damaged table', async () => {
    const { site, id, players, close } = await damagedMatch();
    const admin = await registerAdmin(site);
    expect(idsOf(await get(admin, '/damaged-tables'))).toEqual([id]);
    expect([await close(admin), await players[0].myTables()]).toEqual([200, []]);
  });

  test('a table that has been mended cannot be closed, and is back in the lists', async () => {
    const { id, players, close, mend } = await damagedMatch();
    await mend();
    expect(await close(players[0])).toBe(409);
    await eventually(async () => expect(idsOf((await get(players[0], '/lobby')).playing.items)).toEqual([id]));
  });

  test('a table that never started expires after a month, unless somebody has it open', async () => {
    const site = await startSite(await place());
    const [ada, bram] = await guests(site, 'Ada', 'Bram');
    const [idle, watched] = [await ada.openTable({ game: 'mastr' }), await ada.openTable({ game: 'mastr' })];
    const played = await duel(ada, bram, { rated: false });
    await ada.command(played, { type: 'nextTable', game: 'avalon' });
    const running = await site.startedTable({ game: 'mastr', seats: 2 });
    await restart(site);
    await follow(ada, watched.room);
    const afterDays = async (days) => {
      await expireUnstarted(site.server.site, site.server.site.clock.now() + days * DAY_MS);
      return idsOf(await ada.myTables());
    };
    expect(await afterDays(29)).toHaveLength(3);
    expect(await afterDays(31)).toEqual([watched.id]);
    expect([await logOf(site, idle.id), await logOf(site, idle.room)]).toEqual([[], []]);
    expect((await site.call('GET', `/api/rooms/${idle.room}`)).status).toBe(404);
    expect(await ada.matchFile(played)).toMatchObject({ game: 'mastr' });
    expect(await running.players[0].myTables()).toHaveLength(1);
  });

  test('a table that waits for me is in my list, however many are newer', async () => {
    const site = await startSite(await place());
    const { id, players } = await site.startedTable({ game: 'mastr', seats: 2 });
    const owner = { id: players[0].id, name: players[0].name };
    await Promise.all(Array.from({ length: 101 }, () => site.server.site.host.open(owner, { game: 'mastr' })));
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

  test('the queue refuses somebody in a live rated match, and holds a ticket that they took before it', async () => {
    const site = await startSite(await place());
    const [ada, bram, cleo] = await guests(site, 'Ada', 'Bram', 'Cleo');
    await queue(ada);
    const { id } = await ada.openTable(LIVE_RATED);
    await bram.command(id, { type: 'sit' });
    await ada.command(id, { type: 'start' });
    await expect(queue(bram)).rejects.toMatchObject({ code: 'stillPlaying' });
    expect((await queue(cleo)).table).toBeNull();
    expect(await ticketOf(ada)).toMatchObject({ table: null, hold: { code: 'stillPlaying' } });

    const slow = await site.startedTable({ ...LIVE_RATED, clock: { kind: 'days', days: 1 } });
    expect((await queue(slow.players[0])).table, 'a match over days is no bar').not.toBeNull();
  });

  test('a no-show waits before queueing, longer the next time, and whoever stayed does not', async () => {
    const site = await startSite(await place());
    const [ada, bram] = await guests(site, 'Ada', 'Bram');
    const noShow = async () => {
      const { id } = await ada.openTable(LIVE_RATED);
      await bram.command(id, { type: 'sit' });
      await ada.command(id, { type: 'start' });
      await bram.command(id, { type: 'resign' });
    };
    await noShow();
    await expect(queue(bram)).rejects.toThrow('in 5 minutes');
    await noShow();
    await expect(queue(bram)).rejects.toThrow('in 10 minutes');
    expect((await queue(ada)).table).toBeNull();
    await dbOf(site)
      .updateTable('players')
      .set({ finished_at: Date.now() - 601_000 })
      .execute();
    expect((await queue(bram)).table).not.toBeNull();
  });

  test('the queue never seats me with somebody whom I muted, with bots or without', async () => {
    const site = await startSite(await place());
    const [ada, bram] = await guests(site, 'Ada', 'Bram');
    await ada.request('PUT', `/api/account/mutes/${bram.id}`);
    await queue(bram);
    expect((await queue(ada)).table).toBeNull();
    await queue(ada, 'avalon');
    await queue(bram, 'avalon', true);
    const tables = [(await queue(ada, 'avalon', true)).table, (await ticketOf(bram)).table];
    expect(new Set(idsOf(tables)).size).toBe(2);
  });
});
