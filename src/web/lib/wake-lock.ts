import { useEffect } from 'react';

/** Keeps the screen on where the browser allows it, which needs HTTPS. */
export function useWakeLock(wanted = true): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    // The browser releases the lock whenever the page is hidden, and may refuse on a low battery.
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock.then((held) => held?.release());
    };
  }, [wanted]);
}
