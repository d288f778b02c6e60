import { expect, type Locator, type Page } from '@playwright/test';
import { button, isMyTurn, settled } from '../support/index.ts';

/** How a control is worked: by pointer, unless a test brings its own way. */
export type Press = (control: Locator) => Promise<void>;

/** Each side's way down the central road, from its own base to the other. */
const BLUE_ROAD = [6, 5, 4, 3, 2, 1];
const RED_ROAD = BLUE_ROAD.toReversed();

export function territory(page: Page, id: number): Locator {
  return page.locator(`[data-spot~="territory-${id}"]`);
}

/** All that the screen says about the board, so that a test can wait for any change. */
function boardText(page: Page): Promise<string> {
  return page.evaluate(() =>
    [...document.querySelectorAll('.cq-place, .cq-round, .th-prompt')]
      .map((part) => part.getAttribute('aria-label') ?? part.textContent)
      .join(),
  );
}

async function pressAndWait(page: Page, control: Locator, press: Press): Promise<void> {
  const before = await boardText(page);
  await press(control);
  await expect.poll(() => boardText(page), { intervals: [30] }).not.toBe(before);
  await settled(page);
}

/**
 * Charges down the central road with whatever the base can spare, one move a call, and then ends the turn. That soon
 * wins or loses. Resolves to whether a move was due.
 */
export async function makeMove(page: Page, press: Press = (control) => control.click()): Promise<boolean> {
  if (!(await isMyTurn(page))) return false;
  if (await page.locator('.th-table[data-behind="true"]').isVisible()) {
    await page.keyboard.press('Escape');
    return false;
  }

  const labels = await page
    .locator('.cq-place')
    .evaluateAll((places) => places.map((place) => place.getAttribute('aria-label') ?? ''));
  const labelOf = (id: number): string => labels[id - 1];
  const road = labels.some((label) => /^Stack at .* blue/.test(label)) ? BLUE_ROAD : RED_ROAD;
  const step = road.findIndex((id) => labelOf(id).startsWith('Stack at'));
  if (step < 0) {
    await pressAndWait(page, button(page, 'End turn'), press);
    return true;
  }

  const from = territory(page, road[step]);
  if ((await from.getAttribute('aria-pressed')) !== 'true') await pressAndWait(page, from, press);
  await pressAndWait(page, territory(page, road[step + 1]), press);
  if (await button(page, 'Attack').isVisible()) await pressAndWait(page, button(page, 'Attack'), press);
  return true;
}
