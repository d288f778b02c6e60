import type { Locator, Page } from '@playwright/test';
import { button, isMyTurn } from '../support/index.ts';

export const handOf = (page: Page): Locator => page.getByRole('list', { name: 'Your hand' });

/** Fills the party from the left of the hand, and commits it. */
export async function makeMove(page: Page): Promise<boolean> {
  if (!(await isMyTurn(page))) return false;
  const hand = handOf(page);
  for (let sent = await hand.getByRole('button', { pressed: true }).count(); sent < 3; sent++)
    await hand.getByRole('button', { pressed: false }).first().click();
  await button(page, 'Commit party').click();
  return true;
}
