import { errors, type Locator, type Page } from '@playwright/test';
import { isMyTurn, settled } from '../support/index.ts';

/** Another player's card may suspend a decision at any moment, and take its buttons away. */
const PATIENCE = { timeout: 5000 };
const READY = '.treachery-buttons > button:not([aria-disabled])';
const NEEDS_A_PICK = ['predict', 'pickTraitor', 'voice', 'foretell'];

export const decisionOf = (page: Page, kind?: string): Locator =>
  page.locator(kind ? `.treachery-decision[data-kind="${kind}"]` : '.treachery-decision');

/** The form of a decision, and its answering buttons at the foot of the dock. */
const controlsOf = (page: Page, kind: string): Locator =>
  page.locator(`.treachery-decision[data-kind="${kind}"], div:has(> .treachery-buttons[data-kind="${kind}"])`);

/** Picks the place that the Tab key would reach: a stronghold, where one is lit. */
async function pickOnMap(page: Page): Promise<void> {
  const place = page.locator('.treachery-targets [tabindex="0"]');
  if ((await place.count()) > 0) await place.press('Enter', PATIENCE);
}

async function answer(page: Page): Promise<void> {
  const panel = decisionOf(page);
  const kind = (await panel.getAttribute('data-kind', PATIENCE)) ?? '';
  if (NEEDS_A_PICK.includes(kind)) await panel.locator('fieldset button').first().click(PATIENCE);
  if (kind === 'placeForces' || kind === 'ship') await pickOnMap(page);
  if (kind === 'plan') await panel.getByRole('slider', { name: 'Dial' }).press('ArrowRight', PATIENCE);
  if (kind === 'giveBack') {
    for (const card of await panel.locator('button.th-card').all()) {
      if ((await page.locator(READY).count()) === 0) await card.click(PATIENCE);
    }
  }
  const dear =
    kind === 'bid' &&
    (await controlsOf(page, kind)
      .getByRole('button', { name: /^Bid [12]$/ })
      .count()) === 0;
  // The last button is the one that acts; where it is not ready, the one before it declines.
  const choice = dear ? controlsOf(page, kind).getByRole('button', { name: 'Pass' }) : page.locator(READY).last();
  await choice.click(PATIENCE);
}

/** Bids low, ships to a stronghold, fights with its best leader and takes what it is offered. */
export async function makeMove(page: Page): Promise<boolean> {
  if (!(await isMyTurn(page))) return false;
  try {
    await answer(page);
    return true;
  } catch (error) {
    if (error instanceof errors.TimeoutError) return false;
    throw error;
  }
}

/** Presses buttons in the panel of a decision, once it comes, and waits for the host. */
export async function decide(page: Page, kind: string, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await controlsOf(page, kind).getByRole('button', { name, exact: true }).click();
  await settled(page);
}

export const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });

export const noteOf = (page: Page, name: string): Locator => page.getByRole('complementary', { name, exact: true });

/** What shows only after a tap, for the test of sizes. */
export const FORMS = [{ kind: 'ship', name: 'landing', open: pickOnMap }];
