import { useEffect, useEffectEvent } from 'react';
import { useFrame, useStored } from 'turnhall/kit';
import { keysAreOn } from '../orders/saved.ts';

const KEYS = /^([RTED1-4]|Escape)$/;
/** These mean one thing whatever stood there before, so a press on a button that has just appeared is kept for it. */
const PATIENT_KEYS = /^[RT1-3]$/;

function clickOnceSettled(button: HTMLElement): void {
  const observer = new MutationObserver(() => {
    if ('settling' in button.dataset) return;
    observer.disconnect();
    if (button.isConnected) button.click();
  });
  observer.observe(button, { attributeFilter: ['data-settling'] });
}

/** On a keyboard that types no Latin letter or digit there, the key's place counts. */
function nameOf({ key, code }: KeyboardEvent): string {
  return /^[a-z\d]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, '');
}

/** A key presses the button that names it in `aria-keyshortcuts`, so it obeys all that the button obeys. */
export function useKeys(seated: boolean): void {
  const { behind, skip } = useFrame();
  const on = useStored(keysAreOn) && seated;
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { target, ctrlKey, metaKey, altKey, repeat, defaultPrevented } = event;
    const name = nameOf(event);
    const typing = target instanceof Element && target.closest('input, textarea, select, dialog');
    if (typing || ctrlKey || metaKey || altKey || repeat || defaultPrevented || !KEYS.test(name)) return;
    event.preventDefault();
    if (behind) return skip();
    const button = document.querySelector<HTMLElement>(`.catan [aria-keyshortcuts="${name}"]`);
    if (button && 'settling' in button.dataset && PATIENT_KEYS.test(name)) clickOnceSettled(button);
    else button?.click();
  });
  useEffect(() => {
    if (!on) return;
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [on]);
}
