import { gzipSync } from 'node:zlib';
import { Client } from '../src/client/index.ts';
import { button, expect, expectAccessible, playAgainstBots, Site, settled, stageTable, test } from './support/index.ts';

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

test('a laptop’s first screen holds every game, best known first, and nothing shifts as it loads', async ({
  player,
}) => {
  const { page, client } = await player('Ada');
  await page.setViewportSize({ width: 1366, height: 625 });
  await page.route(/\/api\/|\.woff2/, (route) => void setTimeout(() => route.continue(), 150));
  const games = (await client.games()).sort((a, b) => (b.popularity ?? 0) - (a.popularity ?? 0));
  expect(games[0].name).toBe('Catan');

  for (const ownGames of [0, 1]) {
    if (ownGames > 0) await client.openTable({ game: 'mastr' });
    await page.goto('/', { waitUntil: 'networkidle' });
    await expect(page.getByRole('link', { name: /Not started/ })).toHaveCount(ownGames);
    await expect(page.getByRole('article').getByRole('heading')).toHaveText(games.map(({ name }) => name));
    for (const card of await page.getByRole('article').all()) await expect(card).toBeInViewport({ ratio: 0.99 });
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().map((shift) => shift.toJSON().value);
    });
    expect(shifts).toEqual([]);
    if (ownGames === 0) await expect(page.locator('.home-games + .mode-links')).toBeInViewport({ ratio: 0.99 });
  }
});

test('a game against bots is set up as the last one was, and its pace can be changed in play', async ({ player }) => {
  const { page, client } = await player('Ada');
  const radio = (name: string) => page.getByRole('radio', { name, exact: true });
  const offer = async () => {
    await page.goto('/');
    await button(page.getByRole('article', { name: 'Catan' }), 'Play against bots').click();
  };
  await offer();
  for (const name of ['Easy', 'Relaxed', '3']) await radio(name).check();
  await button(page, 'Start game').click();
  await settled(page);
  const [{ id }] = await client.myTables();
  const { seats, settings } = (await client.table(id)).table;
  expect([seats.map(({ bot }) => bot), settings.pace]).toEqual([[null, 'easy', 'easy'], 'relaxed']);

  await button(page, 'Menu').click();
  await page.getByRole('group', { name: 'Pace' }).getByRole('radio', { name: 'Quick' }).click();
  await expect.poll(async () => (await client.table(id)).table.settings.pace).toBe('quick');

  await offer();
  for (const name of ['Easy', 'Relaxed', '3']) await expect(radio(name)).toBeChecked();
});

test('a game that ended while I was away stays on my list, and says that my clock ran out', async ({ player }) => {
  const [ada, ben] = [await player('Ada'), await player('Ben')];
  const { id } = await ada.client.openTable({ game: 'chance-quest', clock: { kind: 'live', scale: 0.1 } });
  await ben.client.command(id, { type: 'sit' });
  await ada.client.command(id, { type: 'start' });
  await expect.poll(async () => (await ben.client.table(id)).table.seats[0].timeOuts, { timeout: 30_000 }).toBe(1);
  await ben.client.command(id, { type: 'resign' });

  const { page } = ada;
  await page.goto('/');
  await page.getByRole('link', { name: /Chance Quest.*You won/ }).click();
  await expect(page.getByRole('complementary', { name: 'While you were away' })).toContainText('Your clock ran out');
  await page.goto('/');
  await expect(page.getByRole('link', { name: /Chance Quest.*Between games/ })).toBeVisible();
  await button(page, 'Take Chance Quest off this list').click();
  await expect(page.getByRole('region', { name: 'Your games' })).toBeHidden();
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

test('a page whose text cannot be fetched says so, and starts once it can', async ({ visitor }) => {
  const page = await visitor();
  await page.route('**/assets/en-*.json', (route) => route.abort());
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await expect(page.getByRole('heading', { name: 'Pull up a chair.' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a page whose data cannot be fetched says so, and loads on the next try or visit', async ({ visitor }) => {
  const page = await visitor();
  for (const [path, again] of [
    ['**/games/index.json', page.getByRole('link', { name: 'All games' })],
    ['**/api/games/*/leaderboard?*', button(page, 'Try again')],
  ] as const) {
    await page.route(path, (route) => route.abort());
    await page.goto('/leaderboard');
    await expect(page.getByText('The server cannot be reached')).toBeVisible();
    await page.unrouteAll();
    await again.click();
    await expect(button(page, 'Find players').first()).toBeVisible();
  }
});

test('a long list of public tables is fetched a page at a time', async ({ visitor }) => {
  const site = await Site.open();
  try {
    for (let count = 0; count < 21; count++) {
      const client = new Client({ url: site.localUrl });
      await client.enter(`Host ${count}`);
      await client.openTable({ game: 'avalon', listed: true });
    }
    const page = await visitor();
    await page.goto(`${site.url}/lobby`);
    const tables = page.getByRole('region', { name: 'Open tables' }).getByRole('listitem');
    await expect(tables).toHaveCount(20);
    await button(page, 'Show more').click();
    await expect(tables).toHaveCount(21);
    await expect(button(page, 'Show more')).toHaveCount(0);
    await page.close();
  } finally {
    await site.close();
  }
});
