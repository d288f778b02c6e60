import type { Page } from '@playwright/test';
import * as mastr from './players/mastr.ts';
import { button, expect, joinByLink, playToEnd, resultOf, settled, startGame, test } from './support/index.ts';

const MASTR = 'M.A.S.T.R. Tactics';

async function begin(page: Page, mode: string): Promise<void> {
  await page.getByRole('link', { name: mode }).click();
  await page.getByRole('region', { name: 'Pick a game' }).getByRole('button', { name: MASTR }).click();
  await expect(button(page, 'Start game')).toBeVisible();
}

/** What Safari does after seven days: all goes but the cookies that the server set. */
async function loseStorage(page: Page, origin: string): Promise<void> {
  await page.goto('about:blank');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,local_storage' });
}

test('a game comes back after the browser has deleted it, but not after its player has', async ({ visitor, site }) => {
  const page = await visitor({ phone: true });
  await page.goto('/');
  await begin(page, 'Pass one device');
  await button(page, 'Fill with bots').click();
  await startGame(page);
  const link = page.url();
  const copied = async () => (await page.evaluate(async () => (await fetch('/api/copies')).json())).copies;
  const stored = () => page.evaluate(async (code) => (await fetch(`/api/copies/${code}`)).text(), link.slice(-6));
  await expect.poll(stored).toContain('started');

  await loseStorage(page, site.url);
  await page.goto(link);
  await settled(page);
  await loseStorage(page, site.url);
  await page.goto('/device');
  await expect(page.getByText('Your games are backed up.')).toBeVisible();
  await button(page, `Delete ${MASTR}`).click();
  await button(page, 'Delete the game').click();
  await expect.poll(copied).toMatchObject([{ state: 'deleted' }]);
  await loseStorage(page, site.url);
  await page.goto(link);
  await expect(page.getByText('This game is not on this device')).toBeVisible();
});

test('a browser hosts two rooms through a reload of another page, and a guest keeps the result', async ({
  player,
  visitor,
}) => {
  const [{ page: host }, guest] = [await player('Ada'), await visitor({ phone: true })];
  await host.goto('/');
  await begin(host, 'Host in your browser');
  const link = host.url();
  await host.goBack();
  await begin(host, 'Host in your browser');
  await joinByLink(guest, link, 'Bram');

  await host.goto('/');
  await guest.goto('/');
  await guest.getByRole('region', { name: 'Your games' }).getByRole('link', { name: MASTR }).click();
  await expect(button(guest, 'Stand up')).toBeVisible();

  await host.goto(link);
  await startGame(host, guest);
  await playToEnd([guest, host], mastr.makeMove);
  await host.close();
  await expect(guest.getByText('The host has left.')).toBeVisible();
  await guest.reload();
  await expect(resultOf(guest)).toBeVisible();
  await button(guest, 'Check the dice').click();
  await expect(guest.getByRole('dialog')).toContainText('The dice were not steered');
  await button(guest.getByRole('dialog'), 'Close').click();
  await button(guest, 'Replay').click();
  await expect(guest.getByRole('slider')).toBeVisible();
});
