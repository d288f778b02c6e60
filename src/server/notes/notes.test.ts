import { expect, test } from 'vitest';
import { serverSetups } from '../setups.fixture.ts';
import { startSite } from '../site.fixture.ts';

const { DATABASES } = serverSetups();

test.each(Object.entries(DATABASES))(
  'with %s, a note made from an older text does not overwrite a newer one',
  async (_name, place) => {
    const site = await startSite(await place());
    const { id, players } = await site.startedTable({ game: 'mastr', seats: 2 });
    const path = `/api/tables/${id}/note`;
    const save = async (note) => (await site.call('PUT', path, players[0], note)).status;
    expect(await save({ text: 'phone', base: '' })).toBe(200);
    expect(await save({ text: 'phone', base: '' }), 'a resend').toBe(200);
    expect(await save({ text: 'laptop', base: '' })).toBe(409);
    expect(await players[0].request('GET', path)).toEqual({ text: 'phone' });
    const longest = '語'.repeat(4_000);
    expect(await save({ text: longest })).toBe(200);
    expect(await save({ text: longest.replace('語', '!'), base: longest })).toBe(200);
  },
);

test("a note is its writer's alone, and survives a restart", async () => {
  const site = await startSite();
  const { id, players } = await site.startedTable({ game: 'mastr', seats: 2 });
  const path = `/api/tables/${id}/note`;
  await players[0].request('PUT', path, { text: 'They hold\nno mage.' });
  await site.stop();
  await site.start();
  expect(await Promise.all(players.map((player) => player.request('GET', path)))).toEqual([
    { text: 'They hold\nno mage.' },
    { text: '' },
  ]);
  expect((await site.call('GET', path, await site.guest('Eve'))).status).toBe(403);
  expect((await site.call('PUT', path, players[0], { text: 'x'.repeat(4_001) })).body.message).toMatch(
    /4000 characters/,
  );
});
