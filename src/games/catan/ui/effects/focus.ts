import { useEffect, useRef } from 'react';

const SPOT = '.catan-spot[tabindex="0"]';
const BUTTON = '[data-spot~="actions"] button:not([aria-disabled])';

/**
 * Manages focus for keyboard players. When the control that had focus is gone, focus goes to the next thing to do,
 * and when a piece is picked from the build menu, to its places.
 */
export function useFocusFollowsPlay(mustPlace: boolean): void {
  const byKeyboard = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const note = ({ type }: Event): void => {
      byKeyboard.current = type === 'keydown';
    };
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  useEffect(() => {
    const { activeElement, body } = document;
    const free = activeElement === body || (mustPlace && activeElement?.closest('[data-spot~="actions"]'));
    if (!byKeyboard.current || !free) return;
    const next = mustPlace
      ? document.querySelector<SVGElement>(SPOT)
      : (document.querySelector<HTMLElement>('[data-spot="roll"], [data-spot="trade"]') ??
        document.querySelector<HTMLElement>(BUTTON));
    next?.focus();
  });
}
