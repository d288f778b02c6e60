import { useEffect, useEffectEvent } from 'react';
import { SETTLE_MS } from '../controls/swap-guard.ts';

const PLAY_AREA = '[data-spot~="board"], [data-spot~="mine"], [data-spot~="actions"]';
/** A press that travels further than this drags the board. */
const TAP_PX = 10;

function isInPlayArea({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest(PLAY_AREA) !== null &&
    !target.closest('input, textarea, select, dialog')
  );
}

/** While the screen is behind, a tap on the board, the hand or the actions skips ahead and reaches nothing else. */
export function useTapToSkip(behind: boolean, skip: () => void): void {
  const isBehind = useEffectEvent(() => behind);
  const consume = useEffectEvent((event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    skip();
  });

  useEffect(() => {
    // A press that began on an old frame was aimed at that frame, even if it ends on the newest.
    let press = { x: 0, y: 0, behind: false };
    let skippedAt = Number.NEGATIVE_INFINITY;
    const onPress = (event: PointerEvent): void => {
      press = { x: event.clientX, y: event.clientY, behind: isBehind() };
    };
    const onClick = (event: MouseEvent): void => {
      const pointed = event.detail > 0;
      const dragged = pointed && Math.hypot(event.clientX - press.x, event.clientY - press.y) > TAP_PX;
      const repeatsSkip = event.detail > 1 && event.timeStamp - skippedAt < SETTLE_MS;
      if (dragged || !isInPlayArea(event) || !(isBehind() || (pointed && press.behind) || repeatsSkip)) return;
      skippedAt = event.timeStamp;
      consume(event);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (!isBehind() || (event.key !== 'Enter' && event.key !== ' ')) return;
      if (isInPlayArea(event) || (event.key === 'Enter' && event.target === document.body)) consume(event);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', onPress, options);
    addEventListener('click', onClick, options);
    addEventListener('keydown', onKey, options);
    return () => listening.abort();
  }, []);
}
