/** Safari ends a composition before the key that ended it arrives, and marks that key only with this code. */
const IME_KEY_CODE = 229;

/** Keys that steer an input method, as in typing Japanese, reach no key handler of the page or of any game. */
export function ignoreKeysDuringComposition(): void {
  const guard = (event: KeyboardEvent): void => {
    if (!event.isComposing && event.keyCode !== IME_KEY_CODE) return;
    event.stopImmediatePropagation();
    // The input method has had the key already. What is left is closing a dialog, or sending a form.
    if (event.key === 'Escape' || event.key === 'Enter') event.preventDefault();
  };
  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, guard, { capture: true });
}
