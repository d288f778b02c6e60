import type { Page } from '@playwright/test';
import { button, expect, settled, stageTable, test } from './support/index.ts';

async function openNotes(page: Page): Promise<void> {
  await settled(page);
  await button(page, 'Menu').click();
  await page.getByRole('heading', { name: 'My notes' }).click();
}

test('a note survives a reload, a dead line and a second open device', async ({ player, visitor }) => {
  const ada = await player('Ada', { phone: true });
  const { id, room } = await stageTable([ada], { game: 'chance-quest', seats: 2 });
  const stored = async (): Promise<string> =>
    (await ada.client.request<{ text: string }>('GET', `/api/tables/${id}/note`)).text;
  const [phone, laptop] = [ada.page, await visitor()];
  await laptop.context().addCookies(await phone.context().cookies());
  await laptop.goto(`/r/${room}`);
  for (const page of [phone, laptop]) await openNotes(page);

  await phone.getByLabel('My notes').fill('Before a reload');
  await phone.reload();
  await expect.poll(stored).toBe('Before a reload');

  await openNotes(phone);
  await expect(phone.getByLabel('My notes')).toHaveValue('Before a reload');
  await phone.context().route('**/note', (route) => route.abort());
  await phone.getByLabel('My notes').fill('Before a reload\nOffline');
  await expect(phone.getByText('kept on this device')).toBeVisible();
  await phone.reload();
  await openNotes(phone);
  await expect(phone.getByLabel('My notes')).toHaveValue('Before a reload\nOffline');

  await laptop.getByLabel('My notes').press('Control+End');
  await laptop.keyboard.insertText('\nOn the laptop');
  await expect.poll(stored).toContain('On the laptop');
  await phone.goto('about:blank');
  await phone.context().unrouteAll();
  await phone.goto('/');
  await expect
    .poll(async () => (await stored()).split('\n').filter(Boolean).sort())
    .toEqual(['Before a reload', 'Offline', 'On the laptop']);
});
