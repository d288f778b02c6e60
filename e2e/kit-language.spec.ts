import { button, expect, pseudo, test, untranslatedText } from './support/index.ts';

test('the kit’s table, log and tutorial take all their text from catalogues', async ({ visitor }) => {
  const page = await visitor({ pseudo: true, phone: true });
  await page.goto('/learn/chance-quest');
  await button(page, pseudo('Start the tutorial')).tap();
  await button(page, pseudo('Next')).tap();
  await expect(page.locator('.th-coach-ring')).toBeVisible();
  expect(await untranslatedText(page)).toEqual([]);
  await button(page, pseudo('Log and chat')).press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await untranslatedText(page)).toEqual([]);
});
