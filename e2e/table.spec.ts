import type { Page } from '@playwright/test';
import { makeMove } from './players/mastr.ts';
import {
  button,
  expect,
  expectAccessible,
  playToEnd,
  promptOf,
  resultOf,
  settled,
  stageTable,
  test,
} from './support/index.ts';

const logOf = (page: Page) => page.getByRole('region', { name: 'Log', exact: true });
const messagesOf = (page: Page) => page.getByRole('log', { name: 'Messages' });
const handOf = (page: Page) => page.getByRole('region', { name: 'My things' });

async function say(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
}

test('an onlooker sees the table without the actions, and a reload returns a player to their seat', async ({
  player,
  visitor,
}) => {
  const [ada, bram] = [await player('Ada'), await player('Bram')];
  const { room } = await stageTable([ada, bram], { game: 'mastr', seed: 'onlooker' });
  const onlooker = await visitor();
  await onlooker.goto(`/r/${room}`);
  await expect(onlooker.getByText('You are watching')).toBeVisible();
  await expect(handOf(onlooker)).toBeHidden();
  await expect(onlooker.getByRole('region', { name: 'Actions' })).toBeHidden();

  await makeMove(ada.page);
  await expect(promptOf(onlooker)).toHaveText(/^Waiting for Bram/);
  await expect(onlooker.getByRole('log', { name: 'Latest moves' })).toContainText('Ada commits');

  const hand = await handOf(bram.page).ariaSnapshot();
  await bram.page.goto('about:blank');
  await expect(ada.page.getByRole('region', { name: 'Players' })).toContainText('away');
  await bram.page.goBack();
  await settled(bram.page);
  expect(await handOf(bram.page).ariaSnapshot()).toBe(hand);
  await expect(ada.page.getByRole('region', { name: 'Players' })).not.toContainText('away');

  await button(bram.page, 'Rules').click();
  await expect(bram.page.locator('details[open]', { hasText: 'now' })).toBeVisible();
  await expectAccessible(bram.page);
  await bram.page.keyboard.press('Escape');
  await expect(button(bram.page, 'Rules')).toBeFocused();
});

test('chat shows as typed, counts what is unread, and never loses a half-typed message', async ({ player }) => {
  const [ada, bram] = [await player('<b>Ada</b>'), await player('براهيم', { phone: true })];
  await stageTable([ada, bram], { game: 'mastr' });
  const drawer = button(bram.page, 'Log and chat');

  await say(ada.page, '<img src=x> "hello"');
  await say(ada.page, 'שלום 🎲');
  await expect(drawer).toHaveText('2');
  await drawer.click();
  await expect(messagesOf(bram.page).getByRole('paragraph')).toHaveText([
    '<b>Ada</b> <img src=x> "hello"',
    '<b>Ada</b> שלום 🎲',
  ]);
  await expectAccessible(bram.page);

  await bram.page.getByRole('textbox', { name: 'Message' }).fill('good lu');
  await makeMove(ada.page);
  await expect(logOf(bram.page)).toContainText('<b>Ada</b> commits');
  await button(bram.page, 'Close').click();
  await expect(drawer).toHaveText('');
  await drawer.click();
  await expect(bram.page.getByRole('textbox', { name: 'Message' })).toHaveValue('good lu');

  await say(ada.page, 'x'.repeat(501));
  await expect(ada.page.getByRole('alert')).toContainText('1 to 500 characters');
  await expect(ada.page.getByRole('textbox', { name: 'Message' })).toHaveValue('x'.repeat(501));
});

test('a page that was cut off lists what it missed', async ({ player, site }) => {
  const [ada, bram] = [await player('Ada'), await player('Bram')];
  let cutOff = false;
  await ada.page.routeWebSocket(/socket/, (socket) => (cutOff ? socket.close() : socket.connectToServer()));
  await stageTable([ada, bram], { game: 'mastr' });
  await makeMove(ada.page);
  await settled(ada.page);

  cutOff = true;
  await site.kill();
  await site.start();
  await makeMove(bram.page);
  await expect(logOf(bram.page)).toContainText('wins the battle');
  await expect(ada.page.getByText('Reconnecting…')).toBeVisible();

  cutOff = false;
  await expect(ada.page.getByRole('complementary', { name: 'While you were away' })).toContainText('wins the battle');
  await expect(ada.page.getByText('Reconnecting…')).toBeHidden();
});

test('after a SIGKILL no confirmed move is missing, and open pages play on to the end and a rematch', async ({
  player,
  site,
}) => {
  const [ada, bram] = [await player('Ada'), await player('Bram', { phone: true })];
  const pages = [ada.page, bram.page];
  const { id } = await stageTable([ada, bram], { game: 'mastr', seed: 'crash' });
  let loads = 0;
  for (const page of pages) page.on('load', () => loads++);

  await makeMove(ada.page);
  await settled(ada.page);
  const before = await ada.client.table(id);
  expect(before.decisions).toEqual([]);
  await site.kill();
  for (const page of pages) await expect(page.getByText('Reconnecting…')).toBeVisible();

  // Bram moves while the server is down. His move waits, and is played once when it returns.
  const moving = makeMove(bram.page);
  await expect(bram.page.locator('.th-table')).toHaveAttribute('data-pending', 'true');
  await site.start();
  await moving;
  await expect(logOf(ada.page).getByText('wins the battle')).toHaveCount(1);
  const { events } = await ada.client.table(id);
  expect(events.slice(0, before.events.length)).toEqual(before.events);

  await playToEnd(pages, makeMove);
  await expectAccessible(bram.page);
  const [winner] = (await ada.client.table(id)).result?.winners ?? [];
  await expect(resultOf(pages[winner])).toContainText('You win');
  await expect(resultOf(pages[1 - winner])).toContainText(`${[ada, bram][winner].name} wins`);

  await button(bram.page, 'Rematch').click();
  for (const page of pages) await expect(promptOf(page)).toContainText('battle 1');
  expect(loads).toBe(0);
});

test('the log keeps its newest line in view through a burst of moves', async ({ player }) => {
  const { page, client } = await player('Ada');
  const rival = await player('Bram');
  const { id, room } = await client.openTable({ game: 'mastr', seed: 'burst' });
  await rival.client.command(id, { type: 'sit' });
  await client.command(id, { type: 'start' });
  await page.goto(`/r/${room}`);
  await settled(page);

  for (let move = 0; ; move++) {
    const mover = move % 2 === 0 ? client : rival.client;
    const { choices, result } = await mover.table(id);
    if (result) break;
    await mover.act(id, `move ${move}`, { type: 'commit', party: (choices as { hand: string[] }).hand.slice(0, 3) });
  }
  await expect(resultOf(page)).toBeVisible();
  await expect(logOf(page).getByRole('listitem').last()).toBeInViewport();
  await expect(logOf(page).getByRole('heading').first()).not.toBeInViewport();
});
