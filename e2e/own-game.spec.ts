import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import {
  test as base,
  button,
  expect,
  expectAccessible,
  isMyTurn,
  playToEnd,
  resultOf,
  Site,
  settled,
} from './support/index.ts';

const GAME = 'Pearl Market';

const test = base.extend({
  site: [
    async ({ browser: _launchedFirst }, use) => {
      const parent = await mkdtemp(join(tmpdir(), 'turnhall-'));
      const folder = join(parent, 'pearl-market');
      execFileSync(process.execPath, ['dist/cli.js', 'new', folder]);
      const site = await Site.open(['--game', folder]);
      await use(site);
      await site.close();
      await rm(parent, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

async function makeMove(page: Page): Promise<boolean> {
  if (!(await isMyTurn(page))) return false;
  await page.getByRole('list', { name: 'Your hand' }).getByRole('button').last().press('Enter');
  await button(page, 'Seal bid').press('Enter');
  return true;
}

test('a game from `turnhall new` has the queue, clocks, ratings and a replay, and keeps its secret', async ({
  player,
}) => {
  const [ada, bram] = [await player('Ada'), await player('Bram', { phone: true })];
  const pages = [ada.page, bram.page];
  for (const page of pages) {
    await page.goto('/');
    await button(page.getByRole('article', { name: GAME }), 'Find players').click();
  }
  await Promise.all(pages.map(settled));
  const [{ id }] = await ada.client.myTables();
  await expect(ada.page.getByRole('timer').first()).toBeVisible();
  await makeMove(ada.page);
  const bidsOf = (page: Page) => page.getByRole('list', { name: 'Bids' }).getByRole('img');
  await expect(bidsOf(ada.page)).toHaveAccessibleName(/^Card \d+$/);
  await expect(bidsOf(bram.page)).toHaveAccessibleName('A sealed bid');

  await playToEnd(pages, makeMove);
  await expect(resultOf(ada.page)).toContainText(/Ada 1\d\d\d\? provisional/);
  await expectAccessible(bram.page);

  await ada.page.goto(`/replay/${id}`);
  await button(ada.page, 'To the start').press('Enter');
  await expect(bidsOf(ada.page)).toHaveCount(0);
  await button(ada.page, 'To the end').press('Enter');
  await expect(bidsOf(ada.page)).toHaveCount(2);
});
