import { useCallback, useSyncExternalStore } from 'react';

export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const list = matchMedia(query);
      list.addEventListener('change', listener);
      return () => list.removeEventListener('change', listener);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => false,
  );
}

/** Whether the table has its phone layout. In CSS the same test is `@media (width < 900px)`. */
export function useCompact(): boolean {
  return useMediaQuery('(width < 900px)');
}

/** Whether the pointer is a finger, so that a placement should show a ghost before it commits. */
export function useTouch(): boolean {
  return useMediaQuery('(pointer: coarse)');
}
