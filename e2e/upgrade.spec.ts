import { cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import * as mastr from './players/mastr.ts';
import { test as base, button, expect, settled } from './support/index.ts';
import { COMMAND, Site } from './support/site.ts';

const NOTICE = 'The site has been updated.';

/** A site of its own, on a copy of the build. An upgrade gives every script another name, as a new build does. */
const test = base.extend<{ own: { site: Site; upgrade(): Promise<void> } }>({
  async own({ browser: _launchedFirst }, use) {
    const [folder, dist] = [await mkdtemp(join(tmpdir(), 'turnhall-')), dirname(COMMAND)];
    await cp(dist, join(folder, 'dist'), { recursive: true, filter: (file) => !file.endsWith('.gz') });
    for (const name of ['node_modules', 'package.json']) await symlink(join(dist, '..', name), join(folder, name));
    const site = await Site.open([], join(folder, 'dist/cli.js'));
    const upgrade = async (): Promise<void> => {
      await site.kill();
      const web = join(folder, 'dist/web');
      const scripts = (await readdir(join(web, 'assets'))).filter((name) => name.endsWith('.js'));
      const renamed = (text: string) => text.replace(new RegExp(scripts.join('|'), 'g'), 'next-$&');
      for (const file of ['index.html', 'service-worker.js', ...scripts.map((name) => `assets/${name}`)]) {
        const text = await readFile(join(web, file), 'utf8');
        await rm(join(web, file));
        await writeFile(join(web, renamed(file)), renamed(text));
      }
      await site.start();
    };
    await use({ site, upgrade });
    await site.close();
    await rm(folder, { recursive: true });
  },
});

const newCodeOf = (page: Page) => page.locator('script[src*="next-"]');
const comeBackTo = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Lets a minute pass for the page, and its requests be answered. */
async function idle(page: Page): Promise<void> {
  for (let look = 0; look < 3; look++) {
    await page.clock.fastForward(20_000);
    await page.evaluate(() => fetch('/healthz'));
  }
}

test('a page that misses a chunk after an upgrade loads the new build', async ({ visitor, own }) => {
  const page = await visitor();
  // React logs each error that a boundary catches.
  await page.addInitScript(() => Object.assign(console, { error() {} }));
  await page.goto(own.site.url);
  await expect(page.getByRole('article')).toHaveCount(5);
  await own.upgrade();
  await page.getByRole('link', { name: 'Pass one device' }).click();
  await expect(page.getByRole('region', { name: 'Pick a game' })).toBeVisible();
  await expect(newCodeOf(page)).toHaveCount(1);
});

test('with a service worker, the reload waits for a half-made move and for a draft', async ({ visitor, own }) => {
  const page = await visitor();
  await page.clock.install();
  await page.addInitScript(() => localStorage.setItem('turnhall.tips', '["mastr:all"]'));
  await page.goto(`${own.site.localUrl}/device`);
  await expect(page.getByText('Ready for offline play.')).toBeVisible();
  await page.goto(own.site.localUrl);
  await button(page.getByRole('article', { name: 'M.A.S.T.R.' }), 'Play against bots').click();
  await button(page.getByRole('dialog'), 'Start game').click();
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Continue').click();
  await settled(page);
  await mastr.handOf(page).getByRole('button').first().click();

  await own.upgrade();
  await comeBackTo(page);
  await expect(page.getByText(NOTICE)).toBeVisible();
  await idle(page);
  await expect(mastr.handOf(page).getByRole('button', { pressed: true })).toHaveCount(1);

  const message = page.getByLabel('Message', { exact: true });
  await message.fill('Half a');
  await expect.poll(() => mastr.makeMove(page)).toBe(true);
  await settled(page);
  await idle(page);
  await expect(message).toHaveValue('Half a');
  await expect(newCodeOf(page)).toHaveCount(0);

  await message.press('Enter');
  await expect(newCodeOf(page)).toHaveCount(1);
  await expect(page.getByRole('region', { name: 'Log', exact: true })).toContainText('Battle 2');
  await expect(page.getByText(NOTICE)).toHaveCount(0);
});

test('a page that a cache keeps stale reloads once, and no more', async ({ visitor, own }) => {
  const page = await visitor();
  await page.clock.install();
  let loads = 0;
  await page.route(`${own.site.url}/`, async (route) => {
    if (route.request().method() === 'HEAD') return route.fulfill({ headers: { 'turnhall-build': 'another' } });
    loads++;
    return route.continue();
  });
  await page.goto(own.site.url);
  await expect.poll(() => loads).toBe(2);
  await expect(page.getByText(NOTICE)).toBeVisible();
  await idle(page);
  expect(loads).toBe(2);
});
