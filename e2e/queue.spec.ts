import { button, expect, settled, stageTable, test } from './support/index.ts';

test('a place in the queue outlasts a reload and a game, and its loss is told', async ({ player }) => {
  const [ada, ben] = [await player('Ada', { phone: true }), await player('Ben')];
  const { page } = ada;
  const bar = page.getByRole('region', { name: 'Your place in the queue' });
  await page.goto('/');
  await button(page.getByRole('article', { name: 'M.A.S.T.R. Tactics' }), 'Find players').click();
  await expect(bar).toContainText('Waiting for');
  await page.reload();
  await expect(bar).toContainText('Waiting for');

  await stageTable([ada], { game: 'chance-quest', seats: 2 });
  await expect(bar).toContainText('Waiting for');
  await ada.client.request('DELETE', '/api/me/ticket');
  await expect(bar).toContainText('No longer queued');
  await button(bar, 'Queue again').click();
  await expect(bar).toContainText('Waiting for');

  await ben.page.goto('/lobby');
  await button(ben.page.getByRole('article', { name: 'M.A.S.T.R. Tactics' }), 'Find players').click();
  await settled(ben.page);
  await expect(page).toHaveURL(ben.page.url());
  await expect(bar).toBeHidden();
});
