import { useEffectEvent, useLayoutEffect } from 'react';
import type { Playhead } from './playhead.ts';

const LEAP = 10;

/** Whether the key already means something where it was pressed. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return true;
  const own = 'dialog, select, textarea, input:not([type="range"])';
  const pressable = `${own}, button, summary, [role="button"]`;
  return event.target instanceof Element && event.target.closest(event.key === ' ' ? pressable : own) !== null;
}

export function useReplayKeys({ at, length, seek, togglePlaying }: Playhead, onEscape?: () => void): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const stride = event.shiftKey ? LEAP : 1;
    const keys: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => seek(at - stride),
      ArrowRight: () => seek(at + stride),
      Home: () => seek(0),
      End: () => seek(length),
      ' ': togglePlaying,
      k: togglePlaying,
      Escape: onEscape,
    };
    const act = keys[event.key];
    if (!act || isTaken(event)) return;
    event.preventDefault();
    act();
  });
  // Before the first paint, so that no key is lost between seeing the board and its listening.
  useLayoutEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}
