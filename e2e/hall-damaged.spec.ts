import { openDatabase } from '../src/server/storage/open.ts';
import { button, expect, expectAccessible, stageTable, test } from './support/index.ts';

test('a player closes a damaged table from its page', async ({ player, site }) => {
  const ada = await player('Ada', { phone: true });
  const { page } = ada;
  const { id, room } = await stageTable([ada], { game: 'chance-quest', seats: 2 });
  await page.goto('about:blank');
  await site.kill();
  const db = await openDatabase({ dataFolder: site.dataFolder }, { alone: true });
  await db.updateTable('log').set({ body: '{"at":' }).where('log', '=', id).where('position', '=', 1).execute();
  await db.destroy();
  await site.start();

  await page.goto(`/r/${room}`);
  await expect(button(page, 'Close this table')).toBeVisible();
  await page.goto('/');
  await page.getByRole('link', { name: /Damaged/ }).click();
  await expect(button(page, 'Close this table')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Close this table').click();
  await expect(page).toHaveURL('/');
  expect(await ada.client.myTables()).toEqual([]);
});
