// The screens for the rules in docs/play/fair-play.md. The rules themselves are tested at the table.
import type { Page } from '@playwright/test';
import { makeMove } from './players/mastr.ts';
import {
  button,
  expect,
  expectAccessible,
  joinByLink,
  promptOf,
  resultOf,
  settled,
  stageTable,
  startGame,
  test,
} from './support/index.ts';

async function openMenu(page: Page, section: string): Promise<void> {
  await button(page, 'Menu').click();
  await page.getByRole('heading', { name: section }).click();
}

async function giveName(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Continue').click();
}

test('a rated match needs consent and a clock, and is aborted until everybody has moved', async ({ player }) => {
  const [ada, ben] = [await player('Ada'), await player('Ben', { phone: true })];
  const { room } = await ada.client.openTable({ game: 'mastr', seats: 2 });
  await ada.page.goto(`/r/${room}`);
  const rated = ada.page.getByRole('checkbox', { name: 'Rated' });
  await button(ada.page, 'Add bot').click();
  await expect(rated).toBeHidden();
  await ada.page.getByRole('button', { name: /Heron/ }).click();
  await button(ada.page, 'Free this seat').click();
  await ben.page.goto(`/r/${room}`);
  await expect(button(ben.page, 'Stand up')).toBeVisible();

  await rated.check();
  await expect(ada.page.getByRole('radio', { name: 'Live' })).toBeChecked();
  await expect(ada.page.getByRole('radio', { name: 'None' })).toBeHidden();
  await expect(button(ada.page, 'Start game')).toHaveAccessibleDescription(/Ben. to agree to a rated match/);
  await expectAccessible(ben.page);
  await button(ben.page, 'Play rated').click();
  await expect(button(ada.page, 'Start game')).toBeEnabled();
  await startGame(ada.page, ben.page);

  await openMenu(ben.page, 'Leave or end the game');
  await button(ben.page, 'Abort the match…').click();
  await button(ben.page, 'Abort the match').click();
  await expect(promptOf(ada.page)).toContainText('rated for nobody');
  await expect(resultOf(ben.page)).toContainText('Match aborted');
});

test('a link seats nobody at a rated table unasked, and leaving it later is a loss', async ({ player, visitor }) => {
  const [ada, ben, cleo] = [await player('Ada'), await player('Ben'), await visitor({ phone: true })];
  const { id, room } = await ada.client.openTable({ game: 'mastr', seats: 2, rated: true });
  for (const { page } of [ada, ben]) await page.goto(`/r/${room}`);
  await expect(button(ben.page, 'Play rated')).toBeVisible();
  await cleo.goto(`/r/${room}`);
  await expect(cleo.getByRole('main')).toContainText('Rated');
  await joinByLink(cleo, `/r/${room}`, 'Cleo');
  await startGame(ada.page, cleo);
  await expect(async () => {
    for (const page of [ada.page, cleo]) await makeMove(page);
    expect((await ada.client.table(id)).table.abortable).toBe(false);
  }).toPass();

  await openMenu(cleo, 'Take a break');
  await expect(cleo.getByText('Pauses left: 3. Gifts of time left: 3.')).toBeVisible();
  await cleo.getByRole('heading', { name: 'Leave or end the game' }).click();
  await expect(button(cleo, 'Give up my seat…')).toBeHidden();
  await button(cleo, 'Resign…').click();
  await expect(cleo.getByText('You lose this rated match at once.')).toBeVisible();
});

test('a leaver’s seat is offered to a newcomer with no name, and not to the leaver or a TV', async ({
  player,
  visitor,
}) => {
  const [ada, ben, cleo] = [await player('Ada'), await player('Ben'), await visitor({ phone: true })];
  const { id, room } = await stageTable([ada, ben], { game: 'mastr', seats: 2 });
  await ben.client.command(id, { type: 'giveUpSeat' });
  await ben.page.reload();
  await cleo.goto(`/tv/${room}`);
  for (const page of [ben.page, cleo]) {
    await settled(page);
    await expect(button(page, 'Take the seat')).toBeHidden();
  }
  await cleo.goto(`/r/${room}`);
  await button(cleo, 'Take the seat').click();
  await giveName(cleo, 'Cleo');
  await expect(cleo.getByRole('list', { name: 'Your hand' })).toBeVisible();
  expect((await ada.client.table(id)).table.seats[1]).toMatchObject({ name: 'Cleo', bot: null });
});

test('a removed player’s seat goes to a newcomer once every player agrees', async ({ player, visitor }) => {
  const [ada, ben, cleo] = [await player('Ada'), await player('Ben', { phone: true }), await player('Cleo')];
  const { id, room } = await stageTable([ada, ben, cleo], { game: 'avalon', seats: 5 });
  const seats = async () => (await ada.client.table(id)).table.seats;
  await ada.client.command(id, { type: 'remove', person: String((await seats())[2].person) });
  const dan = await visitor();
  await dan.goto(`/r/${room}`);
  await button(dan, 'Ask for the seat').click();
  await giveName(dan, 'Dan');
  await button(ada.page, 'Agree').click();
  await expect(dan.getByText('Waiting for the players to agree.')).toBeVisible();
  await expect(ben.page.getByText('would see that seat’s secrets')).toBeVisible();
  await button(ben.page, 'Agree').click();
  await expect.poll(async () => (await seats())[2].name).toBe('Dan');
});

test('a player is warned before a bot takes over', async ({ player }) => {
  const ada = await player('Ada', { phone: true });
  await stageTable([ada], { game: 'mastr', seats: 2, clock: { kind: 'live', scale: 0.1 } });
  await expect(ada.page.getByText('If your time runs out again, a bot takes over.')).toBeVisible();
});
