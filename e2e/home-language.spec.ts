import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { button, expect, pseudo, Site, test as shared, stageTable, untranslatedText } from './support/index.ts';

// A site of its own, whose lobby and lists hold no names from other tests.
const test = shared.extend<object, { site: Site }>({
  site: [
    async ({ browser: _launchedFirst }, use) => {
      const site = await Site.open();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],
});

/** Users' text is in digits here, so that any plain word is the site's own. */
const PASSWORD = '1234567890';

async function expectTranslated(page: Page, english: string): Promise<void> {
  await expect(page.getByText(pseudo(english)).first()).toBeVisible();
  expect(await untranslatedText(page, ['turnhall admin grant NAME']), page.url()).toEqual([]);
}

test('the pages outside a table take all their text from the catalogues', async ({ player, site }) => {
  const [admin, guest] = [await player('1001', { pseudo: true }), await player('1002', { pseudo: true })];
  const { page, client } = admin;
  await client.request('POST', '/api/account', { name: admin.name, password: PASSWORD });
  execFileSync(process.execPath, ['dist/cli.js', 'admin', 'grant', admin.name, '--data', site.dataFolder]);
  await guest.client.request('POST', '/api/lobby/chat', { text: '42' });
  const { id } = await stageTable([admin, guest], { game: 'mastr' });
  await guest.client.command(id, { type: 'resign' });
  await client.openTable({ game: 'avalon', listed: true });
  const visit = async (page: Page, path: string, english: string): Promise<void> => {
    await page.goto(path);
    await expectTranslated(page, english);
  };

  await visit(page, '/', 'Your games');
  await visit(page, '/lobby', 'Open tables');
  await button(page, pseudo('Find players')).first().click();
  await expectTranslated(page, 'Stop waiting');
  await button(page, pseudo('Stop waiting')).click();
  await button(page, pseudo('Mute or report')).click();
  await button(page, pseudo('Report: 42')).click();
  await expectTranslated(page, 'Send the report');
  await button(page, pseudo('Send the report')).click();
  await expectTranslated(page, 'The admins have your report.');
  await visit(page, '/admin', 'Reported by');
  await page.getByRole('radio', { name: pseudo('Tables') }).check();
  await expectTranslated(page, 'Opened');
  await visit(page, `/players/${(await client.me()).person.id}`, 'Replay');
  await visit(page, '/scores/mastr?bots&programs', 'Nobody has scored against a bot yet.');
  await visit(page, '/account', 'Your bots');
  await visit(guest.page, '/account', 'This device');
  await visit(guest.page, '/admin', 'This page is for admins');
  await visit(guest.page, '/sign-in', 'Forgotten?');
  await button(guest.page, pseudo('Sign in')).click();
  await expect(guest.page.getByRole('alert')).toBeVisible();
  expect(await untranslatedText(guest.page)).toEqual([]);
});
