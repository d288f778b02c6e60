// Damaged tables, and those that never start.

import { describe, expect, test } from 'vitest';
import { registerAdmin } from '../auth/accounts.fixture.ts';
import { duel, get, guests, idsOf, LIVE_RATED, queue } from '../lobby/lobby.fixture.ts';
import { countResults } from '../ratings/counting.ts';
import { dbOf, serverSetups } from '../setups.fixture.ts';
import { eventually, follow, startSite } from '../site.fixture.ts';
import { expireUnstarted } from './unstarted-tables.ts';

const DAY_MS = 86_400_000;

const { DATABASES } = serverSetups();

const logOf = (site, id) =>
  dbOf(site).selectFrom('log').selectAll().where('log', '=', id).orderBy('position').execute();
const restart = (site) => site.stop().then(() => site.start());
const rewrite = (site, id, body) =>
  dbOf(site).updateTable('log').set({ body }).where('log', '=', id).where('position', '=', 1).execute();

describe.each(Object.entries(DATABASES))('on %s', (_name, place) => {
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
      await expireUnstarted(site.server.context, site.server.context.clock.now() + days * DAY_MS);
      return idsOf(await ada.myTables());
    };
    expect(await afterDays(29)).toHaveLength(3);
    expect(await afterDays(31)).toEqual([watched.id]);
    expect([await logOf(site, idle.id), await logOf(site, idle.room)]).toEqual([[], []]);
    expect((await site.call('GET', `/api/rooms/${idle.room}`)).status).toBe(404);
    expect(await ada.matchFile(played)).toMatchObject({ game: 'mastr' });
    expect(await running.players[0].myTables()).toHaveLength(1);
  });
});
