import type { Page } from '@playwright/test';
import { territoriesOf } from '../src/games/chance-quest/quest.fixture.ts';
import { makeMove, territory } from './players/chance-quest.ts';
import { pressByKeyboard } from './players/keyboard.ts';
import { button, expect, expectAccessible, playToEnd, promptOf, resultOf, stageTable, test } from './support/index.ts';

const TABLE = { game: 'chance-quest', seats: 2 };

function tableAt(
  position: string,
  dice: number[] = [],
): typeof TABLE & { preset: object; dice: number[]; seed: string } {
  return { ...TABLE, seed: 'staged', preset: { territories: territoriesOf(position) }, dice };
}

async function expectHolding(page: Page, id: number, holding: string): Promise<void> {
  await expect(territory(page, id)).toHaveAttribute('aria-label', new RegExp(`: ${holding}`));
}

test('two people play to the end, one on a phone', async ({ player }) => {
  const players = [await player('Ada'), await player('Bram', { phone: true })];
  const pages = players.map(({ page }) => page);
  const { id } = await stageTable(players, { ...TABLE, seed: 'two people', options: { maxRounds: 3 } });
  await playToEnd(pages, makeMove);
  const { result } = await players[0].client.table(id);
  expect(result?.winners).toHaveLength(1);
  const winner = players[result?.winners[0] ?? 0].name;
  for (const page of pages) await expect(promptOf(page)).toContainText(`${winner} wins`);
  await expectAccessible(pages[1]);
});

test('one person plays a bot to the end by keyboard alone', async ({ player }) => {
  const ada = await player('Ada');
  await stageTable([ada], { ...TABLE, seed: 'keyboard', bots: 'hard' });
  await expectAccessible(ada.page);
  await playToEnd([ada.page], (page) => makeMove(page, pressByKeyboard));
  await expect(promptOf(ada.page)).toContainText('wins by capturing');
});

test('an attack shows its chance first, marches through own land, and keeps its dice', async ({ player }) => {
  const ada = await player('Ada', { phone: true });
  const { page } = ada;
  await stageTable([ada], tableAt('6:B3 5:B1 4:B2 3:R2 1:R4', [1, 6, 2, 2, 5, 3, 4, 3]));

  await territory(page, 5).tap();
  await expect(page.getByText('A lone unit must stay where it is.')).toBeVisible();
  await territory(page, 6).tap();
  await territory(page, 3).tap();
  await expect(page.getByText('65.6% to take Crossways')).toBeVisible();
  await expectHolding(page, 6, '3 blue');
  await expectAccessible(page);

  await button(page, 'Attack').tap();
  await expectHolding(page, 3, '2 blue');
  await button(page, 'Review dice').tap();
  await expect(page.getByText('Roll 1: Blue loses 1. Red loses 1.')).toBeVisible();
  await button(page, 'Later roll').tap();
  await expect(page.getByText('Roll 2: Red loses 1. Crossways falls!')).toBeVisible();
  await expectAccessible(page);
});

test('a battle plays out in a pop-up that holds back the result and can be skipped', async ({ player }) => {
  const ada = await player('Ada', { motion: true });
  const { page } = ada;
  await stageTable([ada], tableAt('6:B1 2:B40 1:R30', Array.from({ length: 15 }, () => [6, 6, 6, 1, 1]).flat()));
  await territory(page, 2).click();
  await territory(page, 1).click();
  await button(page, 'Attack').click();

  const battle = page.getByRole('region', { name: 'Battle' });
  await expect(battle).toContainText(/Roll \d+: Red loses 2/);
  await expect(resultOf(page)).toBeHidden();
  await battle.click();
  await expect(battle).toBeHidden();
  await expect(resultOf(page)).toBeVisible();
});

test('clicks that skip a battle, however late, never end the turn', async ({ player }) => {
  const ada = await player('Ada', { motion: true });
  const { page } = ada;
  const { id } = await stageTable([ada], tableAt('6:B4 5:R1 1:R4', [6, 6, 6, 1]));
  await territory(page, 6).click();
  await territory(page, 5).click();
  await button(page, 'Attack').click();
  await expect(page.getByRole('region', { name: 'Battle' })).toBeVisible();
  // The pointer stays where it was, and clicks on until the board answers.
  await expect(async () => {
    await page.mouse.down();
    await page.mouse.up();
    await expect(page.getByRole('dialog', { name: /^Battle for/ })).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [50] });
  expect((await ada.client.table(id)).view).toMatchObject({ round: 1, toMove: 0, movesMade: 1 });
});
