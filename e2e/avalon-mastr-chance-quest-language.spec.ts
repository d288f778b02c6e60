import type { Page } from '@playwright/test';
import { territoriesOf } from '../src/games/chance-quest/quest.fixture.ts';
import { wake } from './players/avalon.ts';
import { territory } from './players/chance-quest.ts';
import { button, expect, pseudo, stageTable, test, untranslatedText } from './support/index.ts';

async function expectTranslated(page: Page): Promise<void> {
  expect(await untranslatedText(page, ['Ada'])).toEqual([]);
}

/** Opens a dialog by its button, checks it and closes it. */
async function checkDialog(page: Page, name: string): Promise<void> {
  await page
    .getByRole('button', { name: pseudo(name) })
    .first()
    .click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectTranslated(page);
  await page.keyboard.press('Escape');
}

async function checkHelp(page: Page): Promise<void> {
  await button(page, pseudo('Rules')).click();
  for (const name of ['In short', 'Full rules']) {
    await page.getByRole('dialog').getByText(pseudo(name), { exact: true }).click();
    await expectTranslated(page);
  }
  await page.keyboard.press('Escape');
}

test('all of Avalon’s text comes from catalogues', async ({ player }) => {
  const ada = await player('Ada', { pseudo: true });
  const { page } = ada;
  const options = { lancelots: 'open', ladyOfTheLake: true, assassin: false };
  await stageTable([ada], { game: 'avalon', seats: 5, seed: 'words', options, preset: { leader: 0 } });
  await checkHelp(page);
  await wake(page);
  for (const seat of [0, 1]) await page.locator(`[data-spot="seat-${seat}"]`).click();
  await page.locator('[data-spot="confirm"]').click();
  await button(page, pseudo('Approve')).click();
  await expect(page.locator('.av-history').first()).toBeVisible();
  await checkDialog(page, 'Quest 1');
  await button(page, pseudo('Hold to see your role')).hover();
  await page.mouse.down();
  await expect(page.locator('.av-my-role')).toBeVisible();
  await expectTranslated(page);
});

test('all of M.A.S.T.R. Tactics’ text comes from catalogues', async ({ player }) => {
  const ada = await player('Ada', { pseudo: true });
  const { page } = ada;
  await stageTable([ada], { game: 'mastr', seats: 2, seed: 'words' });
  await checkHelp(page);
  for (let card = 0; card < 3; card++) await page.locator('.mastr-hand [aria-pressed="false"]').first().click();
  await expectTranslated(page);
  await page.locator('[data-spot="commit"]').click();
  await expect(page.locator('.mastr-side.is-winner')).toBeVisible();
  await checkDialog(page, 'Discards');
});

test('all of Chance Quest’s text comes from catalogues', async ({ player }) => {
  const ada = await player('Ada', { pseudo: true });
  const { page } = ada;
  const preset = { territories: territoriesOf('6:B5 5:N1 1:R4') };
  await stageTable([ada], { game: 'chance-quest', seats: 2, seed: 'words', preset });
  await checkHelp(page);
  for (const id of [6, 5]) await territory(page, id).click();
  await expect(page.locator('[data-spot="odds"]')).toBeVisible();
  await expectTranslated(page);
  await page.locator('[data-spot="attack"]').click();
  await checkDialog(page, 'Review dice');
});
