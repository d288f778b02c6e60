import { freePort } from '../src/server/services.fixture.ts';
import { makeMove } from './players/mastr.ts';
import {
  button,
  expect,
  expectAccessible,
  playToEnd,
  promptOf,
  resultOf,
  Site,
  settled,
  stageTable,
  test,
} from './support/index.ts';

async function openMenu(page, section) {
  await button(page, 'Menu').click();
  await page.getByRole('heading', { name: section }).click();
}

test('a bot stands in at a player’s own wish and not sooner, and they take the seat again', async ({ player }) => {
  const [ada, ben] = [await player('Ada'), await player('Ben', { phone: true })];
  const { id, room } = await stageTable([ada, ben], { game: 'mastr', seats: 2 });
  await ben.page.goto('about:blank');
  await button(ada.page, 'Seat a bot for now').click();
  await expect(ada.page.getByRole('alert')).toContainText('five minutes');
  await ben.client.command(id, { type: 'standIn', seat: 1 });
  await makeMove(ada.page);
  await expect.poll(async () => (await ada.client.table(id)).view.battles.length).toBe(1);

  await ben.page.goto(`/r/${room}`);
  await expect(ben.page.getByRole('complementary', { name: 'While you were away' })).toContainText('Ada');
  await expectAccessible(ben.page);
  await button(ben.page, 'Take my seat back').click();
  await expect(ben.page.getByText('A bot is playing for you.')).toBeHidden();
  await playToEnd([ada.page, ben.page], makeMove);
});

test('a TV shows the code and then the public board, through a game on phones and a rematch', async ({ player }) => {
  const phones = [await player('Ada', { phone: true }), await player('Ben', { phone: true })];
  const [ada, ben] = phones;
  const { id, room } = await ada.client.openTable({ game: 'mastr', seats: 2 });
  // The TV is signed in as a player, and must be sent no hand all the same.
  const tv = await ada.page.context().newPage();
  await tv.setViewportSize({ width: 1920, height: 1080 });
  const frames: string[] = [];
  tv.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload))));
  await tv.goto(`/tv/${room}`);
  await expect(tv.getByTestId('room-code')).toHaveText(room);

  for (const { page } of phones) await page.goto(`/r/${room}`);
  await expect(tv.getByRole('listitem')).toHaveText(['Ada', 'Ben']);
  await expectAccessible(tv);
  await button(ada.page, 'Start game').click();
  await settled(tv);
  expect(frames.join()).not.toMatch(/(mage|archer|sorcerer|templar|rogue)-\d/);
  expect(await tv.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);

  await playToEnd([ada.page, ben.page], makeMove);
  await expect(tv.locator('.th-table')).toHaveAttribute('data-finished', 'true');
  await expect(resultOf(tv)).toContainText(/(Ada|Ben) winsWins tonight:\1 1|Nobody wins/);
  await button(ben.page, 'Rematch').click();
  await expect(tv.locator('.th-table')).toHaveAttribute('data-finished', 'false');
  const [rematch] = await ben.client.myTables();
  expect(rematch.id).not.toBe(id);
  expect(await ben.client.table(rematch.id)).toMatchObject({ room, seat: 0, status: 'playing' });
});

test('slow play has a clock, undo, notes, a pause, the next game in one tap, and resignation', async ({ player }) => {
  const [ada, ben] = [await player('Ada', { phone: true }), await player('Ben')];
  const slow = { game: 'chance-quest', seats: 2, clock: { kind: 'days', days: 2 } };
  const other = await stageTable([ada, ben], slow);
  const { id } = await stageTable([ada, ben], slow);
  const { page } = ada;
  await expect(page.getByRole('timer')).toHaveText(/^4[78] h$/);
  await expect(page).toHaveTitle(/^Your turn/);

  await ada.client.act(id, 'march', { type: 'move', from: 6, to: 5 });
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeHidden();
  await ada.client.act(id, 'march again', { type: 'move', from: 6, to: 5 });

  await openMenu(page, 'My notes');
  // Saves are held up, as on a slow line.
  const saves = [];
  await page.route('**/note', (route) => (route.request().method() === 'PUT' ? saves.push(route) : route.continue()));
  await page.getByLabel('My notes').fill('Red goes');
  await expect.poll(() => saves.length).toBe(1);
  await page.getByLabel('My notes').fill('Red goes for the fort.');
  await saves[0].continue();
  await expect.poll(() => saves.length).toBe(2);
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await page.keyboard.press('Escape');
  await openMenu(page, 'My notes');
  await saves[1].continue();
  await expect(page.getByLabel('My notes')).toHaveValue('Red goes for the fort.');
  await expect(page.getByText('Saved. Only you')).toBeVisible();
  await page.reload();
  await openMenu(page, 'My notes');
  await expect(page.getByLabel('My notes')).toHaveValue('Red goes for the fort.');
  await page.getByRole('heading', { name: 'Take a break' }).click();
  await expectAccessible(page);
  await button(page, 'Pause clocks and bots').click();
  await page.keyboard.press('Escape');
  await button(ben.page, 'Resume').click();

  await ada.client.act(id, 'end', { type: 'endTurn' });
  await expect(page.locator('link[rel="icon"]')).toHaveAttribute('href', '/icon.svg');
  await page.getByRole('link', { name: 'Next game' }).click();
  await expect(page).toHaveURL(new RegExp(`/r/${other.room}$`));

  await openMenu(ben.page, 'Leave or end the game');
  await button(ben.page, 'Resign…').click();
  await button(ben.page, 'Resign').click();
  await expect(promptOf(ben.page)).toHaveText('Ben resigned.');
  await expect(resultOf(ben.page)).toContainText('Ada wins');
  await expect(ben.page.getByRole('dialog')).toHaveCount(0);
});

test('turn notices are opt-in, keep their quiet hours, and are shown by the service worker', async ({ visitor }) => {
  // Nothing is sent there, since this player has no game. The server's own tests follow a push all the way.
  const origin = `http://127.0.0.1:${await freePort()}`;
  const site = await Site.open(['--push-origins', origin]);
  try {
    const page = await visitor({ phone: true });
    const context = page.context();
    await context.request.post(`${site.localUrl}/api/guests`, { data: { name: 'Ada' } });
    // A real subscription would call the browser's maker.
    await page.addInitScript((endpoint) => {
      const keys = { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) };
      Notification.requestPermission = async () => 'granted';
      PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ endpoint, keys }) });
    }, `${origin}/send`);
    const started = context.waitForEvent('serviceworker');
    await page.goto(`${site.localUrl}/account`);
    const optIn = page.getByRole('checkbox', { name: 'Tell me when it is my turn' });
    await expect(optIn).not.toBeChecked();
    await optIn.click();
    await page.getByLabel('Quiet until').selectOption('6:00');
    await expect(page.getByLabel('Quiet until')).toHaveValue('6');
    await page.reload();
    await expect(optIn).toBeChecked();
    await expect(page.getByLabel('Quiet from')).toHaveValue('22');
    await expect(page.getByLabel('Quiet until')).toHaveValue('6');

    const shown = await (await started).evaluate(
      () =>
        new Promise((resolve) => {
          registration.showNotification = async (title, { data }) => resolve([title, data]);
          const event = new PushEvent('push', { data: '{"game":"Catan","path":"/r/BCDFGH"}' });
          dispatchEvent(Object.assign(event, { waitUntil() {} }));
        }),
    );
    expect(shown).toEqual(['Your turn in Catan', '/r/BCDFGH']);
    await page.close();
  } finally {
    await site.close();
  }
});
