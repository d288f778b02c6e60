import { expect, test } from 'vitest';
import type { Report, Sheet } from '../../protocol/admin.ts';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { dumpOf, makeBot, PASSWORD, register } from '../auth/accounts.fixture.ts';
import { setAdmin } from '../auth/users.ts';
import { eventually, follow, type Guest, startSite, until } from '../site.fixture.ts';
import { checkExpiry } from './expiry.fixture.ts';
import { PERSONAL_DATA_TABLES } from './personal-data.ts';

const erase = (person: Guest, password = PASSWORD) => person.request('POST', '/api/account/deletion', { password });

/** Zebedee, once the guest Quintus, owns a running duel, has finished another, and has talked in a third room. */
async function eventfulLife(options = {}) {
  const site = await startSite(options);
  const [zebedee, rival] = [await site.guest('Quintus'), await site.guest('Rival')];
  const duel = async () => {
    const table = await zebedee.openTable({ game: 'mastr' });
    await rival.command(table.id, { type: 'sit' });
    await zebedee.command(table.id, { type: 'start' });
    return table;
  };
  const finished = await duel();
  await zebedee.command(finished.id, { type: 'resign' });
  await register(site, 'Zebedee', zebedee);
  await makeBot(site, zebedee, 'Zebot');
  const running = await duel();
  await zebedee.command(running.id, { type: 'say', text: 'I live at Mill Lane' });
  await rival.command(running.id, { type: 'say', text: 'Good luck' });
  const visited = await rival.openTable({ game: 'avalon' });
  await zebedee.command(visited.id, { type: 'say', text: 'Only watching' });
  return { site, zebedee, rival, finished, running };
}

test("an export holds my matches and words, and no secret or other's words", async () => {
  const { zebedee, finished, running } = await eventfulLife();
  const data = await zebedee.request<Record<string, unknown[]>>('GET', '/api/account/export');
  expect(data).toMatchObject({
    user: { name: 'Zebedee', kind: 'account' },
    bots: [{ name: 'Zebot' }],
    matches: [{ id: finished.id }, { id: running.id }],
  });
  expect(data.roomChat).toHaveLength(2);
  expect(data.roomChat).toContainEqual({ room: running.room, text: 'I live at Mill Lane' });
  expect(Object.keys(data)).toEqual(['format', ...Object.keys(PERSONAL_DATA_TABLES)]);
  expect(JSON.stringify(data)).not.toMatch(/Good luck|argon2|hash/);
});

test('deleting needs the password', async () => {
  const site = await startSite();
  const ada = await register(site, 'Ada');
  await expect(erase(ada, 'guess')).rejects.toMatchObject({ code: 'wrongPassword' });
  expect((await ada.me()).person?.name).toBe('Ada');
});

test('deleting leaves no name or word anywhere, and frees the name', async () => {
  const { site, zebedee, rival, running } = await eventfulLife();
  const [own, watching] = [await follow(zebedee, running.room), await follow(rival, running.room)];
  const line = watching.state.chat[0].id;
  await rival.request('POST', '/api/reports', { room: running.room, line });
  const traces = /Quintus|Zebedee|Zebot|Mill Lane|Only watching|argon2/i;
  expect(await dumpOf(site)).toMatch(traces);

  await erase(zebedee);
  await setAdmin(site.server.context.db, rival.id, true);
  const { items } = await rival.request<Sheet<Report>>('GET', '/api/admin/reports');
  expect(items, 'a report outlives its subject').toMatchObject([
    { author: { name: 'Deleted player' }, text: 'I live at Mill Lane' },
  ]);
  await rival.request('DELETE', `/api/admin/reports/${items[0].id}`);
  expect(await dumpOf(site)).not.toMatch(traces);
  await until(own, ({ link }) => link === 'closed');
  const seen = await until(watching, ({ scene }) => scene?.room.owner === rival.id);
  expect(seen.chat.map(({ text }) => text)).toEqual(['Good luck']);
  await eventually(() => expect(JSON.stringify(watching.state)).not.toMatch(traces));
  await register(site, 'Zebedee');
});

test('the matches of a deleted player can be played on and read, after a restart too', async () => {
  const { site, zebedee, rival, running, finished } = await eventfulLife();
  await erase(zebedee);
  await site.stop();
  await site.start();
  expect(await rival.matchFile(finished.id)).toMatchObject({ names: ['Deleted player', 'Rival'] });
  const room = await follow(rival, running.room);
  for (;;) {
    const { scene } = await until(room, ({ scene }) => scene?.play?.result || scene?.play?.decisions.length);
    if (!scene?.play || scene.play.result) break;
    const { hand } = scene.play.choices as { hand: unknown[] };
    await room.act({ type: 'commit', party: hand.slice(0, 3) });
  }
  expect((await rival.table(running.id)).status).toBe('finished');
  expect(site.errors).toEqual([]);
});

test('a deletion that a crash cut short is finished by the next server', async () => {
  const wallClock = new ManualClock();
  const { site, zebedee } = await eventfulLife({ wallClock });
  await site.server.context.db.updateTable('users').set({ kind: 'deleted' }).where('id', '=', zebedee.id).execute();
  await site.stop();
  await site.start();
  await wallClock.advance(10_000);
  await eventually(async () => expect(await dumpOf(site)).not.toMatch(/Quintus|Mill Lane|Only watching/));
});

test('unused sessions and guests who never played expire', async () => checkExpiry(await startSite()));
