import type { Page } from '@playwright/test';
import { button, expect, pseudo, test, untranslatedText } from './support/index.ts';

const press = (page: Page, name: string) => button(page, pseudo(name)).click();
const expectTranslated = async (page: Page, text: string) => {
  await expect(page.getByText(pseudo(text)).first()).toBeVisible();
  expect.soft(await untranslatedText(page, ['Ada', '/tv/'])).toEqual([]);
};

test('a room, its table, its result and its replay take all their text from the catalogues', async ({ player }) => {
  const { page, client } = await player('Ada', { pseudo: true });
  const { room } = await client.openTable({ game: 'chance-quest', seats: 2 });
  await page.goto(`/tv/${room}`);
  await expectTranslated(page, 'Free seat');
  await page.goto(`/r/${room}`);
  await expectTranslated(page, 'Invite friends');
  await press(page, 'Fill with bots');
  await expectTranslated(page, 'Everybody is seated');
  await press(page, 'Start game');

  await press(page, 'Menu');
  for (const section of ['Take a break', 'Leave or end the game', 'My notes', 'Fair dice', 'In the room'])
    await page.getByText(pseudo(section), { exact: true }).click();
  await press(page, 'Resign…');
  await expectTranslated(page, 'Keep playing');
  await press(page, 'Resign');
  await press(page, 'Check the dice');
  await expectTranslated(page, 'No check can show');
  await page.keyboard.press('Escape');

  await press(page, 'Replay');
  await press(page, 'Analysis');
  await expectTranslated(page, 'Turning points');
  await press(page, 'Play from here');
  await expectTranslated(page, 'Your seat');
});

test('with the server gone, the site, the list of games and a game stay in the reader’s language', async ({
  visitor,
  site,
}) => {
  const page = await visitor({ pseudo: true });
  await page.goto(`${site.localUrl}/device/pass`);
  await expectTranslated(page, 'Ready for offline play.');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.kill();
  await page.reload();
  await page.getByRole('button', { name: 'M.A.S.T.R. Tactics' }).click();
  await page.getByLabel(pseudo('Who else is playing?')).fill('Ada');
  await press(page, 'Add player');
  await expectTranslated(page, 'Everybody is seated');
  await press(page, 'Start game');
  await expectTranslated(page, 'Pass the device to');
  // A message whose catalogue is missing would show as its id.
  await expect(page.locator('body')).not.toContainText('mastr:');
});
