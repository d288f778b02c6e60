import { expect, type Locator, type Page } from '@playwright/test';
import { button, isMyTurn } from '../support/index.ts';

/** How a control is worked: by pointer, unless a test brings its own way. */
export type Press = (control: Locator) => Promise<void>;

export function seatAt(page: Page, seat: number): Locator {
  return page.locator(`[data-spot="seat-${seat}"]`);
}

/** Looks at the role card and goes on to the table, if the page is still in the opening night. */
export async function wake(page: Page, press: Press = (control) => control.click()): Promise<void> {
  const night = page.locator('[data-decision="night"]');
  if (!(await night.isVisible())) return;
  await press(night.locator('.av-hold'));
  await press(night.locator('[data-spot="wake"]'));
  await expect(night).toHaveCount(0);
}

/** Picks the first seats on offer until there are enough, and confirms. */
async function pickAndConfirm(page: Page, press: Press): Promise<void> {
  const confirm = page.locator('[data-spot="confirm"]');
  while ((await confirm.getAttribute('aria-disabled')) === 'true')
    await press(page.locator('.av-seat [aria-pressed="false"]').first());
  await press(confirm);
}

/** Approves every team and plays Success, so that a match of such players goes to the assassination. */
export async function makeMove(page: Page, press: Press = (control) => control.click()): Promise<boolean> {
  if (!(await isMyTurn(page))) return false;
  await wake(page, press);
  const actions = page.locator('.av-actions');
  const decision = (await actions.getAttribute('data-decision')) ?? '';
  if (decision.startsWith('vote')) await press(button(page, 'Approve'));
  else if (decision.startsWith('quest')) await press(button(page, 'Success'));
  else await pickAndConfirm(page, press);
  await expect(page.locator(`[data-decision="${decision}"]`)).toHaveCount(0);
  return true;
}
