import type { Locator, Page } from '@playwright/test';
import { LONGEST_MS } from '../src/games/catan/ui/orders/orders.ts';
import { dock, makeMove, place, spots } from './players/catan.ts';
import { expectReachable } from './players/keyboard.ts';
import {
  button,
  expect,
  expectAccessible,
  type Player,
  playToEnd,
  promptOf,
  resultOf,
  settled,
  stageTable,
  test,
} from './support/index.ts';

const BOARD = {
  tiles:
    'iron sheep wood wheat brick sheep brick wheat wood desert wood iron wood iron wheat sheep brick wheat sheep'.split(
      ' ',
    ),
  numbers: [10, 2, 9, 12, 6, 4, 10, 9, 11, 0, 3, 8, 8, 3, 4, 5, 5, 6, 11],
  harbours: '3to1 wheat iron 3to1 sheep 3to1 3to1 brick wood'.split(' '),
};

/** Beside iron 10, sheep 2 and brick 6. */
const NORTH = { settlements: [[4, 3]], roads: [[4, 3, 5, 4]] };
/** Beside iron 3, wheat 4 and wheat 6. */
const SOUTH = { settlements: [[5, 12]], roads: [[5, 12, 4, 13]] };

/** The first player's turn. The dice are already rolled, unless some are given. */
async function stagePosition(people: Player[], players: object[], dice?: number[], devDeck?: string[]): Promise<void> {
  const preset = { ...(players.length < 5 && BOARD), devDeck, position: { rolled: !dice, players } };
  await stageTable(people, { game: 'catan', seats: players.length, preset, dice });
}

async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await button(page, name).click();
    await settled(page);
  }
}

const pieces = (page: Page, which: string): Locator => page.locator(`[data-piece="${which}"]`);
const spot = (page: Page, name: string): Locator => page.getByRole('button', { name });

/** Counts of wood, brick, sheep, wheat and iron. */
async function expectHand(page: Page, counts: number[]): Promise<void> {
  await expect(page.locator('[data-spot="hand"] .catan-count')).toHaveText(counts.map(String));
}

test('two people set up, one by touch and one by keyboard, and the first roll pays them', async ({ player }) => {
  const people = [await player('Ada', { phone: true }), await player('Bram')];
  const [ada, bram] = people.map(({ page }) => page);
  await stageTable(people, { game: 'catan', seats: 2, preset: BOARD, dice: [3, 3] });
  await expect(spots(ada, 'settlement')).toHaveCount(54);
  await expect(spots(bram, 'settlement')).toHaveCount(0);
  await expectAccessible(ada);

  const corner = spot(ada, 'settlement by iron 10, sheep 2 and brick 6');
  await corner.tap();
  await expect(corner.locator('.catan-ghost')).toBeVisible();
  await expect(pieces(ada, 'blue settlement')).toHaveCount(0);
  // The camera closes in on a ghost piece, so that a finger can move it to the next corner.
  const width = async (): Promise<number> => (await spots(ada, 'settlement').last().boundingBox())?.width ?? 0;
  await expect.poll(width).toBeGreaterThanOrEqual(44);
  await press(ada, 'Place settlement here');
  await expect(spots(ada, 'road')).toHaveCount(3);
  await expect(button(ada, 'Show the whole board')).toBeHidden();
  await place(ada, spots(ada, 'road').first());

  // Focus follows play from the first key on, so Bram needs nothing but arrows and Enter.
  await expect(spots(bram, 'settlement')).toHaveCount(50);
  await bram.getByRole('group', { name: 'The island' }).focus();
  await bram.keyboard.press('Tab');
  const focused = bram.locator('.catan-spot:focus');
  await expect(focused).toHaveAccessibleName(/iron 10 and a 3:1 harbour/);
  await bram.keyboard.press('ArrowRight');
  await expect(focused).toHaveAccessibleName(/sheep 2 and a 2:1 wheat harbour/);
  for (const piece of ['settlement', 'road', 'settlement', 'road']) {
    await expect(focused).toHaveAccessibleName(new RegExp(`^Place a ${piece}`));
    await bram.keyboard.press('Enter');
    await settled(bram);
  }
  await expect(pieces(ada, 'red road')).toHaveCount(2);

  await place(ada, spot(ada, 'settlement by iron 3, wheat 4 and wheat 6'));
  await place(ada, spots(ada, 'road').first());
  await expectHand(ada, [0, 0, 0, 2, 1]);
  await press(ada, 'Roll dice');
  await expectHand(ada, [0, 1, 0, 3, 1]);
  await expect(bram.locator('.catan-producing')).toHaveCount(2);
  await press(ada, 'End turn');

  await expect(button(bram, 'Roll dice')).toBeFocused();
});

test('a 7 makes several people discard at once, and the roller robs one of them', async ({ player }) => {
  const people = [await player('Ada'), await player('Bram', { phone: true })];
  const [ada, bram] = people.map(({ page }) => page);
  await stagePosition(
    people,
    [{ ...NORTH, hand: { wood: 5, brick: 3 } }, { ...SOUTH, hand: { sheep: 4, iron: 5 } }, { hand: { wheat: 10 } }],
    [3, 4],
  );
  await press(ada, 'Roll dice');

  await press(bram, 'Drop sheep', 'Drop sheep', 'Drop iron');
  await expect(button(bram, 'Discard 3 of 4')).toBeDisabled();
  await expectAccessible(bram);
  await expectReachable(bram);
  await press(ada, 'Drop wood', 'Drop wood', 'Drop wood', 'Drop brick', 'Discard 4 cards');
  await expect(promptOf(ada)).toContainText('Bram');
  // Ada's discard has left Bram's half-made choice alone.
  await press(bram, '1 iron picked: put one back', 'Drop sheep', 'Drop sheep', 'Discard 4 cards');
  await expectHand(bram, [0, 0, 0, 0, 5]);

  await expect(spots(ada, 'robber')).toHaveCount(18);
  await place(ada, spot(ada, 'Move the robber to wheat 6'));
  await spot(ada, 'Rob Bram').click();
  await expectHand(ada, [2, 2, 0, 0, 1]);
  await expectHand(bram, [0, 0, 0, 0, 4]);
});

test('each development card does what it says, one a turn', async ({ player }) => {
  const people = [await player('Ada'), await player('Bram')];
  const [ada, bram] = people.map(({ page }) => page);
  const devCards = ['knight', 'roadBuilding', 'yearOfPlenty', 'monopoly'];
  const barrenRolls = Array.from({ length: 14 }, () => 6);
  await stagePosition(
    people,
    [
      { ...NORTH, devCards, knights: 2 },
      { ...SOUTH, hand: { sheep: 3 } },
    ],
    barrenRolls,
    ['victoryPoint'],
  );
  const nextTurn = async (): Promise<void> => {
    await press(ada, 'Roll dice', 'End turn');
    await press(bram, 'Roll dice', 'End turn');
    await expect(button(ada, 'Roll dice')).toBeVisible();
  };

  await press(ada, 'Knight', 'Play Knight');
  await place(ada, spot(ada, 'Move the robber to wheat 6'));
  await spot(ada, 'Rob Bram').click();
  await expectHand(ada, [0, 0, 1, 0, 0]);
  await expect(bram.getByText('3 knights played: the largest army')).toBeAttached();
  await press(ada, 'Monopoly');
  await expect(button(ada, 'Play Monopoly')).toBeDisabled();
  await press(ada, 'Keep it');
  await nextTurn();

  await press(ada, 'Monopoly', 'Name wood', 'Name sheep', 'Play Monopoly');
  await expectHand(ada, [0, 0, 3, 0, 0]);
  await expectHand(bram, [0, 0, 0, 0, 0]);
  await nextTurn();

  await press(ada, 'Road Building', 'Play Road Building');
  await place(ada, spots(ada, 'road').first());
  await place(ada, spots(ada, 'road').first());
  await expect(pieces(bram, 'blue road')).toHaveCount(3);
  await nextTurn();

  await press(ada, 'Year of Plenty', 'Take wheat', 'Take iron');
  await expectAccessible(ada);
  await expectReachable(ada);
  await press(ada, 'Play Year of Plenty', 'Roll dice');
  await spot(ada, 'Buy card').click();
  await expect(button(ada, 'Victory Point')).toBeVisible();
  await expectHand(ada, [0, 0, 2, 0, 0]);
  await expect(ada.locator('.th-player-score').first()).toContainText('4/10');
  await expect(bram.locator('.th-player-score').first()).toContainText('3/10');
});

test('a harbour trades at its own rate, and the cards that fly in pay for a city', async ({ player }) => {
  const ada = await player('Ada', { phone: true, motion: true });
  const { page } = ada;
  await stagePosition([ada], [{ settlements: [[1, 6]], hand: { wood: 5, sheep: 3, wheat: 2, iron: 1 } }, SOUTH]);
  await expect(spot(page, 'City')).toHaveAccessibleDescription(/2 more iron/);

  await press(page, 'Trade', 'Get iron', 'Give sheep');
  await expect(button(page, 'Pay bank')).toBeDisabled();
  await press(page, '1 sheep picked: put one back', 'Give wood', 'Get iron');
  await expect(page.getByRole('group', { name: 'Give' })).toContainText('4:1');
  await expectAccessible(page);
  await expectReachable(page);
  const flying = page.locator('.catan-flight .is-iron').first().waitFor({ state: 'attached' });
  await press(page, 'Pay bank 4 wood');
  await flying;
  await expectHand(page, [1, 0, 3, 2, 3]);

  await place(page, spots(page, 'city'));
  await expect(pieces(page, 'blue city')).toHaveCount(1);
  await expectHand(page, [1, 0, 3, 0, 0]);
});

test('an offer is countered, and the two people trade on the new terms', async ({ player }) => {
  const people = [await player('Ada'), await player('Bram', { phone: true })];
  const [ada, bram] = people.map(({ page }) => page);
  await stagePosition(people, [{ ...NORTH, hand: { wood: 2, sheep: 1 } }, { ...SOUTH, hand: { iron: 2 } }, {}]);

  await press(ada, '2 wood', 'Get iron');
  await dock(ada).getByRole('group', { name: 'Offer to' }).getByRole('button').last().click();
  await press(ada, 'Make offer');
  const answers = ada.getByRole('list', { name: 'Answers' }).getByRole('listitem');
  await expect(answers).toHaveText([/Bram is thinking/, 'Withdraw offer']);
  await expect(button(bram, 'Accept')).toBeEnabled();
  await expectAccessible(bram);
  await expectReachable(bram);

  await press(bram, 'Counter', 'Get sheep', 'Send counter');
  await expect(answers.getByRole('img', { name: '1 wood, 1 sheep' })).toBeVisible();
  await expectHand(ada, [2, 0, 1, 0, 0]);
  await press(ada, 'Trade with Bram');
  await expectHand(ada, [1, 0, 0, 0, 1]);
  await expectHand(bram, [1, 0, 1, 0, 1]);
});

test('at five seats a player builds between turns, or has the page pass', async ({ player }) => {
  const people = [await player('Ada'), await player('Bram', { phone: true })];
  const [ada, bram] = people.map(({ page }) => page);
  await stagePosition(people, [{}, { settlements: [[5, 3]], hand: { wood: 1, brick: 1 } }, {}, {}, {}]);
  await press(bram, 'Standing orders');
  await bram.getByRole('radio', { name: 'If I cannot build' }).check();
  await press(bram, 'Close');
  await press(ada, 'End turn');

  await expect(button(bram, 'Finish building')).toBeVisible();
  await expect(button(bram, 'Trade')).toBeHidden();
  await place(bram, spots(bram, 'road').first());
  await expect(pieces(ada, 'red road')).toHaveCount(1);
  await expect(button(bram, 'Roll dice')).toBeVisible({ timeout: LONGEST_MS });
});

test('a declined offer says so, and the next one leaves out the same player', async ({ player }) => {
  const people = [await player('Ada', { phone: true }), await player('Bram')];
  const [ada, bram] = people.map(({ page }) => page);
  await stagePosition(people, [{ ...NORTH, hand: { wood: 8 } }, { ...SOUTH, hand: { iron: 2 } }, {}]);
  await press(ada, 'Trade', 'Give wood', 'Get iron', 'Offer to');
  await ada.getByRole('dialog').getByRole('button', { name: /^Ask/ }).last().click();
  await press(ada, 'Close');
  for (const _ of ['first', 'second']) {
    await press(ada, 'Make offer');
    await expect(ada.getByRole('list', { name: 'Answers' }).getByRole('listitem')).toHaveText([
      /Bram is thinking/,
      'Withdraw offer',
    ]);
    await press(bram, 'Decline');
    await expect(ada.getByText('Bram declined your offer.')).toBeInViewport();
  }

  await press(ada, 'Get wheat', 'Pay bank 8 wood');
  await expectHand(ada, [0, 0, 0, 1, 1]);
  await ada.getByRole('button', { name: /^Undo/ }).click();
  await expectHand(ada, [8, 0, 0, 0, 0]);
});

test('standing orders outlast a reload, and one that depends on the hand takes its time', async ({ player }) => {
  const people = [await player('Ada'), await player('Bram')];
  const [ada, bram] = people.map(({ page }) => page);
  await stagePosition(people, [
    { ...NORTH, hand: { wood: 2 } },
    { ...SOUTH, hand: { iron: 2 } },
  ]);
  await bram.evaluate(() => localStorage.setItem('turnhall.catan.answerTimes', '[1500]'));
  await press(bram, 'Standing orders');
  await bram.getByLabel('Decline what I cannot pay').check();
  await bram.reload();
  await settled(bram);

  const declined = ada.getByText('Bram declined your offer.');
  await press(ada, '2 wood', 'Get sheep');
  const sent = Date.now();
  await press(ada, 'Make offer');
  await expect(promptOf(bram)).toContainText('Your standing order');
  await expect(declined).toBeVisible();
  expect(Date.now() - sent).toBeGreaterThan(1500 * 0.85);

  await press(ada, '1 sheep picked: put one back', 'Get iron', 'Make offer');
  await expect(button(bram, 'Accept')).toBeEnabled();
  await press(bram, 'Standing orders');
  await bram.getByLabel('Decline all offers from Ada').check();
  await expect(declined).toBeVisible();
});

test('keys roll, build, trade and end the turn, but not while one types', async ({ player }) => {
  const people = [await player('Ada'), await player('Bram')];
  const [ada, bram] = people.map(({ page }) => page);
  await stagePosition(people, [{ ...NORTH, hand: { wood: 2, brick: 1 } }, SOUTH], [6, 6]);
  const chat = ada.getByRole('textbox').first();
  await chat.pressSequentially('r');
  await expect(chat).toHaveValue('r');
  await chat.blur();
  const key = async (name: string, ready: Locator): Promise<void> => {
    await ready.click({ trial: true });
    await ada.keyboard.press(name);
    await settled(ada);
  };

  await key('r', button(ada, 'Roll dice'));
  await key('1', button(ada, 'End turn'));
  await expect(ada.locator('.catan-spot:focus')).toHaveAccessibleName(/^Build a road/);
  await ada.keyboard.press('Enter');
  await expect(pieces(bram, 'blue road')).toHaveCount(2);
  await key('t', button(ada, 'Trade'));
  await key('Escape', button(ada, 'Close the trade'));
  await key('e', button(ada, 'End turn'));
  await expect(button(bram, 'Roll dice')).toBeVisible();
});

test('a whole game against bots ends with the points by source and its story', async ({ player }) => {
  const ada = await player('Ada');
  const { page } = ada;
  await stageTable([ada], { game: 'catan', seats: 3, seed: 'island', options: { victoryPoints: 4 }, bots: 'easy' });
  await playToEnd([page], makeMove);

  await expect(resultOf(page)).toBeVisible();
  const rows = page.getByRole('table', { name: 'Points by source' }).locator('tbody tr');
  await expect(rows).toHaveCount(3);
  const points = (await rows.first().getByRole('cell').allInnerTexts()).map((cell) => Number(cell) || 0);
  const total = points.pop();
  expect(total).toBeGreaterThanOrEqual(4);
  expect(points.reduce((sum, some) => sum + some)).toBe(total);
  await expect(page.getByRole('figure', { name: 'The race for points' }).locator('polyline')).toHaveCount(3);
  await expect(page.getByRole('table', { name: 'Income, losses and trades' }).locator('tbody tr')).toHaveCount(3);
  await expect(page.getByRole('img', { name: /^Rolls by total/ })).toBeVisible();
  await expectAccessible(page);
  await expectReachable(page);
});
