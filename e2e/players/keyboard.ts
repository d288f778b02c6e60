import { expect, type Locator, type Page } from '@playwright/test';

/** `Node.DOCUMENT_POSITION_FOLLOWING`, which only the page has. */
const FOCUS_FOLLOWS = 4;

/** Goes the short way round, with Tab or Shift and Tab. */
export async function tabTo(control: Locator): Promise<void> {
  for (let presses = 0; presses < 200; presses++) {
    const place = await control.evaluate((element) =>
      element.compareDocumentPosition(document.activeElement ?? document.body),
    );
    if (place === 0) return;
    await control.page().keyboard.press(place & FOCUS_FOLLOWS ? 'Shift+Tab' : 'Tab');
  }
  throw new Error(`The Tab key never reaches ${control}.`);
}

export async function pressByKeyboard(control: Locator): Promise<void> {
  await tabTo(control);
  // A button that has just taken another's place ignores keys for a moment.
  await expect(control).not.toHaveAttribute('data-settling');
  await control.page().keyboard.press('Enter');
}

/** Fails if Tab passes over a control of the board or the dock. Radio buttons and a board's places may share one stop. */
export async function expectReachable(page: Page): Promise<void> {
  const reached = await page.evaluateHandle(() => new Set<Element>());
  await page.getByRole('button', { name: 'Menu', exact: true }).focus();
  const goesOn = (): Promise<boolean> =>
    reached.evaluate((stops) => {
      const stop = document.activeElement;
      return !!stop?.closest('.th-players, .th-stage') && stops.size < stops.add(stop).size;
    });
  do await page.keyboard.press('Tab');
  while (await goesOn());

  const missed = await reached.evaluate((stops) =>
    [...document.querySelectorAll('.th-stage :is(button, input, a, [role="button"])')]
      .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !stops.has(control))
      .filter((control) => {
        const group = control.matches('[type="radio"]')
          ? control.closest('fieldset, [role="radiogroup"]')
          : control.matches('.th-target') && control.parentElement;
        return !group || ![...stops].some((stop) => stop !== group && group.contains(stop));
      })
      .map((control) => control.outerHTML.slice(0, 120)),
  );
  expect(missed, 'controls that Tab does not reach').toEqual([]);
}
