import { errors, type Locator, type Page } from '@playwright/test';
import { pips } from '../../src/games/catan/rules/components/names.ts';
import { button, isMyTurn, settled } from '../support/index.ts';

const AVAILABLE = 'button:not([aria-disabled])';

export const spots = (page: Page, piece: string): Locator => page.locator(`.catan-spot.is-${piece}`);
export const dock = (page: Page): Locator => page.locator('[data-spot~="actions"]');

/** Puts a piece on a glowing place. On a touch screen the first tap only shows a ghost. */
export async function place(page: Page, spot: Locator): Promise<void> {
  // The middle of the ring that takes the tap, which the group's own box need not share.
  await spot.locator('.th-target-ring').click();
  const confirm = dock(page).getByRole('button', { name: /^Place \w+ here$/ });
  if (await confirm.isVisible()) await confirm.click();
  await settled(page);
}

/** Of these places, the one whose name has the likeliest numbers. */
async function richest(places: Locator): Promise<Locator> {
  const names = await places.evaluateAll((all) => all.map((one) => one.ariaLabel ?? ''));
  const worth = names.map((name) =>
    (name.match(/\b\d+\b(?!:)/g) ?? []).reduce((sum, number) => sum + pips(Number(number)), 0),
  );
  return places.nth(worth.indexOf(Math.max(...worth)));
}

async function discard(page: Page): Promise<void> {
  const ready = dock(page).getByRole('button', { name: /^Discard \d+ cards?$/ });
  while (!(await ready.isVisible())) await dock(page).locator(`${AVAILABLE}[aria-label^="Drop"]`).first().click();
  await ready.click();
}

/** The offer may be withdrawn, or taken by somebody else, before the answer is pressed. */
async function decline(page: Page): Promise<boolean> {
  try {
    await button(page, 'Decline').click({ timeout: 2000 });
    return true;
  } catch (error) {
    if (error instanceof errors.TimeoutError) return false;
    throw error;
  }
}

/** Builds the best thing that can be paid for, declines every offer, and otherwise moves the turn on. */
export async function makeMove(page: Page): Promise<boolean> {
  if (!(await isMyTurn(page))) return false;
  const labels = await dock(page).locator(AVAILABLE).allInnerTexts();
  if (labels.includes('Decline')) return decline(page);
  if (await dock(page).getByRole('group', { name: 'Drop' }).isVisible()) {
    await discard(page);
    return true;
  }
  for (const piece of ['robber', 'city', 'settlement', 'road']) {
    if ((await spots(page, piece).count()) === 0) continue;
    await place(page, await richest(spots(page, piece)));
    return true;
  }
  const next = ['Rob', 'Roll dice', 'Buy card', 'End turn', 'Finish building'].find((words) =>
    labels.some((label) => label.startsWith(words)),
  );
  if (next)
    await dock(page)
      .getByRole('button', { name: new RegExp(`^${next}`) })
      .first()
      .click();
  return next !== undefined;
}

/** Panels that open only on a tap, for the test of sizes. */
export const FORMS = [
  { kind: 'main', name: 'trade', open: (page: Page) => button(page, 'Trade').click() },
  { kind: 'answer', name: 'counter', open: (page: Page) => button(page, 'Counter').click() },
];
