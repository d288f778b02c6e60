import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { Client } from '../src/client/index.ts';
import type { SignedIn } from '../src/protocol/http.ts';
import { handOf, makeMove } from './players/mastr.ts';
import { button, expect, expectAccessible, settled, stageTable, test } from './support/index.ts';
import { Site } from './support/site.ts';

const PASSWORD = 'correct horse';
const ODD_NAME = `<b>"Zo'ë"</b> שלום 🎲`;
const ODD_LINE = `<img src=x onerror=alert(1)> "it's"  &amp; مرحبا 👩‍👩‍👧`;

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const messages = (page: Page) => page.getByRole('log', { name: 'Messages' });

async function submit(page: Page, action: string, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
  await button(page, action).click();
}

test('a guest makes an account in mid-game, and takes the same seat on a second device', async ({
  player,
  visitor,
}) => {
  const [guest, rival] = [await player('Hypatia', { phone: true }), await player('Rival')];
  const { id, room } = await stageTable([guest, rival], { game: 'mastr' });
  const phone = guest.page;
  const hand = await handOf(phone).ariaSnapshot();

  await phone.goto('/');
  await link(phone, /Your account/).click();
  await submit(phone, 'Make the account', { Password: 'short' });
  await expect(phone.getByRole('alert')).toHaveText('A password needs 8 to 200 characters.');
  await expectAccessible(phone);
  await submit(phone, 'Make the account', { Password: PASSWORD });
  await expect(button(phone, 'Sign out everywhere')).toBeVisible();

  const laptop = await visitor();
  await laptop.goto('/');
  await link(laptop, 'Sign in').click();
  await submit(laptop, 'Sign in', { Name: 'HYPATIA', Password: 'a guess' });
  await expect(laptop.getByRole('alert')).toContainText('wrong');
  await submit(laptop, 'Sign in', { Password: PASSWORD });
  await laptop.locator(`a[href="/r/${room}"]`).click();
  await settled(laptop);
  expect(await handOf(laptop).ariaSnapshot()).toEqual(hand);
  expect(await makeMove(laptop)).toBe(true);
  await expect.poll(async () => (await guest.client.table(id)).decisions).toEqual([]);

  await button(phone, 'Sign out everywhere').click();
  await expect(link(phone, 'Sign in')).toBeVisible();
  await expect(laptop.getByText('You were signed out.').first()).toBeVisible();
  await expect(handOf(laptop)).toHaveCount(0);
});

test('odd names and chat show as typed, and can be muted, reported and banned', async ({ player, site }) => {
  const [admin, troll] = [await player('Warden of Order'), await player(ODD_NAME, { phone: true })];
  await admin.client.request('POST', '/api/account', { name: admin.name, password: PASSWORD });
  execFileSync(process.execPath, ['dist/cli.js', 'admin', 'grant', admin.name, '--data', site.dataFolder]);
  const { room } = await admin.client.openTable({ game: 'avalon' });
  const { page } = admin;
  for (const one of [page, troll.page]) await one.goto(`/r/${room}`);

  await submit(troll.page, 'Send', { Message: 'x'.repeat(501) });
  await expect(troll.page.getByRole('alert')).toContainText('1 to 500 characters');
  await submit(troll.page, 'Send', { Message: ODD_LINE });
  await expect(messages(page).locator('bdi')).toHaveCount(2);
  expect(await messages(page).locator('bdi').allTextContents()).toEqual([ODD_NAME, ODD_LINE]);
  await expect(messages(page).locator('img, b')).toHaveCount(0);

  await button(page, 'Mute or report').click();
  await page.getByRole('button', { name: /^Mute <b>/ }).click();
  await expect(messages(page)).not.toContainText('onerror');
  await page.getByRole('button', { name: /^Report: / }).click();
  await submit(page, 'Send the report', { 'What is wrong? (optional)': 'Shouting' });
  await expect(page.getByText('The admins have your report.')).toBeVisible();

  await page.goto('/account');
  await expect(page.getByRole('region', { name: 'Muted' })).toContainText(ODD_NAME);
  await link(page, 'Admin page').click();
  await expect(page.getByRole('region', { name: 'Reports' })).toContainText(ODD_LINE);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Ban <b>/ }).click();
  await submit(page, 'Ban from the site', { Reason: 'No shouting' });
  await expect(troll.page.getByRole('heading', { name: 'You are banned from this site' })).toBeVisible();
  await expect(troll.page.getByText('No shouting')).toBeVisible();

  await page.getByRole('radio', { name: 'Tables' }).check();
  await expect(link(page, `room ${room}`)).toBeVisible();
  await page.getByRole('radio', { name: 'Bans' }).check();
  await button(page, 'Lift the ban').click();
  await expect(page.getByText('Nobody is banned.')).toBeVisible();
  await troll.page.reload();
  await expect(messages(troll.page)).toContainText(ODD_LINE);
});

test('an account makes a bot token, changes its password, exports its data and deletes it', async ({
  visitor,
  site,
}) => {
  const page = await visitor();
  await page.goto('/register?next=/account');
  await submit(page, 'Make the account', { Name: 'Tinkerer', Password: PASSWORD });
  await submit(page, 'Make a bot token', { 'Name of a new bot': 'Tin Man' });
  const token = await page.getByLabel('Bot token', { exact: true }).inputValue();
  const askAsBot = () => fetch(`${site.localUrl}/api/me`, { headers: { authorization: `Bearer ${token}` } });
  expect(await (await askAsBot()).json()).toMatchObject({ person: { name: 'Tin Man', program: true } });
  await button(page, 'Close').click();
  await expectAccessible(page);

  await submit(page, 'Change the password', { 'Present password': PASSWORD, 'New password': 'battery staple' });
  await expect(page.getByText('The password is changed')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Export my data').click()]);
  expect(download.suggestedFilename()).toBe('turnhall-data.json');

  await button(page, 'Delete my data').click();
  await submit(page, 'Delete for good', { 'Your password': 'battery staple' });
  await expect(link(page, 'Sign in')).toBeVisible();
  expect((await askAsBot()).status).toBe(401);
});

test('with guest play closed, an invitation leads through registering to a seat', async ({ visitor }) => {
  const club = await Site.open(['--guests', 'closed']);
  try {
    const owner = new Client({ url: club.localUrl });
    const account = { name: 'Founder', password: PASSWORD };
    owner.token = (await owner.request<SignedIn>('POST', '/api/account', account)).token;
    const { room } = await owner.openTable({ game: 'mastr' });
    const page = await visitor({ phone: true });
    await page.goto(`${club.url}/r/${room}`);
    await expect(page.getByText('You need an account to play')).toBeVisible();
    await link(page, 'Sign in').last().click();
    await link(page, 'Make an account').click();
    await expect(button(page, 'Make the account')).toBeVisible();
    await submit(page, 'Make the account', { Name: 'Member', Password: PASSWORD });
    await expect(button(page, 'Stand up')).toBeVisible();
    await page.close();
  } finally {
    await club.close();
  }
});

test('a device that was signed out from elsewhere offers to sign in', async ({ player }) => {
  const { page, client, name } = await player('Wanderer', { phone: true });
  await client.request('POST', '/api/account', { name, password: PASSWORD });
  await page.goto('/account');
  await expect(page.getByText('Sign in on any device')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await client.request('DELETE', '/api/sessions');
  await submit(page, 'Make a bot token', { 'Name of a new bot': 'Late' });
  await page.getByRole('dialog', { name: 'You were signed out.' }).getByRole('link', { name: 'Sign in' }).click();
  await expect(link(page, /Your account/)).toHaveCount(0);
  await submit(page, 'Sign in', { Name: name, Password: PASSWORD });
  await expect(link(page, /Your account/)).toBeVisible();
});

test('a browser that refuses cookies is told why it cannot join', async ({ player, visitor, site }) => {
  const { room } = await (await player('Inviter')).client.openTable({ game: 'mastr' });
  const page = await visitor({ phone: true });
  await page.route('**/api/guests', async (route) =>
    route.fulfill({ json: await new Client({ url: site.localUrl }).enter('Crumbless') }),
  );
  await page.goto(`/r/${room}`);
  await page.getByLabel('Your name').fill('Crumbless');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Allow cookies for this site')).toBeVisible();
});

test('a banned user deletes their data, signed in or not', async ({ player, site }) => {
  for (const signedIn of [true, false]) {
    const { page, client, name } = await player('Outcast', { phone: true });
    await client.request('POST', '/api/account', { name, password: PASSWORD });
    execFileSync(process.execPath, ['dist/cli.js', 'admin', 'ban', name, '--data', site.dataFolder]);
    if (!signedIn) await page.context().clearCookies();
    await page.goto('/sign-in');
    if (!signedIn) await submit(page, 'Sign in', { Name: name, Password: PASSWORD });
    await button(page, 'Delete my data').click();
    await submit(page, 'Delete for good', { 'Your password': PASSWORD });
    await page.waitForURL('/');
    await expect(client.me()).rejects.toMatchObject({ code: 'unknownCaller' });
  }
});

test("a ban hides that person's lines in a room that a browser hosts", async ({ player, site }) => {
  const [{ page: host }, troll] = [await player('Landlord'), await player('Heckler')];
  await troll.client.request('POST', '/api/account', { name: troll.name, password: PASSWORD });
  await host.goto('/');
  await host.getByRole('link', { name: 'Host in your browser' }).click();
  await host.getByRole('region', { name: 'Pick a game' }).getByRole('button', { name: 'Avalon' }).click();
  await troll.page.goto(new URL(await host.getByLabel('Invite link').inputValue()).pathname);
  await submit(troll.page, 'Send', { Message: 'Boo' });
  await expect(messages(host)).toContainText('Boo');
  execFileSync(process.execPath, ['dist/cli.js', 'admin', 'ban', troll.name, '--data', site.dataFolder]);
  await expect(troll.page.getByRole('heading', { name: 'You are banned' })).toBeVisible({ timeout: 20_000 });
  await submit(host, 'Send', { Message: 'Quiet at last' });
  await expect(messages(host)).not.toContainText('Boo', { timeout: 20_000 });
});
