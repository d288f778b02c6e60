import { gzipSync } from 'node:zlib';
import { button, expect, expectAccessible, playAgainstBots, settled, stageTable, test } from './support/index.ts';

const SCRIPT_BUDGET = 150_000;

test('the home page shows every game, on little script and no game code', async ({ player }) => {
  const { page, client } = await player('Ada');
  const scripts = new Map<string, Promise<Buffer>>();
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.set(new URL(response.url()).pathname, response.body());
  });
  await page.goto('/');

  const games = await client.games();
  await expect(page.getByRole('article')).toHaveCount(games.length);
  for (const { name, tagline } of games) await expect(page.getByRole('article', { name })).toContainText(tagline);
  await expectAccessible(page);

  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect([...scripts.keys()].filter((path) => path.startsWith('/games/'))).toEqual([]);
  const bytes = (await Promise.all(scripts.values())).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(SCRIPT_BUDGET);
});

test('a visitor plays against bots at once, and finds that game first on coming back', async ({ visitor }) => {
  const page = await visitor({ phone: true });
  await playAgainstBots(page, 'M.A.S.T.R. Tactics', 'Ada');
  const table = page.url();
  await expect(page).toHaveTitle(/^Your turn/);
  await expect(page.locator('link[rel="icon"]')).toHaveAttribute('href', '/icon-turn.svg');

  await button(page, 'Menu').click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page).toHaveTitle('Turnhall');
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.getByRole('link', { name: /M\.A\.S\.T\.R.*Your turn/ }).click();
  await settled(page);
  expect(page.url()).toBe(table);
});

test('a short code leads to its room however it is typed, and a wrong one says so', async ({ player, visitor }) => {
  const { room } = await stageTable([await player('Ada')], { game: 'mastr' });
  const page = await visitor();
  const join = async (code: string) => {
    await page.getByLabel('Room code').fill(code);
    await page.keyboard.press('Enter');
  };

  await page.goto('/');
  await join('AAAAAA');
  await expect(page.getByRole('heading', { name: 'There is no such room' })).toBeVisible();
  await join(` ${room.slice(0, 3).toLowerCase()} ${room.slice(3)}`);
  await expect(page.getByRole('region', { name: 'Players' })).toContainText('Ada');
});
