import { expect, type Locator, type Page } from '@playwright/test';
import type { NewTable } from '../../src/client/index.ts';
import type { OpenedTable } from '../../src/protocol/http.ts';
import type { Player } from './fixtures.ts';

/** Makes one move through the interface if one is due, and says whether it did. */
export type MakeMove = (page: Page) => Promise<boolean>;

export const promptOf = (page: Page): Locator => page.locator('.th-prompt');
export const resultOf = (page: Page): Locator => page.getByRole('region', { name: 'Result', exact: true });
export const button = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('button', { name, exact: true });

/** Whether the page shows a decision for its player, other than a window, with no move on its way. */
export function isMyTurn(page: Page): Promise<boolean> {
  return page.locator('.th-table[data-turn="mine"][data-pending="false"]').isVisible();
}

/** Waits until the table is drawn, and the host has answered the page's last move. */
export async function settled(page: Page): Promise<void> {
  await page.locator('.th-table[data-pending="false"]').waitFor();
}

/**
 * Starts a match through the HTTP API and takes everybody's page to it. The players take the first seats, in
 * order, and bots of the level `bots` take the rest. A `seed`, `preset` or `dice` fixes the position.
 */
export async function stageTable(
  players: readonly Player[],
  { bots = 'random', ...table }: NewTable & { bots?: string },
): Promise<OpenedTable> {
  const [{ client: owner }, ...others] = players;
  const opened = await owner.openTable(table);
  for (const { client } of others) await client.command(opened.id, { type: 'sit' });
  for (const { free } of (await owner.table(opened.id)).table.seats) {
    if (free) await owner.command(opened.id, { type: 'seatBot', bot: bots });
  }
  await owner.command(opened.id, { type: 'start' });
  await Promise.all(
    players.map(async ({ page }) => {
      await page.goto(`/r/${opened.room}`);
      await settled(page);
    }),
  );
  return opened;
}

async function pressOnHomePage(page: Page, game: string, words: string, name?: string): Promise<void> {
  await page.goto('/');
  await button(page.getByRole('article', { name: game }), words).click();
  if (words === 'Play against bots') await button(page.getByRole('dialog'), 'Start game').click();
  if (name === undefined) return;
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Continue').click();
}

/** Opens a table from the home page, and returns its invite link. `game` is as shown, and a visitor needs a `name`. */
export async function openTable(page: Page, game: string, name?: string): Promise<string> {
  await pressOnHomePage(page, game, 'Open a table', name);
  return page.getByLabel('Invite link').inputValue();
}

/** As `openTable`, but straight into a match with `normal` bots, at the pace that people get. */
export async function playAgainstBots(page: Page, game: string, name?: string): Promise<void> {
  await pressOnHomePage(page, game, 'Play against bots', name);
  await settled(page);
}

/** A visitor follows an invite link, gives a name and is seated. */
export async function joinByLink(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
  await expect(button(page, 'Stand up')).toBeVisible();
}

/** The owner picks a number of seats, and the quick pace if bots or windows would slow the test. */
export async function setUpTable(owner: Page, { seats, quick }: { seats?: number; quick?: boolean }): Promise<void> {
  if (seats) await owner.getByRole('radio', { name: String(seats), exact: true }).check();
  if (!quick) return;
  await owner.getByText('More', { exact: true }).click();
  await owner.getByRole('group', { name: 'Pace' }).getByRole('radio', { name: 'Quick', exact: true }).check();
}

/** The owner, who comes first, presses Start, and every page reaches the table. */
export async function startGame(...pages: Page[]): Promise<void> {
  await button(pages[0], 'Start game').click();
  await Promise.all(pages.map(settled));
}

/** Has the pages make their moves until each shows the result. */
export async function playToEnd(pages: readonly Page[], makeMove: MakeMove): Promise<void> {
  let playing = pages;
  while (playing.length > 0) {
    let moved = false;
    for (const page of playing) {
      if (await resultOf(page).isVisible()) playing = playing.filter((other) => other !== page);
      else if (await makeMove(page)) {
        moved = true;
        await settled(page);
      }
    }
    // Nobody is due: a bot is thinking. Asking again at once would only take the processor from it.
    if (!moved) await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
