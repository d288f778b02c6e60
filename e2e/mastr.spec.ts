import type { Locator, Page } from '@playwright/test';
import { DECK } from '../src/games/mastr/duel.fixture.ts';
import { tabTo } from './players/keyboard.ts';
import { handOf, makeMove } from './players/mastr.ts';
import {
  button,
  expect,
  expectAccessible,
  isMyTurn,
  joinByLink,
  openTable,
  playToEnd,
  promptOf,
  stageTable,
  startGame,
  test,
} from './support/index.ts';

/** Ada holds Mage 1, Sorcerer 2, Rogue 3, Archer 2 and Templar 1. */
const TABLE = { game: 'mastr', seats: 2, seed: 'duel', preset: { deck: DECK } };

const card = (page: Page, name: string): Locator => button(handOf(page), name);
const place = (page: Page, name: string): Locator => page.getByRole('button', { name: `${name} place` });
const verdicts = (page: Page): Locator => page.locator('.mastr-verdict > b');

async function expectParty(page: Page, ...names: string[]): Promise<void> {
  for (const [index, ordinal] of ['First', 'Second', 'Third'].entries())
    await expect(place(page, ordinal)).toHaveAccessibleName(`${ordinal} place: ${names[index]}`);
}

async function dragByFinger(page: Page, from: Locator, to: Locator): Promise<void> {
  const touch = await page.context().newCDPSession(page);
  for (const [type, target] of [
    ['touchStart', from],
    ['touchMove', to],
  ] as const) {
    const point = await target.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('two people open a table and duel to the end', async ({ visitor }) => {
  const [ada, ben] = [await visitor(), await visitor({ phone: true })];
  await joinByLink(ben, await openTable(ada, 'M.A.S.T.R. Tactics', 'Ada'), 'Ben');
  await startGame(ada, ben);
  await playToEnd([ada, ben], makeMove);
  await expect(promptOf(ada)).toHaveText(/^((Ada|Ben) wins|A draw,) 1\d–\d+ after [345] battles\.$/);
  await expect(promptOf(ben)).toHaveText((await promptOf(ada).textContent()) ?? '');
});

test('a party is arranged by mouse and finger, and its skirmishes are revealed one by one', async ({ player }) => {
  const players = [await player('Ada', { motion: true }), await player('Ben', { phone: true })];
  const [ada, ben] = players.map(({ page }) => page);
  await stageTable(players, TABLE);

  await card(ada, 'Mage 1').dragTo(place(ada, 'Third'));
  await card(ada, 'Templar 1').click();
  await card(ada, 'Sorcerer 2').click();
  await expectParty(ada, 'Templar 1', 'Sorcerer 2', 'Mage 1');
  await place(ada, 'Third').dragTo(place(ada, 'First'));
  await place(ada, 'Third').dragTo(handOf(ada));
  await expectParty(ada, 'Mage 1', 'Sorcerer 2', 'empty');
  await button(ada, 'Commit party').click({ force: true });
  await expect(ada.getByText('Add 1 more card to your party.')).toBeVisible();

  await card(ben, 'Rogue 1').tap();
  await card(ben, 'Archer 5').tap();
  await button(ben, 'Swap 1st and 2nd').tap();
  await button(ben, 'Swap 2nd and 3rd').tap();
  await dragByFinger(ben, card(ben, 'Sorcerer 5'), place(ben, 'Second'));
  await expectParty(ben, 'Archer 5', 'Sorcerer 5', 'Rogue 1');
  await button(ben, 'Commit party').click();

  await expect(
    ada.getByRole('list', { name: 'Skirmishes' }).getByRole('img', { name: 'A face-down card' }),
  ).toHaveCount(3);
  await expect(ada.locator('body')).not.toContainText('Archer 5');
  await expectParty(ada, 'Mage 1', 'Sorcerer 2', 'empty');

  // The page itself notes each step, so that a slow test cannot miss one.
  const steps = await ada.evaluateHandle(() => {
    const seen = new Set<number>();
    new MutationObserver(() => seen.add(document.querySelectorAll('.mastr-verdict').length)).observe(document.body, {
      childList: true,
      subtree: true,
    });
    return seen;
  });
  await card(ada, 'Rogue 3').click();
  await button(ada, 'Commit party').click();
  for (const page of [ada, ben]) {
    await expect(verdicts(page)).toHaveText(['Mage beats Archer', 'Rank 5 beats rank 2', 'Rank 3 beats rank 1']);
    await expect(page.getByRole('img', { name: 'Ada: 3 of 10 points' })).toBeVisible();
    await expect(page.getByRole('img', { name: 'Ben: 1 of 10 points' })).toBeVisible();
  }
  expect(await steps.evaluate((seen) => [...seen])).toEqual([0, 1, 2, 3]);

  await button(ben, 'Discards: 6 cards').tap();
  await expect(ben.getByRole('dialog').getByRole('img')).toHaveCount(6);
  await expect(ben.getByRole('dialog').getByRole('img', { name: 'Rogue 3' })).toBeVisible();
  await expectAccessible(ben);
});

test('a duel against a bot is played by keyboard alone, and axe finds nothing serious', async ({ player }) => {
  const ada = await player('Ada');
  const { page } = ada;
  await stageTable([ada], { ...TABLE, bots: 'hard' });

  await tabTo(page.getByRole('button', { name: 'Who beats whom' }));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Rogue beats Mage and Sorcerer.');
  await page.keyboard.press('Escape');

  await tabTo(card(page, 'Mage 1'));
  for (const key of ['3', 'Tab', 'Enter', 'Tab', '1', 'Shift+Tab', '2']) await page.keyboard.press(key);
  await expectParty(page, 'Rogue 3', 'Sorcerer 2', 'Mage 1');
  await expectAccessible(page);

  await playToEnd([page], async () => {
    if (!(await isMyTurn(page))) return false;
    while ((await handOf(page).getByRole('button', { pressed: true }).count()) < 3) {
      await tabTo(handOf(page).getByRole('button', { pressed: false }).first());
      await page.keyboard.press('Enter');
    }
    await tabTo(button(page, 'Commit party'));
    await page.keyboard.press('Enter');
    return true;
  });
  await expect(promptOf(page)).toContainText(/after [345] battles/);
  await expect(verdicts(page)).toHaveCount(3);
  await expectAccessible(page);
});
