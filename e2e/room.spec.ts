import type { Page } from '@playwright/test';
import {
  button,
  expect,
  expectAccessible,
  joinByLink,
  openTable,
  setUpTable,
  startGame,
  test,
} from './support/index.ts';

const seatsOf = (page: Page) => page.getByRole('region', { name: 'Seats' }).getByRole('listitem');

test('friends follow the link, and the owner arranges the table and starts it', async ({ visitor }) => {
  const [ada, bram] = [await visitor(), await visitor({ phone: true })];
  const link = await openTable(ada, 'Avalon', 'Ada');
  expect(link).toBe(ada.url());
  await expect(ada.getByTestId('room-code')).toHaveText(link.slice(-6));
  await expect(ada.getByRole('img', { name: 'QR code of the link' })).toBeVisible();

  await test.step('a name that is too long is refused with the limit, and kept for mending', async () => {
    await bram.goto(link);
    await expect(bram.getByRole('heading', { name: 'Ada invites you to Avalon' })).toBeVisible();
    await bram.getByLabel('Your name').fill('B'.repeat(33));
    await button(bram, 'Take a seat').click();
    await expect(bram.getByText('1 to 32 characters')).toBeVisible();
    await expect(bram.getByLabel('Your name')).toHaveValue('B'.repeat(33));
    await expectAccessible(bram);
    await joinByLink(bram, link, 'Bram');
  });

  await test.step('Start says what is missing', async () => {
    await setUpTable(ada, { seats: 7 });
    await expect(button(ada, 'Start game')).toBeDisabled();
    await expect(button(ada, 'Start game')).toHaveAccessibleDescription('Needs 5 more players or bots');
    await expect(button(bram, 'Start game')).toBeHidden();
  });

  await test.step('options, bots and the order of seats reach everybody', async () => {
    await expect(ada.getByRole('region', { name: 'Fair dice' })).toBeHidden();
    await ada.getByRole('radio', { name: /^Percival/ }).check();
    await expect(bram.getByRole('region', { name: 'Options' })).toContainText(/differs.*Percival.*On.*Morgana.*On/);
    await seatsOf(ada).nth(1).getByRole('button').click();
    await button(ada, 'Sit earlier').click();
    await button(ada, 'Fill with bots').click();
    await seatsOf(ada).nth(2).getByRole('button', { name: /Heron/ }).click();
    await ada.getByRole('radio', { name: 'hard' }).click();
    await button(ada, 'Close').click();
    await expect(seatsOf(bram)).toContainText(['Bram', 'Ada', 'hard bot', ...Array(4).fill('normal bot')]);
    await expectAccessible(ada);
    await expectAccessible(bram);
  });

  await test.step('a latecomer to a full table is seated once the owner makes room', async () => {
    const cleo = await visitor();
    await cleo.goto(link);
    await cleo.getByLabel('Your name').fill('Cleo');
    await button(cleo, 'Come in').click();
    await button(ada, 'Make room').click();
    await expect(seatsOf(cleo).last()).toContainText('Cleo');
    await expect(seatsOf(ada)).toHaveCount(7);
  });

  await startGame(ada, bram);
});

test('whoever stands up stays standing, and the room can be passed on and somebody removed', async ({ visitor }) => {
  const [ada, bram] = [await visitor(), await visitor()];
  await joinByLink(bram, await openTable(ada, 'M.A.S.T.R. Tactics', 'Ada'), 'Bram');

  await button(bram, 'Stand up').click();
  await expect(seatsOf(bram)).toContainText(['Ada', 'Empty']);
  await bram.reload();
  await button(bram, 'Sit here').click();
  await expect(seatsOf(ada)).toContainText(['Ada', 'Bram']);

  await button(ada, 'Manage Bram').click();
  await button(ada, 'Make owner of the room').click();
  await expect(ada.getByText(/Waiting for .Bram. to start/)).toBeVisible();
  await button(bram, 'Manage Ada').click();
  await button(bram, 'Remove from the room').click();
  await expect(ada.getByText('has removed you')).toBeVisible();
  await expect(seatsOf(bram)).toContainText(['Empty', 'Bram']);
});

test('an avatar is seen by everybody, and follows its player to the next room', async ({ player }) => {
  const [{ page: ada }, { page: bram }] = [await player('Ada'), await player('Bram')];
  await bram.goto(await openTable(ada, 'Catan'));
  await button(ada, 'Change my avatar').click();
  const pirate = await button(ada, 'Pirate').locator('.avatar').innerHTML();
  const adaAsBramSeesHer = () => seatsOf(bram).first().locator('.avatar').innerHTML();
  await button(ada, 'Pirate').click();
  await expect.poll(adaAsBramSeesHer).toBe(pirate);
  await bram.goto(await openTable(ada, 'Avalon'));
  await expect.poll(adaAsBramSeesHer).toBe(pirate);
});
